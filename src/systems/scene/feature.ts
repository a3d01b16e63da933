import type { CutsceneDefinition } from '../../assets/pack.js'
import { memoised } from '../../common/lists.js'
import { Bookmark } from '../../components/bookmark.js'
import type { Row } from '../../components/define.js'
import {
  Aside,
  Ending,
  ExitBlend,
  Hurried,
  NeedsPawn,
  OutlastsArrival,
  PlaybackLoad,
  PlaybackRequest,
  PlaybackState,
  Preload,
} from '../../components/playback.js'
import { Foreground, IntroPlayback, type Playback, QueuedCutscene } from '../../components/playback-view.js'
import { Sandboxed } from '../../components/sandboxed.js'
import { asName } from '../checks.js'
import type { Core, Feature } from '../core.js'
import type { PlayOptions, PreloadHandle, RehearseOptions } from '../core-actions.js'
import { call, perform, undisturbed, whenFree } from '../perform.js'
import { messageOf } from '../report.js'
import { awaitEnd, pause, recast, reportProblem, resume, seek, setRate, skip, stop } from './actions.js'
import { advanceClocks } from './advance.js'
import { advanceExits } from './exit.js'
import { PlaybackHandle } from './handle.js'
import { isPreloaded, loadAhead, preload, releasePreload, releasePreloads, unloadAhead } from './load-ahead.js'
import { play, rehearse } from './play.js'
import { prepareScenes } from './prepare.js'
import { cutscenePreset } from './presets.js'
import { signal, signalWait } from './signals.js'
import { announceEnd, dropLingeringHolds, Lingering, removeEndedScenes, removeStoppedSandboxes } from './teardown.js'
import { Ticket } from './ticket.js'

/** A scene's life, whatever runs it: it waits in line, loads, plays, exits and is removed. */
export const scenes: Feature = {
  name: 'scenes',
  components: [
    ...[PlaybackRequest, PlaybackState, PlaybackLoad, NeedsPawn, Hurried, ExitBlend, Preload],
    ...[Foreground, QueuedCutscene, IntroPlayback, Sandboxed, Aside, OutlastsArrival, Ending, Lingering, Bookmark],
  ],
  runners: [signalWait],
  systems: {
    readInput: [dropLingeringHolds],
    load: [removeStoppedSandboxes, loadAhead, prepareScenes],
    run: [advanceClocks],
    finish: [advanceExits, removeEndedScenes],
  },
  actions: { skip, stop, pause, resume, seek, setRate, signal, reportProblem },
  controls: { recast, awaitEnd, releasePreload },
  on: {
    language: unloadAhead,
    content(core) {
      releasePreloads(core)
      unloadAhead(core)
    },
  },
  install(core) {
    const { ecs } = core
    ecs.onRemove(PlaybackState, (state) => announceEnd(core, state))
    const handlesOf = (rows: readonly Row[]): Playback[] => rows.map(({ entity }) => ecs.of(entity, Ticket).handle)
    const playbacks = memoised((all: readonly Row[], ..._alsoWhen: unknown[]) =>
      handlesOf(all.filter(({ entity }) => !ecs.has(entity, QueuedCutscene) && !ecs.has(entity, Hurried))),
    )
    return {
      get playback() {
        return ecs.query(Foreground)[0] ?? null
      },
      get playbacks() {
        return playbacks(ecs.query(PlaybackState), ecs.query(QueuedCutscene), ecs.query(Hurried))
      },
      get queue() {
        return ecs.query(QueuedCutscene)
      },
      play: (id: string, options?: PlayOptions<unknown>) =>
        start(core, 'play', [id, options], (handle) => play(core, id, options, handle)),
      rehearse: (cutscene: CutsceneDefinition, options?: RehearseOptions<unknown>) =>
        start(core, 'rehearse', [cutscene, options], (handle) => rehearse(core, cutscene, options, handle)),
      preload: (id: string) => preloadHandle(core, id),
      seen: (id: string) => ['cutscene', 'intro'].some((kind) => core.player.seen.has(`${kind}:${asName('id', id)}`)),
    }
  },
}

function start(core: Core, name: string, args: unknown[], act: (handle: PlaybackHandle) => number): Playback {
  const handle = new PlaybackHandle(core)
  // One that is asked for from within a tick must wait its turn, and can then only fail through its handle.
  const meanwhile = core.gate.busy ? handle.standIn(cutscenePreset(core, String(args[0]), {})) : undefined
  perform(core, name, args, () => {
    try {
      act(handle)
    } catch (error) {
      if (meanwhile) Object.assign(meanwhile.state, { outcome: 'failed', cause: messageOf(error) })
      throw error
    }
  })
  return PlaybackHandle.ticketOf(handle).handle
}

function preloadHandle(core: Core, id: string): PreloadHandle {
  perform(core, 'preload', [id], () => preload(core, id))
  return {
    get ready() {
      return core.gate.disposed || undisturbed(core, () => isPreloaded(core, id))
    },
    release: () => whenFree(core, () => call(core, 'releasePreload', id)),
  }
}
