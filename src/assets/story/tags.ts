/** The value of a tag such as `cue: open`, if the tag has that name. */
export function tagValue(tag: string, name: string): string | undefined {
  const colon = tag.indexOf(':')
  return colon > 0 && tag.slice(0, colon).trim() === name ? tag.slice(colon + 1).trim() : undefined
}
