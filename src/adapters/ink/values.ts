import type { InkList, Story } from 'inkjs/engine/Story'

/** `inkjs` and `inkjs/full` each have their own copy of these, and a bundle should hold only one. */
export interface InkClasses {
  readonly Story: typeof Story
  readonly InkList: typeof InkList
}

/** A list becomes the names of its items, and a divert target its path. */
export function toHostValue(value: unknown): unknown {
  if (value instanceof Map) return (value as InkList).orderedItems.map(({ Key }) => Key.itemName)
  return typeof value === 'object' && value !== null ? String(value) : value
}

/** Undefined for what ink cannot hold. */
export function toInkValue(
  value: unknown,
  story: Story,
  { InkList }: InkClasses,
): string | number | boolean | InkList | undefined {
  if (typeof value === 'string' || typeof value === 'boolean') return value
  if (typeof value === 'number') return Number.isFinite(value) ? value : undefined
  if (!Array.isArray(value)) return undefined
  const list = new InkList()
  for (const name of value) {
    const item = story.listDefinitions?.FindSingleItemListWithName(String(name).normalize())?.value
    if (!item) throw new Error(`no LIST has an item ${JSON.stringify(name)}`)
    for (const [key, rank] of item) list.set(key, rank)
  }
  return list
}
