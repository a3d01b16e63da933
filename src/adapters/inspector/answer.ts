/** The reply to one of the inspector's questions. */
export interface Answer {
  /** `clear` when nothing stands in the way. */
  readonly state: 'clear' | 'partly' | 'held'
  readonly verdict: string
  readonly reasons: readonly string[]
}

/** Keeps the sentences whose conditions held. */
export function sentences(...candidates: (string | false | null | undefined)[]): string[] {
  return candidates.filter((candidate) => typeof candidate === 'string')
}
