import type { CradlEvent } from '../../components/events.js'
import { asJson, copyComponents, type EntityData } from '../../components/walk.js'
import { checkLive } from '../checks.js'
import { digestOf } from '../playback/cursor.js'
import { hasStarted, type PlaybackEntry } from '../playback/entry.js'
import type { Runtime } from '../runtime.js'
import { syncWorld } from '../world/sync-world.js'
import { SAVED_EVENTS } from './core-fields.js'

export const SAVE_VERSION = 1

/** JSON data, to store as it is and hand to `restore`. */
export interface SaveData {
  readonly version: number
  /** The saved components of the player, of each playback in order, and of each story. */
  readonly entities: readonly Readonly<Record<string, Readonly<Record<string, unknown>>>>[]
  /** Raised, and not yet heard. */
  readonly events: readonly CradlEvent[]
}

export function save(runtime: Runtime): SaveData {
  checkLive(runtime)
  if (runtime.busy)
    throw new Error('Nothing can be saved from within a system or an action. Save in a listener, or between ticks.')
  syncWorld(runtime)
  for (const hooks of runtime.hooks) hooks.beforeSave?.()
  const copies = copyComponents(runtime.tables, (name) => Object.hasOwn(runtime.saved, name))
  const entities = [...copies].flatMap(([entity, data]) => {
    const entry = data.PlaybackRequest && runtime.entries[entity]
    if (entry && (entry.request.kind === 'rehearsal' || runtime.orphans.has(entry))) return []
    return [savedPartOf(runtime, entry ? forAnotherWorld(runtime, entry, data) : data)]
  })
  const unheard = [...runtime.undelivered.toReversed(), ...runtime.session.pending]
  return { version: SAVE_VERSION, entities, events: asJson(unheard.filter(({ type }) => SAVED_EVENTS[type])) }
}

function savedPartOf({ saved }: Runtime, data: EntityData): EntityData {
  const pick = (name: string): [string, unknown][] =>
    Object.entries(data[name]).filter(([field]) => (saved[name] as Record<string, unknown>)[field])
  return Object.fromEntries(Object.keys(data).map((name) => [name, Object.fromEntries(pick(name))]))
}

/** Entity ids mean nothing there, and its sequence may have been edited. */
function forAnotherWorld({ tables, named }: Runtime, entry: PlaybackEntry, data: EntityData): EntityData {
  const { sequence } = entry.assets
  const digest = sequence && hasStarted(entry) ? digestOf(entry, sequence) : entry.cursor.digest
  const roles = Array.from(entry.cast.roles, ([name, { entity, alias, id }]) => {
    const boundAs = entity === null ? undefined : tables.Binding.get(entity)?.name.normalize()
    const isOnlyOne = boundAs !== undefined && named.get(boundAs)?.size === 1
    return [name, { alias: alias ?? (isOnlyOne ? boundAs : null), id }]
  })
  return { ...data, CueCursor: { ...data.CueCursor, digest }, Cast: { ...data.Cast, roles } }
}
