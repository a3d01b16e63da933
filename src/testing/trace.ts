import type { CradlEvent } from '../components/events.js'
import type { Phase } from '../components/playback.js'
import type { PreviewSlot } from '../components/preview.js'
import type { Cradl } from '../cradl.js'

/** What one tick came to. */
export interface TraceLine {
  readonly t: number
  readonly loading: boolean
  readonly intro: Phase | null
  readonly introTime: number | null
  /** Present while a cutscene runs. */
  readonly cutscene?: { readonly id: string; readonly phase: Phase; readonly time: number }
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

/** Describes an install just after a tick, as `cradl simulate --trace` prints it. */
export function traceLine(cradl: Cradl, t: number): TraceLine {
  const { screen, playback, preview, previewScene } = cradl
  const intro = playback?.kind === 'intro' ? playback : null
  const cutscene = playback?.kind === 'cutscene' ? playback : null
  return {
    t,
    loading: screen.loading,
    intro: intro?.phase ?? null,
    introTime: intro && rounded(intro.time),
    ...(cutscene && { cutscene: { id: cutscene.id, phase: cutscene.phase, time: rounded(cutscene.time) } }),
    fade: rounded(screen.fade),
    input: cradl.input.context,
    hud: screen.hud,
    pawnVisible: screen.pawnVisible,
    proxy: cradl.actors.find((actor) => actor.loadout !== null)?.loadout ?? null,
    audible: [...new Set(cradl.ambience.filter((source) => source.sounding).map((source) => source.id))].sort(),
    preview: {
      ready: preview.ready,
      active: preview.active,
      cockpit: spawnedKey(previewScene.cockpit),
      pilot: spawnedKey(previewScene.pilot),
      blocked: preview.blocked,
    },
    events: [...cradl.events],
  }
}

function spawnedKey({ rig, key }: PreviewSlot): string | null {
  return rig && key
}

/** Drops the dust that adding up ticks leaves. */
function rounded(value: number): number {
  return Math.round(value * 1e9) / 1e9
}
