import { type MarkupOptions, parseMarkup } from '../../common/markup.js'
import type { Fault } from '../fault.js'
import { didYouMean, nearest } from '../nearest.js'
import { isSlip } from '../slips.js'
import { directionsIn } from './direction.js'
import type { OutlineLine, StoryOutline, StoryTag } from './port.js'
import { parseTag, speakerNamed, splitAtColon } from './tags.js'

/** The tags that CRADL acts on, each with an example of its value if it needs one. Any other is the game's own. */
const TAGS: ReadonlyMap<string, string | null> = new Map(
  Object.entries({
    id: 'greeting',
    speaker: 'Mara',
    cue: 'open',
    mood: 'happy',
    play: 'lift',
    timer: '5',
    bubble: null,
    box: null,
    locked: null,
  }),
)

/** Two marks, three that are spaced, or the wide ones of a CJK keyboard, before what may be a direction's name. */
const NEAR_DIRECTION = /^(>>|[>＞]( ?[>＞]){2})\s*[a-z]/

export interface Cast {
  readonly speakers: readonly string[]
  /** What the pack's portraits can act, in lower case. */
  readonly moods: readonly string[]
  readonly styles: MarkupOptions['styles']
}

/** The tags, speakers and markup that would do nothing, where the writer surely meant something. */
export function slipsIn({ tags, lines = [] }: StoryOutline, cast: Cast): Fault[] {
  // Markup that one line opens may be closed by whichever line joins it.
  const leftOpen = lines.some(({ text, glue, divert }) => (glue || divert) && /<\p{L}/u.test(text))
  return [
    ...speakingActors(lines, cast),
    ...tags.flatMap((tag) => tagSlips(tag, cast).map((cause) => ({ ...tag.position, cause }))),
    ...lines.flatMap((line) => lineSlips(line, cast, leftOpen).map((cause) => ({ ...line.position, cause }))),
  ]
}

/** Any text may have a colon in it, but one after the name of someone whom the story directs was meant for a speaker. */
function speakingActors(lines: readonly OutlineLine[], { speakers }: Cast): Fault[] {
  const actors = new Set(lines.flatMap((line) => directionsIn(line)?.map(({ args }) => args[0]) ?? []))
  return lines.flatMap((line) => {
    const [name, rest] = splitAtColon(line.text)
    if (!rest || line.choice || speakerNamed(name, speakers) || !actors.delete(name)) return []
    const cause = `the pack has no speaker "${name}", so the name shows as part of the line. Add "${name}": {} to its "speakers"`
    return { ...line.position, cause }
  })
}

function tagSlips({ text, computed }: StoryTag, { speakers, moods }: Cast): string[] {
  const { name, value } = parseTag(text)
  const written = `# ${text.trim()}`
  if (!TAGS.has(name)) {
    const meant = meantBy(text)
    return meant ? [`the tag "${written}" does nothing. Did you mean "# ${meant}"?`] : []
  }
  if (computed) return []
  if (!value) return TAGS.get(name) ? [`the tag "${written}" needs a value, as in "# ${name}: ${TAGS.get(name)}"`] : []
  if (name === 'timer' && !(Number(value) > 0)) return [`the tag "${written}" needs seconds, as in "# timer: 5"`]
  if (name === 'speaker') return speakerSlips(value, speakers)
  if (name !== 'mood' || moods.length === 0 || moods.includes(value.toLowerCase())) return []
  return [`no portrait of the pack has the mood "${value}"${didYouMean(value, moods)}`]
}

/** The tag that one of no known name is a slip for: one that lacks its colon, or has a letter wrong. */
function meantBy(tag: string): string | undefined {
  const [before, after] = splitAtColon(tag)
  const [, word, rest = after] = /^([^\s=]*)(?:[\s=]+(.*))?$/s.exec(before) as (string | undefined)[]
  const name = word?.toLowerCase() ?? ''
  if (TAGS.has(name)) return after === undefined ? `${name}: ${rest}` : undefined
  // A game's own short tags are often one letter from ours, as "vid" and "time" are.
  const close = nearest(name, TAGS.keys(), 1)
  if (!close || before !== word || (close[0] !== name[0] && close[0] !== name[1]) || name.endsWith(close))
    return undefined
  if (close === 'timer' && !(Number(rest) > 0)) return undefined
  if (TAGS.get(close)) return rest === undefined ? undefined : `${close}: ${rest}`
  return close.length > 3 ? close : undefined
}

function speakerSlips(name: string, speakers: readonly string[]): string[] {
  if (speakerNamed(name, speakers) || !isSlip(name, nearest(name, speakers, 1))) return []
  return [`the pack has no speaker ${JSON.stringify(name)}${didYouMean(name, speakers)}`]
}

function lineSlips(line: OutlineLine, { speakers, styles }: Cast, leftOpen: boolean): string[] {
  const { text, printed, choice, glue, divert, varies } = line
  if (text.startsWith('>>>')) return []
  if (!choice && NEAR_DIRECTION.test(text)) return ['this line shows as text. A direction begins with ">>>"']
  const [prefix, rest] = splitAtColon(text)
  const isKnown = !glue && !divert && !varies && !/<[^<>]*\{/.test(text)
  const markup = isKnown ? parseMarkup(text, { styles, printed }).faults : []
  return [
    ...(rest === undefined || choice ? [] : speakerSlips(prefix, speakers)),
    ...markup.filter((fault) => !(leftOpen && fault.startsWith('</'))).map((fault) => `its markup is broken: ${fault}`),
  ]
}
