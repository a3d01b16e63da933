import { parseTag } from '../../../assets/story/tags.js'
import { fingerprint } from '../../../assets/strings/fingerprint.js'
import { DIRECTION, type Effect, type Part, STATEMENT } from './part.js'

const ACTING_TAGS = ['cue', 'play']

/** What a line, a statement or a choice is made of. */
export interface Makings {
  readonly words: string
  readonly code: string
  /** The functions that it calls, and the variable that it sets. */
  readonly names: readonly string[]
  readonly calls: boolean
  readonly readsTemps: boolean
  /** `sure` is false for one that is under a condition. */
  readonly tags: readonly { readonly text: string; readonly sure: boolean }[]
}

/** Each tag that acts is an effect of its own, and all else that the part does is one more. */
export function effectsOf(part: Part, { words, code, names, calls, readsTemps, tags }: Makings): Effect[] {
  const effects = tags.flatMap(({ text, sure }): Effect[] => {
    const { name, value } = parseTag(text)
    if (!value || !ACTING_TAGS.includes(name)) return []
    const deed = fingerprint(`${name}:${value}`)
    return [{ part, deed, verb: deed, tag: text, apart: sure && !text.includes('{}') }]
  })
  const apart = part.acts === true && effects.length === 0 && !readsTemps
  const own = (deed: string, verb: string): Effect => ({
    part,
    deed: fingerprint(deed),
    verb: fingerprint(verb),
    apart,
  })
  if (part.kind === DIRECTION) {
    const [, name = '', rest = ''] = /([^\s>:]+):?\s*(.*)/.exec(words) ?? []
    const direction = name.toLowerCase()
    // Spelt as a tag's is, since `>>> cue` and `>>> play` do the same.
    const deed = `${direction}:${rest}`
    effects.push({ ...own(deed, ACTING_TAGS.includes(direction) ? deed : `>${direction}`), direction })
  } else if (part.kind === STATEMENT && part.acts) effects.push(own(code, names.join()))
  // A call within a line cannot be made, or left out, without that line.
  else if (calls && part.acts) effects.push({ ...own(names.join(), names.join()), apart: false })
  return effects
}
