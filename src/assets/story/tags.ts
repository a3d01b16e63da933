/** A tag such as `cue: open`. One without a colon is all name. */
export interface Tag {
  /** In lower case. */
  readonly name: string
  readonly value?: string
}

const fold = (name: string): string => name.trim().normalize().toLowerCase()

/** Parts a text at its first colon. CJK text has a colon of its own. */
export function splitAtColon(text: string): [before: string, after?: string] {
  const [before, after] = text.split(/[:：](.*)/s)
  return [before.trim(), after?.trim()]
}

export function parseTag(tag: string): Tag {
  const [name, value] = splitAtColon(tag)
  return { name: fold(name), value: value?.normalize() }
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
  const folded = fold(name)
  return speakers.includes(name) ? name : speakers.find((speaker) => fold(speaker) === folded)
}

/** Who says a line, and what. `Mara: Hello` has a speaker only if Mara is one of `speakers`; a tag may name any. */
export function splitSpeaker(
  line: { readonly text: string; readonly tags: readonly string[] },
  speakers: readonly string[],
): { speaker: string | null; text: string } {
  const [prefix, rest] = splitAtColon(line.text)
  const named = rest === undefined ? undefined : speakerNamed(prefix, speakers)
  const [tagged] = tagValues(line.tags, 'speaker')
  const speaker = tagged === undefined ? named : (speakerNamed(tagged, speakers) ?? tagged)
  return { speaker: speaker ?? null, text: named === undefined ? line.text.trim() : (rest as string) }
}
