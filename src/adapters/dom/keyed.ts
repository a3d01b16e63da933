export interface Keyed<Key, View> {
  /** The key's view, made if it is new. */
  use(key: Key): View
  /** Removes each view that has not been used since the last sweep. */
  sweep(): void
}

/** One view for each of the things that come and go, such as barks. */
export function createKeyed<Key, View extends { readonly element: Element }>(makeView: () => View): Keyed<Key, View> {
  const views = new Map<Key, View>()
  const used = new Set<Key>()
  return {
    use(key) {
      const view = views.get(key) ?? makeView()
      views.set(key, view)
      used.add(key)
      return view
    },
    sweep() {
      if (views.size === 0) return
      for (const [key, { element }] of views) if (!used.has(key) && views.delete(key)) element.remove()
      used.clear()
    },
  }
}
