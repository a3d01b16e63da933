import { computed, signal } from '@preact/signals'
import type { DiskFile } from '../../../adapters/node/edit/protocol.js'
import { dataOf, isObject, type JsonObject, treeOf } from '../../../assets/json-edit/tree.js'

/** One open file. Its text is the only truth: everything else is derived from it. */
export class Document {
  /** The file that the edits began from. */
  readonly base = signal<DiskFile>({ text: null, stamp: null })
  /** Null while there is no such file. */
  readonly text = signal<string | null>(null)
  /** What is on disk instead of `base`, when it changed under unsaved edits. */
  readonly conflict = signal<DiskFile | null>(null)

  readonly dirty = computed(() => this.text.value !== this.base.value.text || this.conflict.value !== null)
  readonly tree = computed(() => treeOf(this.text.value ?? ''))
  /** What a drag under way would make of the data. The text follows when the drag ends. */
  readonly preview = signal<JsonObject | null>(null)
  /** The text's own data, for whatever need not follow a drag. */
  readonly parsed = computed((): JsonObject | undefined => {
    const data = this.tree.value && dataOf(this.tree.value)
    return isObject(data) ? data : undefined
  })
  /** For reading only. Undefined while the text is not a JSON object. */
  readonly data = computed((): JsonObject | undefined => this.preview.value ?? this.parsed.value)

  constructor(
    readonly path: string,
    disk: DiskFile,
  ) {
    this.base.value = disk
    this.text.value = disk.text
  }
}
