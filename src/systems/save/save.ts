import { asJson } from '../../common/json.js'
import { type EntityData, Unread } from '../../components/bookmark.js'
import { Cast } from '../../components/cast.js'
import { PlaybackRequest, PlaybackState } from '../../components/playback.js'
import type { Playback } from '../../components/playback-view.js'
import { Sandboxed } from '../../components/sandboxed.js'
import type { Core } from '../core.js'
import { notify } from '../notify.js'
import { undisturbed } from '../perform.js'
import { lettersOf } from '../publish-events.js'
import { PlaybackHandle } from '../scene/handle.js'
import { walkWorld } from '../world/walk.js'
import { savedPartOf } from './entity.js'
import { SAVE_VERSION, SAVED_EVENTS, type SaveData } from './format.js'
import { cutsceneNotes } from './renames.js'

export function save(core: Core): SaveData {
  if (core.gate.busy)
    throw new Error('Nothing can be saved from within a system or an action. Save in a listener, or between ticks.')
  return undisturbed(core, () => asJson(gather(core)))
}

function gather(core: Core): SaveData {
  const { ecs } = core
  notify(core, 'beforeSave')
  const entities: EntityData[] = []
  const indices = new Map<number, number>()
  for (const tree of walkWorld(ecs)) {
    const data = ecs.has(tree.entity, Sandboxed) ? {} : (ecs.get(tree.entity, Unread)?.data ?? savedPartOf(core, tree))
    if (Object.keys(data).length > 0) indices.set(tree.entity, entities.push(data) - 1)
  }
  const sourceOf = (from: Playback): number | EntityData => {
    const { entity, remains, request, state, cast } = PlaybackHandle.ticketOf(from)
    const rows = [
      [PlaybackRequest, request],
      [PlaybackState, state],
      [Cast, cast],
    ] as const
    return (
      (remains ? undefined : indices.get(entity)) ??
      savedPartOf(core, { entity: remains ? -1 : entity, rows, parts: [] })
    )
  }
  const unheard = lettersOf(core).filter(({ event, heard }) => !heard && SAVED_EVENTS[event.type])
  const events = unheard.map(({ event, from }) => ({ ...event, from: from && sourceOf(from) }))
  return { version: SAVE_VERSION, entities, events, cutscenes: cutsceneNotes(core) }
}
