import { asJson } from '../../common/json.js'
import type { EntityData } from '../../components/bookmark.js'
import { isCount, isRecord, isText, listOf } from '../../components/saved-fields.js'
import { lookUp } from '../checks.js'
import type { Core } from '../core.js'
import { savedComponentNamed } from './entity.js'
import { SAVE_VERSION, SAVED_EVENTS, type SaveData } from './format.js'
import { fromVersion1 } from './version-1.js'

const SCENE = ['PlaybackRequest', 'PlaybackState', 'Cast']
const TOGETHER = [SCENE, ['Playhead', 'CueCursor']]

function damaged(place: string, cause: string): never {
  throw new Error(`The save is damaged: ${place} ${cause}.`)
}

function found(value: unknown): string {
  return value === undefined ? 'is missing' : `cannot be ${JSON.stringify(value).slice(0, 60)}`
}

/** A copy in today's version. Throws, with the place and the cause, unless the whole of the data can be restored. */
export function readSave(core: Core, given: unknown): SaveData {
  if (typeof given === 'string') damaged('the data', 'is still text: pass it through JSON.parse')
  if (!isRecord(given)) damaged('the data', found(given))
  const { version, entities: saved, events, cutscenes = [] } = asJson<Record<string, unknown>>(given)
  if (!isCount(version) || version === 0) damaged('version', found(version))
  if ((version as number) > SAVE_VERSION) {
    throw new Error(`The save is of version ${version}, from a newer CRADL. This one reads version ${SAVE_VERSION}.`)
  }
  if (!Array.isArray(saved)) damaged('entities', found(saved))
  if (!Array.isArray(events)) damaged('events', found(events))
  if (!listOf(listOf(isText))(cutscenes)) damaged('cutscenes', found(cutscenes))
  const entities: EntityData[] = version === 1 ? saved.map((entity) => fromVersion1(core, entity)) : saved
  for (const [index, entity] of entities.entries()) checkEntity(core, entity, `entities[${index}]`)
  if (entities.filter((entity) => entity.Player).length !== 1) damaged('entities', 'must have one Player')
  for (const [index, event] of events.entries()) {
    if (!lookUp(SAVED_EVENTS, event?.type)?.(event)) damaged(`events[${index}]`, found(event))
    if (isRecord(event.from)) checkEntity(core, event.from, `events[${index}].from`, SCENE)
  }
  return { version: SAVE_VERSION, entities, events, cutscenes } as SaveData
}

function checkEntity(core: Core, entity: unknown, place: string, needed: readonly string[] = []): void {
  if (!isRecord(entity)) damaged(place, found(entity))
  const required = [...needed, ...TOGETHER.filter((names) => names.some((name) => name in entity)).flat()]
  for (const name of new Set([...required, ...Object.keys(entity)])) {
    const data = entity[name]
    if (!isRecord(data)) damaged(`${place}.${name}`, found(data))
    for (const [field, check] of Object.entries(savedComponentNamed(core, name)?.saved ?? {})) {
      if (check && !check(data[field])) damaged(`${place}.${name}.${field}`, found(data[field]))
    }
  }
  const { Owned, Bookmark } = entity as Partial<EntityData>
  const parts = Owned?.parts ?? []
  if (!Array.isArray(parts)) damaged(`${place}.Owned.parts`, found(parts))
  for (const [index, part] of parts.entries()) checkEntity(core, part, `${place}.Owned.parts[${index}]`)
  if (Bookmark) checkEntity(core, Bookmark.scene, `${place}.Bookmark.scene`, SCENE)
}
