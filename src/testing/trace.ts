import type { CradlEvent } from '../components/events.js'
import type { Phase } from '../components/playback.js'
import type { Playback } from '../components/playback-view.js'
import type { PreviewSlot } from '../components/preview.js'
import type { Cradl, CradlCore } from '../cradl.js'
import { dialogueOf } from './dialogue.js'
import { rounded, stageOf, type TraceStage } from './stage.js'

export interface TracePlayback {
  readonly id: string
  readonly phase: Phase
  readonly time: number
}

/** What one tick came to. */
export interface TraceLine {
  readonly t: number
  readonly loading: boolean
  readonly intro: Phase | null
  readonly introTime: number | null
  /** Present while a cutscene runs. */
  readonly cutscene?: TracePlayback
  /** Present while any play in the background, in starting order. */
  readonly background?: readonly TracePlayback[]
  /** Present while a line or a choice is on show. */
  readonly dialogue?: { readonly speaker: string | null; readonly text: string; readonly choices: readonly string[] }
  /** Present when asked for. */
  readonly stage?: TraceStage
  readonly fade: number
  readonly input: string | null
  readonly hud: boolean
  readonly pawnVisible: boolean
  readonly proxy: string | null
  readonly audible: readonly string[]
  readonly preview: {
    readonly ready: boolean
    readonly active: boolean
    readonly cockpit: string | null
    readonly pilot: string | null
    readonly blocked: readonly string[]
  }
  readonly events: readonly CradlEvent[]
}

/** Describes an instance just after a tick, as `cradl simulate --trace` prints it. */
export function traceLine(cradl: CradlCore, t: number, options: { readonly stage?: boolean } = {}): TraceLine {
  const { screen, playback } = cradl
  const { preview, previewScene, ambience = [] } = cradl as Partial<Cradl>
  const intro = playback?.kind === 'intro' ? playback : null
  const cutscene = playback?.kind === 'cutscene' ? playback : null
  const background = cradl.playbacks.filter(
    ({ foreground, kind, partOf }) => !foreground && !partOf && kind === 'cutscene',
  )
  const dialogue = dialogueOf(cradl)
  return {
    t,
    loading: screen.loading,
    intro: intro?.phase ?? null,
    introTime: intro && rounded(intro.time),
    ...(cutscene && { cutscene: placeOf(cutscene) }),
    ...(background.length > 0 && { background: background.map(placeOf) }),
    ...(dialogue && { dialogue: { speaker: dialogue.speaker, text: dialogue.text, choices: [...dialogue.choices] } }),
    fade: rounded(screen.fade),
    input: cradl.input.context,
    hud: screen.hud,
    pawnVisible: screen.pawnVisible,
    proxy: cradl.actors.find((actor) => actor.loadout !== null)?.loadout ?? null,
    audible: [...new Set(ambience.filter((source) => source.sounding).map((source) => source.id))].sort(),
    preview: {
      ready: preview?.ready ?? false,
      active: preview?.active ?? false,
      cockpit: spawnedKey(previewScene?.cockpit),
      pilot: spawnedKey(previewScene?.pilot),
      blocked: preview?.blocked ?? [],
    },
    ...(options.stage && { stage: stageOf(cradl) }),
    events: [...cradl.events],
  }
}

function spawnedKey(slot: PreviewSlot | undefined): string | null {
  return slot?.rig ? slot.key : null
}

function placeOf({ id, phase, time }: Playback): TracePlayback {
  return { id, phase, time: rounded(time) }
}
