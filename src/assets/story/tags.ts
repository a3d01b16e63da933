import { folded } from '../../common/names.js'
import type { StoryLine } from './port.js'

/** A tag such as `cue: open`. One without a colon is all name. */
export interface Tag {
  /** In lower case. */
  readonly name: string
  readonly value?: string
}

/** Parts a text at its first colon. CJK text has a colon of its own. */
export function splitAtColon(text: string): [before: string, after?: string] {
  const [before, after] = text.split(/[:：](.*)/s)
  return [before.trim(), after?.trim()]
}

export function parseTag(tag: string): Tag {
  const [name, value] = splitAtColon(tag)
  return { name: folded(name), value: value?.normalize() }
}

/** The value of a tag, if the tag has that name in any letter case. */
export function tagValue(tag: string, name: string): string | undefined {
  const parsed = parseTag(tag)
  return parsed.name === name ? parsed.value : undefined
}

/** The values of the tags of that name, but for empty ones. */
export function tagValues(tags: readonly string[], name: string): string[] {
  return tags.flatMap((tag) => tagValue(tag, name) || [])
}

/** The one of `speakers` that a name means in any letter case, spelt as the pack spells it. */
export function speakerNamed(name: string, speakers: readonly string[]): string | undefined {
  const wanted = folded(name)
  return speakers.includes(name) ? name : speakers.find((speaker) => folded(speaker.trim()) === wanted)
}

/**
 * Who says a line, and what. `Mara: Hello` has a speaker only if Mara is one of `speakers`, and the colon is the
 * writer's own. A tag may name any.
 */
export function splitSpeaker(
  { text, tags, printed = [] }: Pick<StoryLine, 'text' | 'tags' | 'printed'>,
  speakers: readonly string[],
): Required<Pick<StoryLine, 'text' | 'printed'>> & { speaker: string | null } {
  const colon = text.search(/[:：]/)
  const isWritten = colon >= 0 && !printed.some(([start, end]) => start <= colon && colon < end)
  const named = isWritten ? speakerNamed(text.slice(0, colon).trim(), speakers) : undefined
  const [tagged] = tagValues(tags, 'speaker')
  const speaker = tagged === undefined ? named : (speakerNamed(tagged, speakers) ?? tagged)
  const rest = text.slice(named === undefined ? 0 : colon + 1).trimStart()
  const [words, cut] = [rest.trimEnd(), text.length - rest.length]
  const within = (offset: number): number => Math.min(Math.max(offset - cut, 0), words.length)
  return { speaker: speaker ?? null, text: words, printed: printed.map(([start, end]) => [within(start), within(end)]) }
}
