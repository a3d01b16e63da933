/** The same accent can be typed in two Unicode forms. */
export function sameName(one: string, other: unknown): boolean {
  return one === other || (typeof other === 'string' && one.normalize() === other.normalize())
}

/** The same for every spelling that differs only in letter case, or in how an accent was typed. */
export function folded(name: string): string {
  return name.normalize().toLowerCase()
}

/** Whether the name can be typed in two forms. */
export function hasAccent(name: string): boolean {
  return name !== name.normalize('NFD')
}

/** A space at an end, an odd space, a mark of no width, or a Cyrillic letter beside a Latin one. Some scripts need joiners. */
const HIDDEN = /^ | $|[^\S ]|(?!\u200c|\u200d)\p{Cf}|(?<=[a-zA-Z])\p{sc=Cyrl}|\p{sc=Cyrl}(?=[a-zA-Z])/gu

/** Writes what makes a name differ unseen as an escape, such as `\u200b`, for a message. */
export function revealed(name: string): string {
  return name.replace(HIDDEN, (hidden) => `\\u${hidden.codePointAt(0)?.toString(16).padStart(4, '0')}`)
}

export function isDisguised(name: string): boolean {
  return revealed(name) !== name
}

/** Whether `other` may look like the name, and differ only by what is hidden. */
export function passesFor(name: string, other: string): boolean {
  const seen = other.split(HIDDEN)
  return seen.length > 1 && seen.every((piece) => name.includes(piece))
}
