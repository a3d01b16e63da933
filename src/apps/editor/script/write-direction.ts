import { SourceFile } from '../../../adapters/ink/source-file.js'
import type { DirectionCall } from '../../../assets/story/port.js'
import { callOf } from './calls.js'

/** A direction to write. An option that is undefined is taken off one that it replaces. */
export interface Written {
  readonly name: string
  readonly args: readonly string[]
  readonly named?: Readonly<Record<string, string | undefined>>
  /** For a new direction alone. */
  readonly defaults?: Readonly<Record<string, string>>
}

export interface Writing {
  readonly text: string
  /** The line for the caret, from 1. */
  readonly caret: number
}

const CHOICE_MARKS = /^\s*([*+]\s*)+/
/** A gather's dashes and label, or a branch's dash. */
const DASHES = /^\s*(-(?!>)\s*)+(\([^)]*\)\s*)?/
const CONDITION = /^[^:]*:\s*/
const LOGIC = /^\s*(=|~|\}|\{[^}]*$|(VAR|CONST|LIST|EXTERNAL|INCLUDE|TODO)\b)/
const DIVERT = /\s*->.*/
const TUNNEL = /->.*\w\s*->\s*$/

function asWord(word: string): string {
  const escaped = word.replace(/[\\{}|#[\]]|(?<=\/)[/*]|-(?=>)|<(?=[->])/g, '\\$&')
  return /[\s=]|&$/.test(word) ? `"${escaped}"` : escaped
}

/** As it would stand after its `>>>`. */
export function spell({ name, args, named = {} }: Written, background = false): string {
  const options = Object.entries(named).flatMap(([key, value]) =>
    value === undefined ? [] : `${key}=${asWord(value)}`,
  )
  return [name, ...args.map(asWord), ...options, ...(background ? ['&'] : [])].join(' ')
}

/** The same direction, for the camera or for the same actor. */
function sharesSubject(old: DirectionCall, { name, args }: Written): boolean {
  return old.name === name && (name === 'camera' || old.args[0] === args[0])
}

/**
 * Writes a direction where it acts at the caret: in place of one there that has the same subject, above a spoken line
 * or a divert, and otherwise below. `text` has LF line ends. `shownAt` gives the words that a line shows, if any.
 */
export function writeDirection(
  text: string,
  caret: number,
  written: Written,
  shownAt: (line: number) => string | undefined,
): Writing {
  const lines = text.split('\n')
  // With comments blanked, and with what braces and brackets hold hidden, so that only a line's own marks are seen.
  const code = new SourceFile(text).code.replaceAll('\0', ' ').split('\n')
  const bare = code.map((line) => line.replace(/\\.|\{.*\}|\[.*\]/g, (held) => '_'.repeat(held.length)))
  const fresh = `>>> ${spell({ ...written, named: { ...written.defaults, ...written.named } })}`
  const splice = (index: number, count: number, added: readonly string[], caretAt: number): Writing => ({
    text: lines.toSpliced(index, count, ...added).join('\n'),
    caret: caretAt + 1,
  })

  /** What opens a gather or a branch, before the line's own words. A speaker's colon is among those. */
  function leadOf(index: number): string {
    const dashes = DASHES.exec(code[index])?.[0]
    if (dashes === undefined) return /^\s*/.exec(code[index])?.[0] ?? ''
    const [condition = ''] = CONDITION.exec(bare[index].slice(dashes.length)) ?? []
    const shown = shownAt(index + 1) ?? ''
    const isSpoken = shown.split(':').length >= bare[index].replace(/#.*/, '').split(':').length
    return code[index].slice(0, dashes.length + (isSpoken ? 0 : condition.length))
  }

  /** For a line that goes on from this one. */
  function indentAfter(index: number): string {
    const marks = CHOICE_MARKS.exec(code[index] ?? '')?.[0] ?? DASHES.exec(code[index] ?? '')?.[0].replace(/\(.*/, '')
    const own = /^\s*/.exec(lines[index] ?? '')?.[0] ?? ''
    if (marks === undefined) return /^\s*\{[^}]*$/.test(code[index] ?? '') ? `${own}  ` : own
    const isGather = DASHES.test(code[index]) && !leadOf(index).includes(':') && own === ''
    return isGather ? '' : marks.trimEnd().replace(/\S/g, ' ').concat(' ')
  }

  function replaced(index: number): string | undefined {
    const lead = leadOf(index).length
    const words = code[index].slice(lead).replace(/#.*/, '').trimEnd()
    const old = /[{\\]|->/.test(words) ? undefined : callOf({ text: words, tags: [] })
    if (!old || !sharesSubject(old, written)) return undefined
    const named = { ...old.named, ...written.named }
    const spelt = spell({ ...written, named }, old.background)
    return `${lines[index].slice(0, lead)}>>> ${spelt}${lines[index].slice(lead + words.length)}`
  }

  const leaves = (index: number): boolean => DIVERT.test(bare[index] ?? '') && !TUNNEL.test(bare[index])
  let at = Math.min(caret, lines.length) - 1
  if (code[at].trim() === '') {
    const above = code.findLastIndex((line, index) => index < at && line.trim() !== '')
    const isEmpty = lines[at].trim() === ''
    const index = isEmpty ? at : at + 1
    if (!leaves(above)) return splice(index, Number(isEmpty), [indentAfter(above) + fresh], index)
    at = above
  }

  const lead = leadOf(at)
  const rest = code[at].slice(lead.length)
  const own = replaced(at)
  if (own !== undefined) return splice(at, 1, [own], at)
  const indent = indentAfter(at)
  if (CHOICE_MARKS.test(code[at])) {
    const cut = DIVERT.exec(bare[at])?.index ?? lines[at].length
    const divert = lines[at].slice(cut).trim()
    return splice(at, 1, [lines[at].slice(0, cut), indent + fresh, ...(divert ? [indent + divert] : [])], at + 1)
  }
  if (!leaves(at) && (rest.trim() === '' || rest.startsWith('>>>') || LOGIC.test(rest)))
    return splice(at + 1, 0, [indent + fresh], at + 1)

  // A spoken line stays on show, with the actor where it was dropped.
  const over = lead.trim() === '' && at > 0 ? replaced(at - 1) : undefined
  if (over !== undefined) return splice(at - 1, 1, [over], at)
  const below = (lead.trim() === '' ? lead : indent) + lines[at].slice(lead.length)
  return splice(at, 1, [lines[at].slice(0, lead.length) + fresh, below], at + 1)
}
