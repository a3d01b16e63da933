import { BRANCH, CHOICE, DIRECTION, LABEL, LINE, SECTION, type Shape, STATEMENT } from '../map/part.js'

/** The kinds whose children run one after another. */
const BLOCKS = [SECTION, CHOICE, BRANCH]

/** True for a part that can be run or left out by itself. */
export const isSimple = ({ kind }: Shape): boolean => [LINE, DIRECTION, STATEMENT, LABEL].includes(kind)

/** What runs before a part on the straight way to it, and what runs after it, each in order. */
export function around<Item extends Shape>(item: Item): [before: Item[], after: Item[]] {
  const { parent } = item
  if (!parent) return [[], []]
  const [before, after] = around(parent)
  if (!BLOCKS.includes(parent.kind)) return [before, after]
  const index = parent.children.indexOf(item)
  return [
    [...before, ...parent.children.slice(0, index)],
    [...parent.children.slice(index + 1), ...after],
  ]
}

/** The menus, choices and conditions that an item lies within, and its section. */
export function holdersOf<Item extends Shape>({ parent }: Item): Item[] {
  return parent ? [parent, ...holdersOf(parent)] : []
}

/** Where a thread stands: its frames, and the parts that it has run from there on. */
export interface Stand<Item> {
  readonly frames: readonly { readonly at: Item; readonly inside?: boolean }[]
  readonly done: readonly Item[]
}

/** Each part on the straight way of some thread: true if it lies behind, and false if ahead. */
export function sidesOf<Item extends Shape>(stands: readonly Stand<Item>[]): Map<Item, boolean> {
  const sides = new Map<Item, boolean>()
  for (const { frames, done } of stands) {
    for (const { at, inside } of frames) {
      const [before, after] = around(at)
      for (const item of [...(inside ? at.children : [at]), ...after]) sides.set(item, sides.get(item) ?? false)
      for (const item of before) sides.set(item, true)
    }
    for (const item of done) if (item.kind !== CHOICE) sides.set(item, true)
  }
  return sides
}
