import { Tags, tagCovers } from '../../common/tags.js'
import type { PreviewSlot } from '../../components/preview.js'
import type { Core } from '../core.js'
import { failureOf, startLoad, timeoutOf } from '../loads.js'
import { pawnOf } from '../player/pawn.js'
import { reportProblem } from '../report.js'
import { advanceTimer, NOT_STARTED, reached } from '../timers.js'
import { emptySlot, outdateCapture, raiseNotReady } from './slots.js'
import { previewSceneOf } from './state.js'

/** Builds the scene once there is a pawn, and replaces each rig whose key has changed. */
export function stagePreview(core: Core): void {
  const scene = previewSceneOf(core)
  scene.built ||= pawnOf(core) !== null
  if (!scene.built) return
  stage(core, scene.cockpit)
  stage(core, scene.pilot)
}

function stage(core: Core, slot: PreviewSlot): void {
  if (slot.stale) restage(core, slot)
  const { load, rig } = slot
  if (!load || rig) return
  slot.waited = advanceTimer(slot.waited, core.session.delta)
  if (load.value) {
    slot.rig = load.value
    slot.seeded = false
    slot.awaitsEntrance = true
    outdateCapture(core)
  } else if (load.status === 'failed' || reached(slot.waited, core.settings.loadTimeoutSeconds)) {
    const cause = load.status === 'failed' ? failureOf(slot.path, load) : timeoutOf(core, slot.path)
    reportProblem(core, `The portrait goes without its ${slot.role}: ${cause}`)
    emptySlot(core, slot)
  }
}

function restage(core: Core, slot: PreviewSlot): void {
  slot.stale = false
  raiseNotReady(core)
  emptySlot(core, slot)
  const key = slot.role === 'cockpit' ? core.player.loadout : core.player.pilot
  const path = key === null ? undefined : rigPath(core, slot, key)
  if (path === undefined) return
  slot.key = key
  slot.path = path
  slot.waited = NOT_STARTED
  slot.load = startLoad(core, path, () => core.loader.rig(path, slot.role))
}

function rigPath({ content }: Core, slot: PreviewSlot, key: string): string | undefined {
  if (slot.role === 'cockpit') return content.loadouts?.[key]?.cockpit
  const pilot = content.pilots?.[key]
  return pilot && tagCovers(Tags.PilotSlot, pilot.slot) ? pilot.visuals : undefined
}
