/** As `flat`, which takes far longer over long lists. */
export function joined<Item>(lists: readonly (readonly Item[])[]): Item[] {
  return ([] as Item[]).concat(...lists)
}

/** A stable sort by time. A list that is in order already, as most are, is given back as it is. */
export function inOrder<Item>(items: readonly Item[], timeOf: (item: Item) => number): readonly Item[] {
  const isSorted = items.every((item, index) => index === 0 || timeOf(items[index - 1]) <= timeOf(item))
  return isSorted ? items : items.toSorted((a, b) => timeOf(a) - timeOf(b))
}
