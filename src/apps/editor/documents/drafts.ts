import * as z from 'zod/mini'

const draftSchema = z.object({ version: z.literal(1), base: z.nullable(z.string()), text: z.string() })

/** Unsaved text, with the stamp of the file that it began from. */
export type Draft = Omit<z.infer<typeof draftSchema>, 'version'>

type Store = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>

/** Keeps unsaved work in the browser's storage. Any access may throw, when storage is full or refused. */
export class Drafts {
  private readonly prefix: string

  constructor(
    private readonly store: () => Store,
    packId: string,
  ) {
    this.prefix = `cradl-editor/${packId}/draft/`
  }

  /** The file that a storage key holds the draft of. */
  pathOf(key: string | null): string | undefined {
    return key?.startsWith(this.prefix) ? key.slice(this.prefix.length) : undefined
  }

  paths(): string[] {
    try {
      const store = this.store()
      return Array.from({ length: store.length }, (_, index) => this.pathOf(store.key(index)) ?? []).flat()
    } catch {
      return []
    }
  }

  read(path: string): Draft | undefined {
    try {
      return draftSchema.safeParse(JSON.parse(this.store().getItem(this.prefix + path) ?? 'null')).data
    } catch {
      return undefined
    }
  }

  /** Returns false if the draft could not be kept. */
  write(path: string, draft: Draft | undefined): boolean {
    try {
      if (!draft) this.store().removeItem(this.prefix + path)
      else this.store().setItem(this.prefix + path, JSON.stringify({ version: 1, ...draft }))
      return true
    } catch {
      return !draft
    }
  }
}
