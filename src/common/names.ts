/** The same accent can be typed in two Unicode forms. */
export function sameName(one: string, other: unknown): boolean {
  return one === other || (typeof other === 'string' && one.normalize() === other.normalize())
}
