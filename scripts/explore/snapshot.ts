/** Fields whose contents never change, or are worked out afresh from the rest on every tick. */
const SHARED = new Set<PropertyKey>([
  ...['cradl', 'content', 'settings', 'map', 'binding', 'script', 'scripts', 'sequence', 'pose', 'values'],
  ...['options', 'befall', 'compiler', 'installed', 'game', 'around', 'component', 'onRemove', 'definition'],
  ...['builtIn', 'holds', 'engine', 'story', 'handle', 'playback', 'from', 'host', 'picture', 'poses'],
  ...['listeners', 'taps', 'cleanUps', 'componentMap', 'queriesHashMap', 'allComponents', 'generations'],
  ...['masks', 'notMasks', 'orMasks', 'hasMasks', 'orComponents', 'notComponents', 'queues'],
  ...['addObservable', 'removeObservable'],
])

/** What directions keep of an actor. Unlike any other object, these gain and lose fields. */
const RECORDS = ['values', 'owners', 'handed']

type Fields = Record<PropertyKey, unknown>

/**
 * Remembers everything reachable from a root, and puts it back in place, which is far quicker than replaying a game.
 * The search checks each restored state against a replay, so a field missed here cannot go unnoticed.
 */
export class Snapshot {
  private readonly arrays: [live: unknown[], saved: unknown[]][] = []
  private readonly sets: [live: Set<unknown>, saved: unknown[]][] = []
  private readonly maps: [live: Map<unknown, unknown>, saved: [unknown, unknown][]][] = []
  private readonly objects: [live: Fields, saved: Fields][] = []
  private readonly records: [live: Fields, saved: Fields][] = []

  constructor(root: object) {
    this.save(root, new Set())
  }

  restore(): void {
    for (const [live, saved] of this.arrays) {
      if (live.length !== saved.length) live.length = saved.length
      for (let index = 0; index < saved.length; index++) if (live[index] !== saved[index]) live[index] = saved[index]
    }
    for (const [live, saved] of this.sets) {
      if (holdsInOrder(live, saved)) continue
      live.clear()
      for (const item of saved) live.add(item)
    }
    for (const [live, saved] of this.maps) {
      if (live.size === saved.length && saved.every(([key, value]) => live.get(key) === value)) continue
      live.clear()
      for (const [key, value] of saved) live.set(key, value)
    }
    for (const [live, saved] of this.objects) Object.assign(live, saved)
    for (const [live, saved] of this.records) {
      for (const key in live) delete live[key]
      Object.assign(live, saved)
    }
  }

  private save(value: unknown, met: Set<object>): void {
    if (typeof value !== 'object' || value === null || met.has(value) || 'createPose' in value) return
    met.add(value)
    for (const child of this.remember(value)) this.save(child, met)
  }

  /** Saves one object's own contents, and returns those to be saved in turn. */
  private remember(value: object): Iterable<unknown> {
    if (Array.isArray(value)) this.arrays.push([value, [...value]])
    else if (value instanceof Set) this.sets.push([value, [...value]])
    else if (value instanceof Map) this.maps.push([value, [...value]])
    else if (value instanceof AbortController) return this.rememberSignal(value.signal as unknown as Fields)
    else return this.rememberFields(value as Fields)
    return value.values()
  }

  /** Node keeps whether it is aborted under a symbol. */
  private rememberSignal(live: Fields): [] {
    this.objects.push([live, Object.fromEntries(Object.getOwnPropertySymbols(live).map((key) => [key, live[key]]))])
    return []
  }

  private rememberFields(live: Fields): unknown[] {
    const fields = Object.getOwnPropertyDescriptors(live) as Record<PropertyKey, PropertyDescriptor>
    const keys = Reflect.ownKeys(fields).filter((key) => !fields[key].get && typeof live[key] !== 'function')
    // A bitECS sparse set or query keeps the same members for good.
    const changing = 'reset' in live ? [] : keys.filter((key) => typeof key === 'string' && fields[key].writable)
    if (changing.length > 0) this.objects.push([live, Object.fromEntries(changing.map((key) => [key, live[key]]))])
    if ('handed' in live)
      for (const key of RECORDS) this.records.push([live[key] as Fields, { ...(live[key] as Fields) }])
    return keys.filter((key) => !SHARED.has(key)).map((key) => live[key])
  }
}

function holdsInOrder(live: Set<unknown>, saved: unknown[]): boolean {
  if (live.size !== saved.length) return false
  let index = 0
  for (const item of live) if (item !== saved[index++]) return false
  return true
}
