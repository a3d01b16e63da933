import { isRecord } from '../../../assets/fields.js'

/** A pack or a rig without its `$schema` and any `meta`. The keys of its top-level tables are ids, and all stay. */
export function withoutMeta<Data extends object>(data: Data): Data {
  const fields = Object.entries(data).filter(([key]) => key !== 'meta' && key !== '$schema')
  const inTable = (table: unknown): unknown =>
    isRecord(table) ? Object.fromEntries(Object.entries(table).map(([id, entry]) => [id, strip(entry)])) : strip(table)
  return Object.fromEntries(fields.map(([key, value]) => [key, inTable(value)])) as Data
}

function strip(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(strip)
  if (!isRecord(value)) return value
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, item]) => (key === 'meta' ? [] : [[key, strip(item)]])),
  )
}
