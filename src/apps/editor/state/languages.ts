import {
  type Json,
  type JsonObject,
  objectAt,
  objectIn,
  type Path,
  textOr,
  valueAt,
} from '../../../assets/json-edit/tree.js'
import { resolvePath } from '../../../assets/paths.js'
import { changeOf, withMutation } from '../documents/change.js'
import type { Document } from '../documents/document.js'
import type { Change } from '../documents/history.js'
import { documentAt, pack, packDocument, packEntries } from './pack.js'

/** Where a language is kept: in a file of its own, or at a path in the pack. Its paths are relative to that document. */
export interface LanguageHome {
  readonly document: Document
  readonly at: Path
}

/** With no language, it is the pack itself, which has the voices as written. Undefined until its file is open. */
export function homeOf(id: string | null): LanguageHome | undefined {
  if (id === null) return { document: packDocument, at: [] }
  const entry = valueAt(pack.value, ['languages', id])
  if (typeof entry !== 'string') return { document: packDocument, at: ['languages', id] }
  const document = documentAt(resolvePath('', entry))
  return document && { document, at: [] }
}

export function valueIn(home: LanguageHome | undefined, path: Path): Json | undefined {
  return home && valueAt(home.document.data.value, [...home.at, ...path])
}

/** Tables come and go as their values do. */
export function setIn(owner: JsonObject, [step, ...rest]: Path, value: Json | undefined): void {
  if (rest.length > 0) setIn(objectIn(owner, String(step)), rest, value)
  const isEmpty = rest.length > 0 && Object.values(owner[step] as JsonObject).every((other) => other === undefined)
  if (rest.length === 0 || isEmpty) owner[step] = isEmpty ? undefined : value
}

export function changeLanguage({ document, at }: LanguageHome, change: (language: JsonObject) => void): Change {
  return changeOf(document, (data) => change(objectAt(data, at) ?? {}))
}

/** The pack's own, and that of each language whose file is open. */
export function everyHome(): [id: string | null, home: LanguageHome][] {
  return [null, ...packEntries('languages').map(({ id }) => id)].flatMap((id) => {
    const home = homeOf(id)
    return home ? [[id, home]] : []
  })
}

/** One change to each file that holds a language, since several may be in the pack. */
export function changeLanguages(change: (language: JsonObject, id: string | null) => void): Change[] {
  return everyHome()
    .reduce<Change[]>(
      (changes, [id, { document, at }]) =>
        withMutation(changes, document, (data) => change(objectAt(data, at) ?? {}, id)),
      [],
    )
    .filter(({ before, after }) => before !== after)
}

/** A language's own subtitle files, by those that they replace. Both are from the pack. */
export function replacementsIn(id: string | null): Record<string, string> {
  const home = id === null ? undefined : homeOf(id)
  const fromPack = (path: string): string => resolvePath(home?.document.path ?? '', path)
  const files = Object.entries(objectAt(valueIn(home, []), ['files']) ?? {})
  return Object.fromEntries(files.map(([from, to]) => [fromPack(from), fromPack(textOr(to))]))
}
