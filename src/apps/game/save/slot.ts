import * as z from 'zod/mini'

export type SaveStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>

export interface SlotFormat<Data> {
  readonly key: string
  /** As the player would call it: "progress" or "settings". */
  readonly name: string
  readonly version: number
  /** By an earlier version: gives its data as the next version has it, or throws. */
  readonly upgrades?: Readonly<Record<number, (data: unknown) => unknown>>
  readonly schema: z.ZodMiniType<Data>
}

export interface Slot<Data> {
  /** Undefined when nothing usable is stored. */
  load(): Data | undefined
  /** What another tab has stored since this one last loaded or saved, if it has. */
  loadNewer(): Data | undefined
  /** Whether it was stored. */
  save(data: Data): boolean
}

const envelope = z.object({ version: z.int().check(z.gte(1)), data: z.optional(z.unknown()) })

function parse<Data>(text: string, format: SlotFormat<Data>): { data: Data } | { fault: string } {
  try {
    const { version, data } = envelope.parse(JSON.parse(text))
    if (version > format.version) return { fault: `is from a newer version of the game (format ${version})` }
    let current = data
    for (let from = version; from < format.version; from++) current = format.upgrades?.[from](current)
    return { data: format.schema.parse(current) }
  } catch {
    return { fault: 'is damaged' }
  }
}

/**
 * One stored record. Text that this version cannot read is moved to a free key before anything is written, and if it
 * cannot be moved, nothing is. `storage` is a function because merely reading `localStorage` can throw.
 */
export function createSlot<Data>(
  storage: () => SaveStorage,
  format: SlotFormat<Data>,
  report: (message: string) => void,
): Slot<Data> {
  const { key, name, version } = format
  let failing = false
  let known: string | null = null

  function read(store: SaveStorage): Data | undefined {
    const text = store.getItem(key)
    known = text
    if (text === null) return undefined
    const parsed = parse(text, format)
    if ('data' in parsed) return parsed.data
    let copy = 1
    while (store.getItem(`${key}.kept-${copy}`) !== null) copy++
    try {
      store.setItem(`${key}.kept-${copy}`, text)
    } catch (error) {
      if (!failing) report(`The save of your ${name} ${parsed.fault}. It was left as it is.`)
      throw error
    }
    store.removeItem(key)
    report(`The save of your ${name} ${parsed.fault}. It was kept aside in this browser as "${key}.kept-${copy}".`)
    return undefined
  }

  function attempt<Result>(work: (store: SaveStorage) => Result): Result | undefined {
    try {
      const result = work(storage())
      failing = false
      return result
    } catch (error) {
      const cause = (error as Error).name === 'QuotaExceededError' ? 'storage is full' : 'storage is blocked'
      if (!failing) report(`Your ${name} cannot be saved, because this browser's ${cause}. You can play on.`)
      failing = true
      return undefined
    }
  }

  return {
    load: () => attempt(read),
    loadNewer() {
      try {
        return storage().getItem(key) === known ? undefined : attempt(read)
      } catch {
        // The next save says that storage is blocked.
        return undefined
      }
    },
    save(data) {
      attempt((store) => {
        // Another tab may have stored something unreadable since the load.
        read(store)
        const text = JSON.stringify({ version, data })
        store.setItem(key, text)
        known = text
      })
      return !failing
    },
  }
}
