/** Deeper than this, data may be a cycle, which JSON.stringify names. */
const DEEP = 50

const listed = (_key: string, item: unknown): unknown => (item instanceof Set || item instanceof Map ? [...item] : item)

/** A copy as JSON holds it. A set or a map becomes a list. Texts are shared, since a story's state is a long one. */
export function asJson<Copy>(value: unknown): Copy {
  return copyOf(value, 0) as Copy
}

function copyOf(value: unknown, depth: number): unknown {
  if (typeof value === 'string' || typeof value === 'boolean' || value === null) return value
  if (Number.isFinite(value)) return value || 0
  if (depth < DEEP && Array.isArray(value)) return value.map((item) => copyOf(item, depth + 1) ?? null)
  if (depth < DEEP && value?.constructor === Object && !('toJSON' in (value as object))) {
    const fields = Object.entries(value as object).map(([key, item]) => [key, copyOf(item, depth + 1)])
    return Object.fromEntries(fields.filter(([, item]) => item !== undefined))
  }
  const text = JSON.stringify(value, listed)
  return text && JSON.parse(text)
}
