import { decodeHTML } from 'entities/decode'
import { parseMarkup } from '../../common/markup.js'

/** What one voice says in a cue, in CRADL's markup. */
export interface Said {
  readonly speaker?: string
  readonly text: string
}

const TAG = /(<(?:\/?[a-z]|\d+:\d)[^<>]*>)/i
const PARTS = /^<(\/?)([\w:-]+)[^\s>=]*(?:\s+([^>]*))?/
const SHARED = ['b', 'i', 'ruby', 'rt', 'rp']
/** Styles that a subtitle cannot show, and the times of karaoke. */
const DROPPED = /^(c|u|s|lang|font|span|\d[\d:]*)$/
const FONT_COLOR = /color\s*=\s*["']?(#[\da-f]{6}|#[\da-f]{3}|[a-z]+)\b/i

/** Splits a cue's text by voice. A tag that the formats do not have, such as `<wave>` or `<sighs>`, stays as it is. */
export function readCueText(written: string): Said[] {
  const said: Said[] = []
  let speaker = ''
  let text = ''
  /** Each open tag's name, and what closes it in the markup. */
  const open: [name: string, closer: string][] = []

  function close(count: number): void {
    for (const [, closer] of open.splice(open.length - count).reverse()) text += closer
  }

  function endVoice(next: string): void {
    close(open.length)
    // A dash that only leads to a voice is no line of its own.
    const words = parseMarkup(text).text
    if (words.trim() && !(next && /^[\s–—-]*$/.test(words)))
      said.push({ ...(speaker && { speaker }), text: text.trim() })
    speaker = decodeHTML(next).trim().replace(/\s+/g, ' ').normalize()
    text = ''
  }

  function take(tag: string): void {
    const [, closes, spelt, rest = ''] = PARTS.exec(tag) as RegExpExecArray
    const name = spelt.toLowerCase()
    const color = name === 'font' && FONT_COLOR.exec(rest)?.[1]
    const opener = open.findLastIndex(([other]) => other === name)
    if (name === 'v') endVoice(closes ? '' : rest)
    else if (name === 'br') text += '\n'
    else if (tag.startsWith('<ruby=')) begin(name, tag, '</ruby>')
    else if (!SHARED.includes(name) && !DROPPED.test(name)) text += tag
    else if (closes) close(opener < 0 ? 0 : open.length - opener)
    else if (SHARED.includes(name)) begin(name, `<${name}>`, `</${name}>`)
    else if (name === 'font') begin(name, color ? `<color=${color}>` : '', color ? '</color>' : '')
  }

  function begin(name: string, opener: string, closer: string): void {
    text += opener
    open.push([name, closer])
  }

  written.split(TAG).forEach((part, index) => {
    if (index % 2 === 1) take(part)
    else text += asText(decodeHTML(part))
  })
  endVoice('')
  return joinSameVoice(said)
}

/** An escaped tag is meant to be seen, and a word joiner keeps it from being read as markup. */
function asText(text: string): string {
  return text.includes('<') && parseMarkup(text).text !== text ? text.replaceAll('<', '<\u2060') : text
}

function joinSameVoice(said: readonly Said[]): Said[] {
  const joined: Said[] = []
  for (const { speaker, text } of said) {
    const last = joined.at(-1)
    const whole = last && last.speaker === speaker ? `${joined.pop()?.text}\n${text}` : text
    joined.push({ ...(speaker && { speaker }), text: whole.replace(/[ \t]*\n\s*/g, '\n') })
  }
  return joined
}
