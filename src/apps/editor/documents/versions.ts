import { signal } from '@preact/signals'
import * as z from 'zod/mini'
import { keysOf, readStored, type Store } from './storage.js'

/** Why a text was kept. */
const CAUSES = ['undo', 'restore', 'delete', 'save', 'disk', 'tab', 'conflict'] as const
export type Cause = (typeof CAUSES)[number]

const versionSchema = z.object({
  version: z.literal(1),
  path: z.string(),
  text: z.string(),
  cause: z.enum(CAUSES),
  time: z.number(),
})

export type Version = Omit<z.infer<typeof versionSchema>, 'version'>

/** Browsers store about five million characters for an origin, and drafts need the rest. */
const MAX_CHARACTERS = 2_000_000
const MAX_VERSIONS = 300
const VERSION_KEY = /^cradl-editor\/[^/]+\/version\//

/** The oldest go first, but a text that lost to another author's outlasts any that its own author replaced. */
function byWorth([, a]: [string, Version], [, b]: [string, Version]): number {
  const contested = ({ cause }: Version): number => Number(cause === 'conflict' || cause === 'tab')
  return contested(a) - contested(b) || a.time - b.time
}

/** Every text that was replaced by anything but an edit, kept in the browser's storage, or else until the page goes. */
export class Versions {
  private readonly prefix: string
  private readonly unstored = new Map<string, Version>()
  private parsed = new Map<string, Version | undefined>()
  /** Changes whenever this page keeps one. */
  private readonly lastTime = signal(0)

  constructor(
    private readonly store: () => Store,
    packId: string,
  ) {
    this.prefix = `cradl-editor/${packId}/version/`
  }

  /** Newest first. */
  list(): Version[] {
    void this.lastTime.value
    return this.own()
      .map(([, version]) => version)
      .sort((a, b) => b.time - a.time)
  }

  keep(path: string, text: string | null | undefined, cause: Cause): void {
    if (!text) return
    const twin = this.own().find(([, other]) => other.path === path && other.text === text)
    const time = Math.max(Date.now(), this.lastTime.peek() + 1)
    const key = twin?.[0] ?? `${this.prefix}${time}/${Math.random().toString(36).slice(2)}`
    const version = { path, text, time, cause: twin?.[1].cause === 'conflict' ? twin[1].cause : cause }
    try {
      this.store().setItem(key, JSON.stringify({ version: 1, ...version }))
      this.unstored.delete(key)
      this.parsed.set(key, version)
    } catch {
      this.unstored.set(key, version)
    }
    const others = this.all().filter(([other]) => other !== key)
    let size = others.reduce((sum, [, other]) => sum + other.text.length, text.length)
    others.sort(byWorth).forEach(([other, { text }], index) => {
      if (size <= MAX_CHARACTERS && others.length - index < MAX_VERSIONS) return
      size -= text.length
      if (!this.unstored.delete(other)) this.store().removeItem(other)
    })
    this.lastTime.value = time
  }

  /** Takes one version out of storage, to make room for a draft. False if there is none. */
  makeRoom(): boolean {
    const [entry] = this.stored().sort(byWorth)
    if (!entry) return false
    this.store().removeItem(entry[0])
    this.unstored.set(...entry)
    return true
  }

  private own(): [string, Version][] {
    return this.all().filter(([key]) => key.startsWith(this.prefix))
  }

  private all(): [string, Version][] {
    return [...new Map([...this.stored(), ...this.unstored])]
  }

  /** Those of every pack, since all share the origin's room. */
  private stored(): [string, Version][] {
    try {
      const store = this.store()
      // The list is drawn at every keystroke. A key's text never changes, so each is parsed once.
      const keys = keysOf(store).filter((key) => VERSION_KEY.test(key))
      this.parsed = new Map(keys.map((key) => [key, this.parsed.get(key) ?? readStored(store, key, versionSchema)]))
      return [...this.parsed].filter((entry): entry is [string, Version] => entry[1] !== undefined)
    } catch {
      return []
    }
  }
}
