import { Tags, tagCovers } from '../../common/tags.js'
import type { PreviewSlot } from '../../components/preview.js'
import { failureOf, startLoad, timeoutOf } from '../loads.js'
import { reportProblem } from '../report.js'
import { pawnOf } from '../runtime.js'
import { advanceTimer, NOT_STARTED, reached } from '../timers.js'
import { emptySlot, outdateCapture, raiseNotReady } from './slots.js'
import type { PortraitRuntime, SlotRig } from './state.js'

/** Builds the scene once there is a pawn, and replaces each rig whose key has changed. */
export function stagePreview(runtime: PortraitRuntime): void {
  const { scene, slotRigs } = runtime
  scene.built ||= pawnOf(runtime) !== null
  if (!scene.built) return
  stage(runtime, scene.cockpit, slotRigs.cockpit)
  stage(runtime, scene.pilot, slotRigs.pilot)
}

function stage(runtime: PortraitRuntime, slot: PreviewSlot, slotRig: SlotRig): void {
  if (slot.stale) restage(runtime, slot)
  // From the side table, since the slot's own getters are too slow for every tick.
  const { load, rig } = slotRig
  if (!load || rig) return
  slot.waited = advanceTimer(slot.waited, runtime.delta)
  if (load.value) {
    slot.rig = load.value
    slot.seeded = false
    slot.awaitsEntrance = true
    outdateCapture(runtime)
  } else if (load.status === 'failed' || reached(slot.waited, runtime.settings.loadTimeoutSeconds)) {
    const cause = load.status === 'failed' ? failureOf(slot.path, load) : timeoutOf(runtime, slot.path)
    reportProblem(runtime, `The portrait goes without its ${slot.role}: ${cause}`)
    emptySlot(runtime, slot)
  }
}

function restage(runtime: PortraitRuntime, slot: PreviewSlot): void {
  slot.stale = false
  raiseNotReady(runtime)
  emptySlot(runtime, slot)
  const key = slot.role === 'cockpit' ? runtime.player.loadout : runtime.player.pilot
  const path = key === null ? undefined : rigPath(runtime, slot, key)
  if (path === undefined) return
  slot.key = key
  slot.path = path
  slot.waited = NOT_STARTED
  slot.load = startLoad(runtime, path, () => runtime.loader.rig(path, slot.role))
}

function rigPath({ content }: PortraitRuntime, slot: PreviewSlot, key: string): string | undefined {
  if (slot.role === 'cockpit') return content.loadouts?.[key]?.cockpit
  const pilot = content.pilots?.[key]
  return pilot && tagCovers(Tags.PilotSlot, pilot.slot) ? pilot.visuals : undefined
}
