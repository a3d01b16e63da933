import { isRecord } from './fields.js'

/** In every format, the fields whose text is a file's path, which a server finds only as it is spelt, or is for players. */
const AS_WRITTEN = new Set(
  '$schema cockpit content fallbacks icon image music path portrait rig sequence sheet sound story subtitles text video visuals'.split(
    ' ',
  ),
)
/** The host's own data, and a language's table of paths. */
const UNTOUCHED = new Set(['meta', 'payload', 'files'])
/** A pack's tables, whose keys are ids and not fields. */
const BY_ID = new Set([
  'levels',
  'loadouts',
  'pilots',
  'cutscenes',
  'speakers',
  'effects',
  'languages',
  'subtitles',
  'frames',
  'clips',
  'states',
])

/** False when no text in the JSON can change under `normalizeNames`. */
export function mayNeedNormalizing(json: string): boolean {
  return json.includes('\\u') || json !== json.normalize()
}

/** Puts names and ids in Unicode's composed form (NFC), so that those that look the same are the same. */
export function normalizeNames(value: unknown, field = ''): unknown {
  if (UNTOUCHED.has(field)) return value
  if (typeof value === 'string') return AS_WRITTEN.has(field) ? value : value.normalize()
  if (Array.isArray(value)) return value.map((item) => normalizeNames(item, typeof item === 'string' ? field : ''))
  if (!isRecord(value)) return value
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => {
      // A scenario's `loads` are by path, and `voices` are paths by id.
      if (field === 'loads') return [key, item]
      return [key.normalize(), field === 'voices' ? item : normalizeNames(item, BY_ID.has(field) ? '' : key)]
    }),
  )
}
