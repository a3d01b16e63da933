import { existsSync } from 'node:fs'
import { posix } from 'node:path'
import { readDocument } from '../../../assets/document.js'
import { FORMAT_VERSION } from '../../../assets/fields.js'
import { printFile } from '../../../assets/json-edit/print.js'
import { rewrite } from '../../../assets/json-edit/rewrite.js'
import { type JsonObject, objectIn, treeOf } from '../../../assets/json-edit/tree.js'
import type { LanguageDefinition } from '../../../assets/pack.js'
import { parseLanguage } from '../../../assets/strings/language-read.js'
import { MAX_LANGUAGE_BYTES, refuseOversize } from '../../../assets/text.js'
import { folded } from '../../../common/names.js'
import { readText } from '../files.js'
import { UsageError } from '../usage.js'
import type { OpenPack } from './open-pack.js'
import { writeBack } from './write-back.js'

/** Where a language is kept: in a file, which need not exist yet, or in the pack. */
export interface LanguageStore {
  /** As the pack spells it. */
  readonly id: string
  readonly file: string
  readonly definition: LanguageDefinition
  /** Changes the language where it is kept, and adds it to the pack. All else in those files stays as it is. */
  edit(change: (language: JsonObject) => void): void
}

const tagOf = (id: string): string => folded(id).replaceAll('_', '-')

export function openLanguage(pack: OpenPack, asked: string): LanguageStore {
  const known = Object.entries(pack.content.languages ?? {}).find(([id]) => tagOf(id) === tagOf(asked))
  if (!known && !/^[\p{L}\p{N}][\p{L}\p{M}\p{N} _-]*$/u.test(asked))
    throw new UsageError(`a language is named by its tag, such as es or pt-BR, found ${JSON.stringify(asked)}`)
  const [id, entry] = known ?? [asked.normalize(), `${asked}.json`]
  if (typeof entry !== 'string') {
    const edit: LanguageStore['edit'] = (change) =>
      editJson(pack.file, (data) => change(tableIn(tableIn(data, 'languages'), id)))
    return { id, file: pack.file, definition: entry, edit }
  }
  const file = pack.pathOf(entry)
  const text = existsSync(file) ? readText(file, file, MAX_LANGUAGE_BYTES) : undefined
  if (text !== undefined) parseLanguage(text, file)
  return {
    id,
    file,
    definition: text === undefined ? {} : (readDocument(text, file, MAX_LANGUAGE_BYTES).data as LanguageDefinition),
    edit(change) {
      editJson(file, change, MAX_LANGUAGE_BYTES)
      if (!known)
        editJson(pack.file, (data) => Object.assign(tableIn(data, 'languages'), { [id]: posix.basename(file) }))
    },
  }
}

/** The table under a key, which the file may spell with its accents apart. */
export function tableIn(owner: JsonObject, key: string): JsonObject {
  const spelt =
    key in owner || key === key.normalize('NFD') ? key : Object.keys(owner).find((each) => each.normalize() === key)
  return objectIn(owner, spelt ?? key)
}

/** Changes a JSON file and keeps its comments and layout, or makes it. */
export function editJson(file: string, change: (data: JsonObject) => void, mostBytes?: number): void {
  const before = existsSync(file) ? readText(file, file, mostBytes) : undefined
  const text = before ?? printFile({ version: FORMAT_VERSION })
  const after = rewrite(text, treeOf(text) as NonNullable<ReturnType<typeof treeOf>>, change)
  refuseOversize(Buffer.byteLength(after), file, mostBytes)
  if (after !== before) writeBack(file, after)
}
