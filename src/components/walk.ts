import type { Row, Table } from './table.js'

/** These give a handle onto other components, and have no data of their own. */
const HANDLES = ['Playback', 'IntroPlayback', 'QueuedCutscene']

/** One entity's data, by the names of its components. */
export type EntityData = Record<string, Readonly<Record<string, unknown>>>

/** The one walk over all component data. Saving, the explorer's fingerprint and the inspector all read through it. */
export function walkComponents(tables: object, visit: (name: string, row: Row, index: number) => void): void {
  for (const { name, rows } of Object.values(tables) as Table<Row>[]) {
    const bare = HANDLES.includes(name)
    for (let index = 0; index < rows.length; index++) {
      visit(name, bare ? { entity: rows[index].entity } : rows[index], index)
    }
  }
}

/** A copy of all component data as JSON holds it, by entity. A set or a map becomes a list. */
export function copyComponents(
  tables: object,
  wanted: (name: string) => boolean = () => true,
): Map<number, EntityData> {
  const entities = new Map<number, EntityData>()
  walkComponents(tables, (name, row) => {
    if (wanted(name)) entities.set(row.entity, { ...entities.get(row.entity), [name]: asJson(row) })
  })
  return entities
}

export function asJson<Copy>(value: unknown): Copy {
  return JSON.parse(
    JSON.stringify(value, (_key, item) => (item instanceof Set || item instanceof Map ? [...item] : item)),
  )
}
