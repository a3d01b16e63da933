import type { CradlCore } from '../../cradl.js'
import type { Recording } from '../../testing/recorder.js'
import { describeConversations } from './conversations.js'
import { listHolds, seconds } from './holds.js'
import { hasPortrait, type Inspected } from './inspected.js'
import { explainMovement } from './movement.js'
import { createPanel } from './panel.js'
import { describeBackground, describePlayback } from './playback.js'
import { explainPortrait } from './portrait.js'
import { saveScenario, tryToRecord } from './scenario.js'
import {
  drawAnswer,
  drawBackground,
  drawConversations,
  drawHolds,
  drawPlayback,
  drawProblems,
  drawSources,
} from './sections.js'
import { explainSound, listSources } from './sound.js'

export interface InspectorOptions {
  /** Where the panel's element goes. Default: `document.body`. */
  readonly parent?: Element
  /** Default: true. */
  readonly open?: boolean
  /** The `KeyboardEvent.code` that opens and closes it, or null for none. Default: `F9`. */
  readonly toggleKey?: string | null
  /** What "Save the scenario" saves, or null to record nothing. Default: a recording of its own. */
  readonly recording?: Recording | null
}

/** A panel that explains one instance. */
export interface Inspector {
  /** Fixed to the top right, or the top left while its `data-side` is `left`. Style it to move it elsewhere. */
  readonly element: HTMLElement
  open: boolean
  /** Redraws now. While open, the panel does this by itself ten times a second. */
  sync(): void
  /** Removes the panel and its feed block, and stops its own recording. Disposing of the instance does this too. */
  dispose(): void
}

const FEED_BLOCK = 'Pilot.Preview.Block.Inspector'
const REFRESH_MS = 100
const STALL_MS = 1000
const PROBLEMS_SHOWN = 5

/** Shows why input, sound or the portrait is held. To save a scenario, it must be made straight after the instance. */
export function createInspector<Actor>(install: CradlCore<Actor>, options: InspectorOptions = {}): Inspector {
  const cradl = install as Inspected
  if (cradl.disposed) throw new Error('createInspector was given an install that has been disposed.')
  const { parent = document.body, open = true, toggleKey = 'F9' } = options
  const ownRecording = options.recording === undefined ? tryToRecord(cradl) : null
  const recording = options.recording ?? ownRecording
  const problems: string[] = []
  let feedBlocked = false
  let lastTickAt = performance.now()
  let timer: ReturnType<typeof setInterval> | undefined
  let disposed = false

  const panel = createPanel({
    close: () => setOpen(false),
    toggleFeed: () => setFeedBlocked(!feedBlocked),
    save: recording && (() => saveScenario(recording)),
  })

  function setFeedBlocked(blocked: boolean): void {
    if (blocked) cradl.blockFeed?.(FEED_BLOCK, { outlastsTravel: true })
    else cradl.unblockFeed?.(FEED_BLOCK)
    feedBlocked = blocked
    sync()
  }

  function sync(): void {
    if (timer === undefined) return
    const stalled = performance.now() - lastTickAt > STALL_MS
    panel.setStatus({
      title: `${cradl.player.level ?? 'no level'} · ${seconds(cradl.time)}`,
      notice: stalled ? 'The host is not calling tick(), so nothing changes.' : '',
      feedBlocked: hasPortrait(cradl) ? feedBlocked : null,
    })
    const hadGesture = navigator.userActivation?.hasBeenActive ?? true
    panel.show('problems', problems, drawProblems)
    panel.show('movement', explainMovement(cradl), (answer) => drawAnswer("Why can't I move?", answer))
    panel.show('sound', explainSound(cradl, hadGesture), (answer) => drawAnswer('Why is it silent?', answer))
    const portrait = hasPortrait(cradl) ? explainPortrait(cradl) : null
    panel.show('portrait', portrait, (answer) => (answer ? drawAnswer('Where is my pilot?', answer) : []))
    panel.show('playback', describePlayback(cradl), drawPlayback)
    panel.show('conversations', describeConversations(cradl), drawConversations)
    panel.show('background', describeBackground(cradl), drawBackground)
    panel.show('holds', listHolds(cradl), drawHolds)
    panel.show('sources', listSources(cradl), drawSources)
  }

  function setOpen(wanted: boolean): void {
    clearInterval(timer)
    // Its own timer, because a host that has stopped ticking is one of the things that it has to show.
    timer = wanted && !disposed ? setInterval(sync, REFRESH_MS) : undefined
    panel.host.hidden = timer === undefined
    sync()
  }

  function toggleOnKey(event: KeyboardEvent): void {
    if (event.code !== toggleKey || event.repeat) return
    event.preventDefault()
    setOpen(timer === undefined)
  }

  function dispose(): void {
    if (disposed) return
    disposed = true
    setOpen(false)
    if (feedBlocked) setFeedBlocked(false)
    for (const stop of stops) stop()
    window.removeEventListener('keydown', toggleOnKey)
    ownRecording?.stop()
    panel.host.remove()
  }

  const stops = [
    cradl.onDispose(dispose),
    cradl.tap((fact) => {
      if (fact.kind === 'tick') lastTickAt = performance.now()
    }),
    cradl.on('problem', ({ message }) => {
      problems.unshift(`At ${seconds(cradl.time)}: ${message}`)
      problems.splice(PROBLEMS_SHOWN)
    }),
  ]
  window.addEventListener('keydown', toggleOnKey)
  parent.append(panel.host)
  setOpen(open)
  return {
    element: panel.host,
    get open() {
      return timer !== undefined
    },
    set open(wanted) {
      setOpen(wanted)
    },
    sync,
    dispose,
  }
}
