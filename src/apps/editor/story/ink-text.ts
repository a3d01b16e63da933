import { sameName } from '../../../common/names.js'

/** What the editor reads and changes in ink source. It goes by lines, so it works on a story that does not compile. */

const LINE = /[^\r\n]+/g
const INCLUDE = /^(\uFEFF?[ \t]*INCLUDE[ \t]+)([^\r\n]*\S)/gm
/** The marks of a choice or a gather, and a label or conditions, that may come before a line's words. */
const LEAD = String.raw`^\uFEFF?[ \t]*(?:[*+-][ \t]*)*(?:(?:\(\w+\)|\{[^{}]*\}|\[[^\]]*\])[ \t]*)*`

/** What opens a branch of a condition or an alternative, on the line of its words. */
const BRANCH = String.raw`(?:(?<=-[ \t]*)[^:{}]+:|\{[^:{}|]+:|\{[&!~]|\{[^{}]*\|)[ \t]*`

const same = (a: string, b: string): boolean => sameName(a.trim(), b)
const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')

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

/** Gives a tag such as `# play: door` another value, or with null takes the tag away. */
export function replaceTag(text: string, name: string, from: string, to: string | null): string {
  const tag = new RegExp(
    String.raw`([ \t]*#[ \t]*${name}[ \t]*:[ \t]*)([^#\]\r\n]*?)(?=[ \t]*(?:[#\]\r\n]|//|->|$))`,
    'gi',
  )
  return text.replace(tag, (whole, lead: string, value: string) =>
    !same(value, from) ? whole : to === null ? '' : lead + to,
  )
}

export function renameSpeakerIn(text: string, from: string, to: string): string {
  const name = from.normalize('NFD') === from ? escaped(from) : `${escaped(from)}|${escaped(from.normalize('NFD'))}`
  const opening = new RegExp(String.raw`(?<=${LEAD}(?:${BRANCH})?)(?:${name})(?=[ \t]*[:：])`, 'giu')
  const renamed = text.replace(LINE, (line) => line.replace(opening, () => to))
  return replaceTag(renamed, 'speaker', from, to)
}
