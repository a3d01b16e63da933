import { lookUp } from '../checks.js'
import type { Runtime } from '../runtime.js'
import { SAVED_EVENTS } from './core-fields.js'
import { type Check, isCount, isRecord } from './fields.js'
import { SAVE_VERSION, type SaveData } from './save.js'

const PLAYBACK = ['PlaybackRequest', 'PlaybackState', 'Playhead', 'CueCursor', 'Cast']

function damaged(place: string, cause: string): never {
  throw new Error(`The save is damaged: ${place} ${cause}.`)
}

function found(value: unknown): string {
  return value === undefined ? 'is missing' : `cannot be ${JSON.stringify(value).slice(0, 60)}`
}

/** Throws, with the place and the cause, unless the whole of the data can be restored. */
export function checkSave(runtime: Runtime, data: unknown): asserts data is SaveData {
  if (typeof data === 'string') damaged('the data', 'is still text: pass it through JSON.parse')
  if (!isRecord(data)) damaged('the data', found(data))
  const { version, entities, events } = data
  if (!isCount(version) || version === 0) damaged('version', found(version))
  if ((version as number) > SAVE_VERSION) {
    throw new Error(`The save is of version ${version}, from a newer CRADL. This one reads version ${SAVE_VERSION}.`)
  }
  if (!Array.isArray(entities)) damaged('entities', found(entities))
  if (!Array.isArray(events)) damaged('events', found(events))
  entities.forEach((entity, index) => {
    checkEntity(runtime, entity, `entities[${index}]`)
  })
  if (entities.filter((entity) => entity.Player).length !== 1) damaged('entities', 'must have one Player')
  events.forEach((event, index) => {
    if (!lookUp(SAVED_EVENTS, event?.type)?.(event)) damaged(`events[${index}]`, found(event))
  })
}

function checkEntity({ saved }: Runtime, entity: unknown, place: string): void {
  if (!isRecord(entity)) damaged(place, found(entity))
  const required = PLAYBACK.some((name) => name in entity) ? PLAYBACK : []
  for (const name of new Set([...required, ...Object.keys(entity)])) {
    const data = entity[name]
    if (!isRecord(data)) damaged(`${place}.${name}`, found(data))
    for (const [field, check] of Object.entries<Check | null>(lookUp(saved, name) ?? {})) {
      if (check && !check(data[field])) damaged(`${place}.${name}.${field}`, found(data[field]))
    }
  }
}
