import type { Point } from 'cradl'

/** More names than this would hide the picture. */
const MOST_NAMES = 16
const LETTER_WIDTH = 6.5
const LINE_HEIGHT = 12

/** A name, by the middle of its baseline. */
export interface Label extends Point {
  readonly name: string
}

/** The names that can be read together: of two that would overlap, the first. The rest show only under the pointer. */
export function legibleNames(labels: readonly Label[]): string[] {
  const shown: Label[] = []
  for (const label of labels.length > MOST_NAMES ? [] : labels) {
    if (!shown.some((other) => overlap(label, other))) shown.push(label)
  }
  return shown.map(({ name }) => name)
}

function overlap(one: Label, other: Label): boolean {
  const reach = ((one.name.length + other.name.length) * LETTER_WIDTH) / 2
  return Math.abs(one.x - other.x) < reach && Math.abs(one.y - other.y) < LINE_HEIGHT
}
