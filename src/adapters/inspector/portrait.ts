import type { PreviewSlot } from '../../components/preview.js'
import type { PortraitApi } from '../../index.js'
import { type Answer, sentences } from './answer.js'
import { heldBy, holdsOf, seconds } from './holds.js'
import type { Inspected } from './inspected.js'

function isLoading(slot: PreviewSlot): boolean {
  return slot.load?.status === 'pending'
}

/** Says what the portrait's readiness waits for, and why its feed is blocked. */
export function explainPortrait(cradl: Inspected & PortraitApi): Answer {
  const { preview, previewScene: scene } = cradl
  const slots = [scene.cockpit, scene.pilot]
  const placeholderLeft = cradl.settings.minPlaceholderSeconds - Math.max(0, preview.placeholderSeen)
  const waiting = !preview.ready && scene.built
  const reasons = sentences(
    !scene.built && 'Waiting for a pawn.',
    !scene.widgetVisible && 'The host has hidden the widget.',
    ...holdsOf(cradl, cradl.components.HudHold).map((hold) => `The HUD is hidden ${heldBy(cradl, hold)}.`),
    ...slots
      .filter(isLoading)
      .map((slot) => `Loading the ${slot.role}, ${slot.path} (${seconds(Math.max(0, slot.waited))}).`),
    waiting && preview.active && !preview.captured && 'Waiting for the renderer to capture the scene.',
    waiting && placeholderLeft > 0 && `The placeholder has to be seen for ${seconds(placeholderLeft)} more.`,
    ...holdsOf(cradl, cradl.components.FeedBlock).map((hold) => `The feed is blocked ${heldBy(cradl, hold)}.`),
  )
  if (!preview.ready) return { state: 'held', verdict: 'Not ready', reasons }
  if (preview.blocked.length > 0) return { state: 'partly', verdict: 'Feed blocked', reasons }
  return preview.active
    ? { state: 'clear', verdict: 'Live', reasons }
    : { state: 'partly', verdict: 'Inactive', reasons }
}
