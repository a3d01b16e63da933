/** The dialogue box's own words. */
export interface DialogueText {
  /** Names the box for screen readers. */
  readonly dialogue: string
  /** Names the list of choices for screen readers. */
  readonly choices: string
  /** Tells a screen reader that a choice cannot be taken. */
  readonly locked?: string
  /** Names the mark that shows while the box waits. */
  readonly next: string
  readonly auto: string
  readonly backlog: string
  readonly skip: string
  readonly close: string
  /** Renames a control, given its English label. */
  readonly control: (control: string, label: string) => string
}

export const ENGLISH: DialogueText = {
  dialogue: 'Dialogue',
  choices: 'Choices',
  locked: 'locked',
  next: 'Continue',
  auto: 'Auto',
  backlog: 'Log',
  skip: 'Skip',
  close: 'Close',
  control: (_, label) => label,
}

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u

/** That of most of the letters. `dir="auto"` goes by the first, so a line that opens with a foreign name would flip. */
export function directionOf(text: string): 'ltr' | 'rtl' | undefined {
  const letters = text.match(/\p{L}/gu)
  if (!letters) return undefined
  return letters.filter((letter) => RIGHT_TO_LEFT.test(letter)).length * 2 >= letters.length ? 'rtl' : 'ltr'
}
