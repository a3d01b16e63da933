import { sameName } from '../../../common/names.js'

/** What the editor reads and changes in ink source. It goes by lines, so it works on a story that does not compile. */

export interface StoryLine {
  readonly id?: string
  readonly text: string
  /** Where an `id` tag would go. */
  readonly offset: number
}

const LINE = /[^\r\n]+/g
const INCLUDE = /^(\uFEFF?[ \t]*INCLUDE[ \t]+)([^\r\n]*\S)/gm
/** The marks of a choice or a gather, and a label or conditions, that may come before a line's words. */
const LEAD = String.raw`^\uFEFF?[ \t]*(?:[*+-][ \t]*)*(?:(?:\(\w+\)|\{[^{}]*\}|\[[^\]]*\])[ \t]*)*`

const same = (a: string, b: string): boolean => sameName(a.trim(), b)

export function includesIn(text: string): string[] {
  return Array.from(text.matchAll(INCLUDE), (match) => match[2])
}

export function replaceIncludes(text: string, replace: (file: string) => string): string {
  return text.replace(INCLUDE, (_, lead: string, file: string) => lead + replace(file))
}

/** Knots, and stitches as `knot.stitch`. */
export function knotsIn(text: string): string[] {
  let knot = ''
  return Array.from(text.matchAll(/^\uFEFF?[ \t]*(=+)[ \t]*(function[ \t]+)?([\p{L}\p{N}_]+)/gmu)).flatMap(
    ([, marks, isFunction, name]) => {
      if (marks.length > 1) knot = name
      return isFunction ? [] : marks.length > 1 ? name : `${knot}.${name}`
    },
  )
}

const COMMENTS = /\/\*.*?\*\/|\/\/[^\r\n]*/gs
const NOT_SPOKEN = /^\s*([=~#}]|(INCLUDE|VAR|CONST|LIST|EXTERNAL|TODO)\b)/
/** Words alone, after a gather or none, or a choice whose words are all in its brackets. A tag after them is theirs. */
const PLAIN =
  /^(\s*(?:-\s+)*(?![\s*+(-])[^{}[\]|<>\\]*[^{}[\]|<>\\\s])\s*$|^(\s*(?:[*+]\s*)+\[[^{}[\]|<>\\]+)\]\s*(?:->.*)?$/

/** The lines that have an `id` tag, and those that are plain enough to be given one. */
export function linesIn(text: string): StoryLine[] {
  let depth = 0
  const code = text.replace(COMMENTS, (comment) => comment.replace(/[^\r\n]/g, ' '))
  return Array.from(code.matchAll(LINE)).flatMap(({ 0: line, index }) => {
    // Between braces, a line may be a condition, or one of several alternatives.
    const nested = depth > 0
    depth += line.split('{').length - line.split('}').length
    const id = /#\s*id\s*:([^#\]]*)/.exec(line)?.[1].trim() || undefined
    const [, words, choice] = (!nested && !NOT_SPOKEN.test(line) && PLAIN.exec(line)) || []
    const shown = line.replace(/^[\s*+-]*|#[^#\]]*|[[\]]|->.*/g, '').trim()
    return (id ?? words ?? choice) && shown ? { id, text: shown, offset: index + (words ?? choice ?? '').length } : []
  })
}

export function withId(text: string, { offset }: Pick<StoryLine, 'offset'>, id: string): string {
  // An unfinished sentence may be glued to a later line, and a space before the tag would then show.
  const space = /^[^#]*[\p{L}\p{N}]$/u.test(text.slice(text.lastIndexOf('\n', offset - 1) + 1, offset)) ? '' : ' '
  return `${text.slice(0, offset)}${space}# id: ${id}${text.slice(offset)}`
}

/** Gives a tag such as `# play: door` another value, or with null takes the tag away. */
export function replaceTag(text: string, name: string, from: string, to: string | null): string {
  const tag = new RegExp(
    String.raw`([ \t]*#[ \t]*${name}[ \t]*:[ \t]*)([^#\]\r\n]*?)(?=[ \t]*(?:[#\]\r\n]|//|->|$))`,
    'g',
  )
  return text.replace(tag, (whole, lead: string, value: string) =>
    !same(value, from) ? whole : to === null ? '' : lead + to,
  )
}

export function renameSpeakerIn(text: string, from: string, to: string): string {
  const opening = new RegExp(String.raw`(${LEAD})([^:：\r\n]*[^:：\s])(?=[ \t]*[:：])`)
  const renamed = text.replace(LINE, (line) =>
    line.replace(opening, (whole, lead: string, name: string) => (same(name, from) ? lead + to : whole)),
  )
  return replaceTag(renamed, 'speaker', from, to)
}
