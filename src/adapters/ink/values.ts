import type { InkClasses, InkList, InkStory } from './inkjs.js'

export type InkValue = string | number | boolean | InkList

/** A list becomes the names of its items, and a divert target its path. */
export function toHostValue(value: unknown): unknown {
  if (value instanceof Map) return (value as InkList).orderedItems.map(({ Key }) => Key.itemName)
  return typeof value === 'object' && value !== null ? String(value) : value
}

/** Each item as `list.item`. */
export const itemsOf = (list: InkList): string[] => list.orderedItems.map(({ Key }) => Key.fullName)

/** Every item that `item` or `list.item` can mean, as `list.item`. */
export function itemsNamed(name: string, { listDefinitions }: InkStory): string[] {
  return (listDefinitions?.lists ?? [])
    .flatMap((list) => [`${list.name}.${name}`, ...(name.startsWith(`${list.name}.`) ? [name] : [])])
    .filter((item) => listDefinitions?.FindSingleItemListWithName(item))
}

/** `items` are spelt `list.item`. */
export function listOf(items: readonly string[], { listDefinitions }: InkStory, { InkList }: InkClasses): InkList {
  const list = new InkList()
  for (const item of items)
    for (const [key, rank] of listDefinitions?.FindSingleItemListWithName(item)?.value ?? []) list.set(key, rank)
  return list
}

/** Where lists share an item's name, it is the one that `near` holds, or else that of a list which they draw on. */
function itemNamed(name: string, near: readonly InkList[], story: InkStory): string {
  const all = itemsNamed(name, story)
  if (all.length === 0) throw new Error(`no LIST has an item ${JSON.stringify(name)}`)
  const held = near.flatMap(itemsOf)
  const origins = near.flatMap((list) => list.originNames ?? [])
  const [item] =
    [all, all.filter((one) => held.includes(one)), all.filter((one) => origins.includes(one.split('.')[0]))].find(
      ({ length }) => length === 1,
    ) ?? []
  if (!item) throw new Error(`several LISTs have an item "${name}". Write "${all.join('" or "')}"`)
  return item
}

/** Undefined for what ink cannot hold. `near` are the values that it replaces, or was worked out from. */
export function toInkValue(
  value: unknown,
  near: readonly unknown[],
  story: InkStory,
  classes: InkClasses,
): InkValue | undefined {
  if (typeof value === 'string' || typeof value === 'boolean') return value
  if (typeof value === 'number') return Number.isFinite(value) ? value : undefined
  if (!Array.isArray(value)) return undefined
  const lists = near.filter((one) => one instanceof Map) as InkList[]
  const items = value.map((name) => itemNamed(String(name).normalize(), lists, story))
  return listOf(items, story, classes)
}
