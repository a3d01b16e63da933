/** How an engine writes to its objects, so that one piece of code serves for showing a value and for keeping it. */
export interface Edits {
  /** True when what is written stays. */
  readonly lasting: boolean
  set<Owner extends object, Key extends keyof Owner>(owner: Owner, key: Key, value: Owner[Key]): void
  /** For a change that writing the old value back would not undo. */
  onUndo(undo: () => void): void
}

export const FOR_GOOD: Edits = {
  lasting: true,
  set(owner, key, value) {
    owner[key] = value
  },
  onUndo() {},
}

/** Edits that are taken back, last first, since two objects may share what was written. */
export class Journal implements Edits {
  readonly lasting = false
  /** Threes of an owner, a key and the old value; or of a function, and two nulls. */
  readonly #entries: unknown[] = []
  #length = 0

  set<Owner extends object, Key extends keyof Owner>(owner: Owner, key: Key, value: Owner[Key]): void {
    this.#push(owner, key, read(owner as Fields, key as string))
    write(owner as Fields, key as string, value)
  }

  onUndo(undo: () => void): void {
    this.#push(undo, null, null)
  }

  undo(): void {
    const entries = this.#entries
    while (this.#length > 0) {
      this.#length -= 3
      const at = this.#length
      const owner = entries[at]
      entries[at] = null
      if (entries[at + 1] === null) (owner as () => void)()
      else write(owner as Fields, entries[at + 1] as string, entries[at + 2])
    }
  }

  #push(owner: unknown, key: unknown, value: unknown): void {
    this.#entries[this.#length++] = owner
    this.#entries[this.#length++] = key
    this.#entries[this.#length++] = value
  }
}

type Fields = Record<string, unknown>

// Engines keep these behind accessors, which V8 reaches several times faster by a fixed name than by a key.
function read(owner: Fields, key: string): unknown {
  if (key === 'x') return owner.x
  if (key === 'y') return owner.y
  if (key === 'rotation') return owner.rotation
  return key === 'alpha' ? owner.alpha : owner[key]
}

function write(owner: Fields, key: string, value: unknown): void {
  if (key === 'x') owner.x = value
  else if (key === 'y') owner.y = value
  else if (key === 'rotation') owner.rotation = value
  else if (key === 'alpha') owner.alpha = value
  else owner[key] = value
}
