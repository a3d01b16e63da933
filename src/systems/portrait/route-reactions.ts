import type { PreviewSlot } from '../../components/preview.js'
import type { Reaction, Rig } from '../../rig/port.js'
import { dropRig } from './slots.js'
import type { PortraitRuntime } from './state.js'

/** Hands the tick's reactions to the pilot, and to a cockpit that has opted in. */
export function routeReactions(runtime: PortraitRuntime): void {
  const { scene, slotRigs } = runtime
  route(runtime, scene.cockpit, slotRigs.cockpit.rig)
  route(runtime, scene.pilot, slotRigs.pilot.rig)
  if (scene.reactions.length > 0) scene.reactions.length = 0
}

function route(runtime: PortraitRuntime, slot: PreviewSlot, rig: Rig | null): void {
  if (!rig || (slot.role === 'cockpit' && !rig.reacts)) return
  try {
    if (slot.seeded) forward(runtime, rig)
    else seed(runtime, rig)
    slot.seeded = true
    // The entrance is meant to be seen.
    if (slot.awaitsEntrance && runtime.preview.ready && runtime.preview.active && !runtime.screen.loading) {
      slot.awaitsEntrance = false
      rig.react({ type: 'activated' })
    }
  } catch (error) {
    dropRig(runtime, slot, error)
  }
}

function seed({ player, preview }: PortraitRuntime, rig: Rig): void {
  rig.react({ type: 'combatChanged', inCombat: player.inCombat })
  rig.react(blockReaction(preview.blocked))
}

/** A hidden rig keeps up with state, but misses one-shots. */
function forward({ scene, preview }: PortraitRuntime, rig: Rig): void {
  for (const reaction of scene.reactions) {
    if (preview.active || reaction.type === 'combatChanged' || reaction.type === 'blockChanged') rig.react(reaction)
  }
}

export function blockReaction(reasons: readonly string[]): Reaction {
  return { type: 'blockChanged', blocked: reasons.length > 0, reasons }
}

export function setInCombat({ player, scene }: PortraitRuntime, inCombat: boolean): void {
  if (player.inCombat === inCombat) return
  player.inCombat = inCombat
  scene.reactions.push({ type: 'combatChanged', inCombat })
}
