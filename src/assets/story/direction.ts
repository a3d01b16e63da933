import type { DirectionCall, StoryLine } from './port.js'

const MARKS = '>>>'
/** Stands for a character that the story printed, which can be no mark of the writer's. */
const PRINTED = '\ue000'
/** A word processor curls its quotes. */
const TOKEN = /(?:"[^"]*"|[“„][^“”]*[“”]|'[^']*'(?!\S)|\S)+/g

/** The line's text with all that a variable or a function printed blanked out. */
function writtenPartOf({ text, printed = [] }: StoryLine): string {
  return printed.reduce((own, [start, end]) => own.slice(0, start) + PRINTED.repeat(end - start) + own.slice(end), text)
}

/** What a line tells the stage to do, all at once. Undefined for a line that is to be shown. */
export function directionsIn(line: StoryLine): readonly DirectionCall[] | undefined {
  if (line.directions || !line.text.includes(MARKS)) return line.directions
  const written = writtenPartOf(line).trimEnd()
  if (!written.trimStart().startsWith(MARKS)) return undefined
  const background = written.endsWith('&')
  const start = written.indexOf(MARKS) + MARKS.length
  const tokens = written.slice(start, background ? -1 : undefined).matchAll(TOKEN)
  const words = Array.from(tokens, ({ 0: token, index }) =>
    wordOf(token, line.text.substr(start + index, token.length)),
  )
  const [name = '', ...args] = words.flatMap(([key, value]) => (key === undefined ? value : []))
  const named = Object.fromEntries(words.filter(([key]) => key !== undefined))
  return [{ name: name.replace(/:$/, '').toLowerCase(), args, named, background }]
}

/** Reads the marks from `written`, and takes the characters from `text`. */
function wordOf(written: string, text: string): [key: string | undefined, value: string] {
  const start = /^[^"'“„=]+=/.exec(written)?.[0].length ?? 0
  const isQuoted = /^(["“„].*["“”]|'.*')$/.test(written.slice(start))
  return [start > 0 ? text.slice(0, start - 1) : undefined, isQuoted ? text.slice(start + 1, -1) : text.slice(start)]
}
