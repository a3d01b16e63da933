import type { PreviewSlot } from '../../components/preview.js'
import type { Reaction, Rig } from '../../rig/port.js'
import type { Core } from '../core.js'
import { dropRig } from './slots.js'
import { previewOf, previewSceneOf } from './state.js'

/** Hands the tick's reactions to the pilot, and to a cockpit that has opted in. */
export function routeReactions(core: Core): void {
  const scene = previewSceneOf(core)
  route(core, scene.cockpit)
  route(core, scene.pilot)
  scene.reactions.length = 0
}

function route(core: Core, slot: PreviewSlot): void {
  const { rig } = slot
  if (!rig || (slot.role === 'cockpit' && !rig.reacts)) return
  try {
    if (slot.seeded) forward(core, rig)
    else seed(core, rig)
    slot.seeded = true
    // The entrance is meant to be seen.
    if (slot.awaitsEntrance && previewOf(core).ready && previewOf(core).active && !core.screen.loading) {
      slot.awaitsEntrance = false
      rig.react({ type: 'activated' })
    }
  } catch (error) {
    dropRig(core, slot, error)
  }
}

function seed(core: Core, rig: Rig): void {
  const preview = previewOf(core)
  const { player } = core
  rig.react({ type: 'combatChanged', inCombat: player.inCombat })
  rig.react(blockReaction(preview.blocked))
}

/** A hidden rig keeps up with state, but misses one-shots. */
function forward(core: Core, rig: Rig): void {
  const scene = previewSceneOf(core)
  const preview = previewOf(core)
  for (const reaction of scene.reactions) {
    if (preview.active || reaction.type === 'combatChanged' || reaction.type === 'blockChanged') rig.react(reaction)
  }
}

export function blockReaction(reasons: readonly string[]): Reaction {
  return { type: 'blockChanged', blocked: reasons.length > 0, reasons }
}

export function setInCombat(core: Core, inCombat: boolean): void {
  const scene = previewSceneOf(core)
  const { player } = core
  if (player.inCombat === inCombat) return
  player.inCombat = inCombat
  scene.reactions.push({ type: 'combatChanged', inCombat })
}
