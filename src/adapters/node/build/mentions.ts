import { posix } from 'node:path'
import { resolvePath } from '../../../assets/paths.js'
import { mediaKindNamed } from '../../../assets/validate/media-kind.js'

/** Whether a file is meant, by its path. */
export type Wanted = (path: string) => boolean

/** Stands for the ending of a name that is computed whole. */
const ANY_ENDING = '.*'
const ENDING = /\.[a-z\d]{1,10}\b|(?<=\/\*)\.\*/gi
/** What a path can hold, where it stands in code, markup, JSON or a story. */
const PATH_BEFORE = /[^"'`\n\r<>=|\\]*$/
const LONGEST_PATH = 200
/** `${id}` of a template, `{id}` of a story, and `" + id + "`. */
const COMPUTED = /\$\{[^{}]{1,200}\}|\{[^{}"'\n]{1,80}\}|["'`] ?\+[^"'`\n]{1,80}\+ ?["'`]/g
/** A folder whose file is computed whole, and an ending whose name is. */
const OPEN_FOLDER = /(?<=\w\/)(?:\*(?=["'`])|["'`] ?\+)/g
const OPEN_NAME = /\+ ?["'`](?=\.\w+["'`])/g

/** Each run of text that may be the path of a file with such an ending, with `*` for any part that is computed. */
export function mentionsIn(text: string, isEnding: (ending: string) => boolean): Set<string> {
  const found = new Set<string>()
  const general = text.replace(COMPUTED, '*').replace(OPEN_FOLDER, `*${ANY_ENDING}"`).replace(OPEN_NAME, '"*')
  for (const each of new Set([text, general])) {
    for (const { 0: ending, index } of each.matchAll(ENDING)) {
      if (ending !== ANY_ENDING && !isEnding(ending)) continue
      const run = PATH_BEFORE.exec(each.slice(Math.max(0, index - LONGEST_PATH), index))?.[0] + ending
      // A name may hold spaces and brackets, so it may start after any of them.
      for (const start of run.matchAll(/^|(?<=[\s(^])/g)) found.add(run.slice(start.index))
    }
  }
  return found
}

/** `*` stands for any part of one name, and `**` for any folders too. */
function patternOf(glob: string): string {
  const escaped = glob.replace(/[.+?^${}()|[\]\\]/g, '\\$&')
  return escaped.replace(/\*\*\/?|\*+/g, (stars) => (stars === '*' ? '[^/]*' : '.*'))
}

/** The files that any of the patterns names, or that lie in a folder that one does. */
export function matching(globs: Iterable<string>): Wanted {
  const all = [...globs].map((glob) => resolvePath('', glob))
  const exact = new Set(all)
  const patterns = all.filter((glob) => glob.includes('*')).map((glob) => new RegExp(`^${patternOf(glob)}$`))
  const matches: Wanted = (path) =>
    exact.has(path) ||
    patterns.some((pattern) => pattern.test(path)) ||
    (path.includes('/') && matches(posix.dirname(path)))
  return matches
}

/** Those of `files` that a game's code may mean. It can add any base to a path, so the two need only end alike. */
export function mentionedBy(texts: readonly string[], files: readonly string[]): Wanted {
  const endings = new Set(files.map(posix.extname))
  const mentions = new Set(texts.flatMap((text) => [...mentionsIn(text, (ending) => endings.has(ending))]))
  const tails = [...mentions].map((mention) => resolvePath('', mention).replace(/^(\.\.\/|\*\/)+/, ''))
  const endsOf = (path: string): string[] => path.split('/').map((_, at, names) => names.slice(at).join('/'))
  const [whole, ends] = [new Set(tails), new Set(tails.flatMap(endsOf))]
  const patterns = tails
    .filter((tail) => tail.includes('*') && /\w/.test(tail))
    .map((glob): Wanted => {
      const pattern = new RegExp(`(^|/)${patternOf(glob.replace(/\*+/g, '*'))}$`)
      // A whole folder would take its notes and drafts along.
      return (path) => pattern.test(path) && (!glob.endsWith(ANY_ENDING) || mediaKindNamed(path) !== undefined)
    })
  return (path) => ends.has(path) || endsOf(path).some((end) => whole.has(end)) || patterns.some((fits) => fits(path))
}
