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
    this.#push(owner, key, owner[key])
    owner[key] = value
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
      else (owner as Record<string, unknown>)[entries[at + 1] as string] = entries[at + 2]
    }
  }

  #push(owner: unknown, key: unknown, value: unknown): void {
    this.#entries[this.#length++] = owner
    this.#entries[this.#length++] = key
    this.#entries[this.#length++] = value
  }
}
