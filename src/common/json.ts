/** A copy as JSON holds it. A set or a map becomes a list. */
export function asJson<Copy>(value: unknown): Copy {
  return JSON.parse(
    JSON.stringify(value, (_key, item) => (item instanceof Set || item instanceof Map ? [...item] : item)),
  )
}
