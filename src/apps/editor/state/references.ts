import { includedPath } from '../../../adapters/ink/compile.js'
import type { Path } from '../../../assets/json-edit/tree.js'
import { resolvePath } from '../../../assets/paths.js'
import { sameName } from '../../../common/names.js'
import { Document } from '../documents/document.js'
import type { Change } from '../documents/history.js'
import { fits, type Respell, replaceStrings } from '../json/strings.js'
import { relativePath } from '../sequence/file-names.js'
import { filesOfStory, replaceIncludes } from '../story/ink-text.js'
import { type FileKind, kindOfFile, storyRoots } from './catalog.js'
import { documentAt, workspace } from './pack.js'

/** These hold a user's own words and data, or a history of names, which no rename touches. A sheet's `meta` is the exporter's. */
const OPAQUE = ['meta', 'payload', 'text', 'value', 'renamed']

const NAMING_KINDS: readonly FileKind[] = ['pack', 'sequence', 'rig', 'sheet', 'story', 'language']

export function documentsOfKind(...kinds: FileKind[]): Document[] {
  return [...workspace.documents.value.values()].filter(
    ({ path, text }) => text.value !== null && kinds.some((kind) => kind === kindOfFile(path)),
  )
}

export function respelled(document: Document, respell: Respell): Change {
  const [before, tree] = [document.text.value, document.tree.value]
  return { document, before, after: before && tree ? replaceStrings(before, tree, respell) : before }
}

export function retexted(document: Document, change: (text: string) => string): Change {
  const before = document.text.value
  return { document, before, after: before && change(before) }
}

/** Ink finds an included file from the folder of the story's main file, whichever file names it. */
function followInclude(document: Document, from: string, to: string): Change {
  const holds = (root: string): boolean =>
    filesOfStory(root, (path) => documentAt(path)?.text.value ?? '').includes(document.path)
  const roots = storyRoots().filter(holds)
  return retexted(document, (text) =>
    replaceIncludes(text, (written) => {
      const root = (roots.length > 0 ? roots : [document.path]).find((main) =>
        sameName(includedPath(main, written), from),
      )
      return root && relativePath(root, to)
    }),
  )
}

/** The changes that make every open file name `to` in place of `from`. */
export function followFile(from: string, to: string, documents = documentsOfKind(...NAMING_KINDS)): Change[] {
  const changes = documents.map((document) => {
    const kind = kindOfFile(document.path)
    const follow = (written: string): string | undefined =>
      sameName(resolvePath(document.path, written), from) ? relativePath(document.path, to) : undefined
    const isPath = (path: Path, isKey: boolean): boolean =>
      isKey
        ? fits(path, kind === 'language' ? 'files.*' : 'languages.*.files.*')
        : kind === 'sheet'
          ? path[0] === 'meta' || path[0] === 'textures'
          : !path.some((step) => OPAQUE.includes(String(step)))
    return kind === 'story'
      ? followInclude(document, from, to)
      : respelled(document, (text, path, isKey) =>
          text.includes('.') && isPath(path, isKey) ? follow(text) : undefined,
        )
  })
  return changes.filter(({ before, after }) => before !== after)
}

/** The open files that name a file, or that would if they had the texts that `textOf` gives. */
export function usersOf(path: string, textOf?: (document: Document) => string | null | undefined): string[] {
  const documents = documentsOfKind(...NAMING_KINDS).map((document) => {
    const text = textOf?.(document)
    return text === undefined ? document : new Document(document.path, { text, stamp: null })
  })
  return followFile(path, `${path}~`, documents).map(({ document }) => document.path)
}
