export function removeItem<Item>(items: Item[], item: Item): void {
  const index = items.lastIndexOf(item)
  if (index >= 0) items.splice(index, 1)
}

/** Works a value out again only when one of its inputs is another object than the last time. */
export function memoised<Inputs extends unknown[], Value>(
  work: (...inputs: Inputs) => Value,
): (...inputs: Inputs) => Value {
  let last: { readonly inputs: Inputs; readonly value: Value } | undefined
  return (...inputs) => {
    if (!last?.inputs.every((input, index) => input === inputs[index])) last = { inputs, value: work(...inputs) }
    return last.value
  }
}
