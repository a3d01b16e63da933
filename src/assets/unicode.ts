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
  'actors',
  'styles',
  'renamed',
  'words',
  'languages',
  'subtitles',
  'frames',
  'clips',
  'states',
])

/** Tables whose texts are paths. */
const OF_PATHS = new Set(['voices', 'emotes', 'languages'])

/** No character before the combining accents changes under NFC. */
const MAY_CHANGE = /[\u0300-\uffff]/

const composed = (text: string): string => (MAY_CHANGE.test(text) ? text.normalize() : text)

/**
 * Puts names and ids in Unicode's composed form (NFC), so that those that look the same are the same. It changes the
 * data in place where it can.
 */
export function normalizeNames(value: unknown, field = ''): unknown {
  if (typeof value === 'string') return AS_WRITTEN.has(field) || UNTOUCHED.has(field) ? value : composed(value)
  if (typeof value !== 'object' || value === null || UNTOUCHED.has(field)) return value
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) {
      value[index] = normalizeNames(value[index], typeof value[index] === 'string' ? field : '')
    }
    return value
  }
  // A scenario's `loads` are by path.
  if (field === 'loads') return value
  const record = value as Record<string, unknown>
  const byId = BY_ID.has(field)
  let renames = false
  for (const key in record) {
    const item = record[key]
    const isPath = OF_PATHS.has(field) && (typeof item === 'string' || Array.isArray(item))
    const normal = isPath ? item : normalizeNames(item, byId ? '' : key)
    if (normal !== item) record[key] = normal
    renames ||= composed(key) !== key
  }
  return renames ? Object.fromEntries(Object.entries(record).map(([key, item]) => [composed(key), item])) : record
}
