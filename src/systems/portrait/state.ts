import { PreviewReadiness, PreviewScene, type PreviewSlot } from '../../components/preview.js'
import type { Core } from '../core.js'
import { NOT_STARTED } from '../timers.js'

// Both components stand on the local player's entity.

export function previewOf({ ecs, player }: Core): PreviewReadiness {
  return ecs.of(player.entity, PreviewReadiness)
}

export function previewSceneOf({ ecs, player }: Core): PreviewScene {
  return ecs.of(player.entity, PreviewScene)
}

export function addPreview({ ecs, player: { entity } }: Core): void {
  const [cockpit, pilot] = [newSlot('cockpit'), newSlot('pilot')]
  ecs.add(PreviewScene, { entity, built: false, widgetVisible: true, cockpit, pilot, reactions: [] })
  ecs.add(PreviewReadiness, {
    entity,
    ready: false,
    active: false,
    wantsCapture: false,
    revision: 0,
    captured: false,
    placeholderSeen: NOT_STARTED,
    blocked: [],
  })
}

function newSlot(role: PreviewSlot['role']): PreviewSlot {
  const data = { role, stale: true, key: null, path: '', waited: NOT_STARTED, seeded: false, awaitsEntrance: false }
  const link = { value: null, writable: true }
  return Object.defineProperties(data, { load: link, rig: link }) as PreviewSlot
}
