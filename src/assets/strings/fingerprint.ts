/** Seven letters and digits that change with the text. Language files store them, so the method must never change. */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193)
  return (hash >>> 0).toString(36).padStart(7, '0')
}

export const BY_TEXT = 'text:'

/** What a subtitle is translated by. One without an id, as those of a WebVTT or SRT file are, goes by its text. */
export function subtitleId({ id, text }: { readonly id?: string; readonly text: string }): string {
  return id ?? BY_TEXT + fingerprint(text)
}
