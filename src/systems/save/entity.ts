import { asJson } from '../../common/json.js'
import { Bookmark, type EntityData, partsIn, Shelved } from '../../components/bookmark.js'
import type { Component, Row } from '../../components/define.js'
import { Owned } from '../../components/owned.js'
import type { Core } from '../core.js'
import { notify } from '../notify.js'
import { type EntityTree, walkEntity } from '../world/walk.js'

/** The saved components of an entity and of all that it owns, as JSON data. It is empty if there are none. */
export function saveEntity(core: Core, entity: number): EntityData {
  return asJson(savedPartOf(core, walkEntity(core.ecs, entity)))
}

export function savedPartOf(core: Core, { entity, rows, parts }: EntityTree): EntityData {
  const data: EntityData = {}
  for (const [component, row] of rows) {
    if (component.saved) data[component.name] = Object.fromEntries(savedFieldsOf(component, row))
  }
  notify(core, 'save', entity, data)
  const saved = parts.map((part) => savedPartOf(core, part)).filter((part) => Object.keys(part).length > 0)
  return saved.length > 0 ? { ...data, Owned: { parts: saved } } : data
}

function savedFieldsOf({ saved }: Component, row: object): [string, unknown][] {
  return Object.entries(row).filter(([field]) => (saved === true ? field !== 'entity' : saved?.[field]))
}

/** Takes an entity's data, to go on with later. What it stands for elsewhere, such as a story's thread, then outlives it. */
export function shelve(core: Core, entity: number): EntityData {
  const data = saveEntity(core, entity)
  core.ecs.add(Shelved, { entity })
  return data
}

export function isShelved({ ecs }: Core, entity: number): boolean {
  for (let own: number | null = entity; own !== null; own = ecs.of(own, Owned).owner)
    if (ecs.has(own, Shelved)) return true
  return false
}

export function savedComponentNamed({ ecs }: Core, name: string): Component | undefined {
  return ecs.stores.find(({ component }) => component.saved && component.name === name)?.component
}

/** The components in the data that no feature in use reads. */
export function unknownIn(core: Core, data: EntityData): string[] {
  const own = Object.keys(data).filter((name) => name !== 'Owned' && !savedComponentNamed(core, name))
  return [...own, ...partsIn(data).flatMap((part) => unknownIn(core, part))]
}

/** Writes saved data over an entity's components, adding those that it lacks, and spawns its parts. */
export function restoreEntity(core: Core, entity: number, data: EntityData): void {
  const { ecs } = core
  for (const [name, fields] of Object.entries(data)) {
    const component = savedComponentNamed(core, name)
    if (!component) continue
    const row = ecs.get(entity, component)
    const filled = fill(row ?? { ...component.blank?.(), entity }, savedFieldsOf(component, asJson(fields)))
    if (!row) ecs.add(component, filled)
  }
  for (const part of partsIn(data)) {
    // A scene within a scene is for its owner to take up.
    if (part.PlaybackRequest) ecs.add(Bookmark, { entity: ecs.spawn(entity), scene: part, owed: false })
    else restoreEntity(core, ecs.spawn(entity), part)
  }
}

/** A set or a map is refilled. */
function fill(row: Row, saved: [string, unknown][]): Row {
  const fields = row as unknown as Record<string, unknown>
  for (const [field, value] of saved) {
    const own = fields[field]
    if (own instanceof Set || own instanceof Map) own.clear()
    if (own instanceof Set) for (const item of value as unknown[]) own.add(item)
    else if (own instanceof Map) for (const [key, item] of value as [unknown, unknown][]) own.set(key, item)
    else fields[field] = value
  }
  return row
}
