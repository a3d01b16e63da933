import * as z from 'zod/mini'
import { keysOf, readStored, type Store } from './storage.js'
import { Versions } from './versions.js'

const draftSchema = z.object({ version: z.literal(1), base: z.nullable(z.string()), text: z.nullable(z.string()) })

/** Unsaved text, null for a file that is to be deleted, with the stamp of the file that it began from. */
export type Draft = Omit<z.infer<typeof draftSchema>, 'version'>

/** Keeps unsaved work in the browser's storage. Any access may throw, when storage is full or refused. */
export class Drafts {
  readonly versions: Versions
  private readonly prefix: string
  /** The text of each draft as this page last read or wrote it. */
  private readonly known = new Map<string, Draft['text'] | undefined>()

  constructor(
    private readonly store: () => Store,
    packId: string,
  ) {
    this.prefix = `cradl-editor/${packId}/draft/`
    this.versions = new Versions(store, packId)
  }

  /** The file that a storage key holds the draft of. */
  pathOf(key: string | null): string | undefined {
    return key?.startsWith(this.prefix) ? key.slice(this.prefix.length) : undefined
  }

  paths(): string[] {
    try {
      return keysOf(this.store()).flatMap((key) => this.pathOf(key) ?? [])
    } catch {
      return []
    }
  }

  read(path: string): Draft | undefined {
    let draft: Draft | undefined
    try {
      draft = readStored(this.store(), this.prefix + path, draftSchema)
    } catch {
      // The browser gives no storage.
    }
    this.known.set(path, draft?.text)
    return draft
  }

  /** Returns false if the draft could not be kept. */
  write(path: string, draft: Draft | undefined): boolean {
    const [known, stored] = [this.known.get(path), this.read(path)?.text]
    // Another tab wrote it, and this one has not followed yet.
    if (stored !== known && stored !== draft?.text) this.versions.keep(path, stored, 'tab')
    do {
      try {
        if (!draft) this.store().removeItem(this.prefix + path)
        else this.store().setItem(this.prefix + path, JSON.stringify({ version: 1, ...draft }))
        this.known.set(path, draft?.text)
        return true
      } catch {
        // Unsaved work matters more than an earlier version.
      }
    } while (draft && this.versions.makeRoom())
    return !draft
  }
}
