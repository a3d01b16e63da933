import type { ContentPack, CutsceneDefinition, Playback } from 'cradl'
import { createDomInput, type DomInput } from 'cradl/dom'
import { DEFAULT_SETTINGS } from '../../../components/settings.js'
import type { Stage } from '../../stage/stage.js'
import { level, playhead, sequencePath, storyEntry, subject } from '../state/view.js'
import { compiled, OPEN } from './content.js'
import { recording, recordPawn } from './recording.js'
import { log, reportHandOff, trialLog } from './report.js'

const AS_IN_A_GAME = { minLoadingSeconds: 1, fadeInSeconds: DEFAULT_SETTINGS.fadeInSeconds }
/** How much of the sequence a try of the hand-off plays. */
const RUN_UP_SECONDS = 1.5

/** The pack, with what is open as every level's intro or as the cutscene `OPEN`. */
export function withOpenScene(content: ContentPack): ContentPack {
  const open = subject.value
  const written: Pick<CutsceneDefinition, 'holds' | 'exit' | 'skippable'> | undefined =
    open.kind === 'intro' ? content.levels[level.id.value ?? '']?.intro : content.cutscenes?.[open.id]
  const scene = { ...written, sequence: sequencePath.value ?? '' }
  const levels = Object.entries(content.levels).map(([id, data]) => [id, { ...data, intro: scene }])
  const cutscenes = { ...content.cutscenes, [OPEN]: storyEntry.value ? { ...written } : scene }
  return { ...content, levels: Object.fromEntries(levels), cutscenes }
}

/** Plays what is open as a game would, with real input, or only lets the pawn be flown for a recording. */
export class Trial {
  playback: Playback<unknown> | undefined
  /** True until it has reached the frame from which it is shown. */
  cueing: boolean
  readonly #input: DomInput
  readonly #finishRecording: (() => void) | undefined

  constructor(
    private readonly stage: Stage,
    private readonly from: 'arrival' | 'skip' | 'end',
    element: HTMLElement,
    levelId: string,
  ) {
    const { cradl, view } = stage
    const plays = !recording.value && (compiled.value !== undefined || storyEntry.value !== undefined)
    const asCutscene = subject.value.kind === 'cutscene'
    this.#input = createDomInput(cradl, { element, toWorld: (point) => view.toWorld(point) })
    this.#finishRecording = recording.value ? recordPawn(cradl) : undefined
    this.cueing = from !== 'arrival'
    trialLog.value = []
    if (plays && !this.cueing) cradl.configure(AS_IN_A_GAME)
    cradl.arrive(levelId, { via: plays && !asCutscene ? 'menu' : 'direct' })
    this.playback = plays && asCutscene ? cradl.play(OPEN) : (cradl.playback ?? undefined)
    if (this.cueing) this.playback?.pause()
  }

  tick(seconds: number): void {
    const { stage, playback } = this
    this.#input.poll()
    stage.tick(seconds)
    if (this.cueing && (!playback || playback.outcome || playback.phase === 'playing')) this.#cue()
    if (!this.cueing && playback?.sequence && !playback.outcome) playhead.value = playback.time
    reportHandOff(stage.cradl)
  }

  end(): void {
    this.#finishRecording?.()
  }

  #cue(): void {
    const { playback, from } = this
    this.cueing = false
    this.stage.cradl.configure(AS_IN_A_GAME)
    playback?.seek(from === 'end' ? Math.max(0, (playback.sequence?.duration ?? 0) - RUN_UP_SECONDS) : playhead.value)
    playback?.resume()
    if (from !== 'skip') return
    if (!playback?.skippable || !playback.foreground) log('The skip was dropped: this is not skippable')
    playback?.skip()
  }
}
