/** The emotes that come with the package. A pack's `emotes` add to them, or replace them. */
export const EMOTES = ['surprise', 'question', 'heart', 'anger', 'sweat', 'dots', 'note', 'idea', 'sleep'] as const

export type EmoteName = (typeof EMOTES)[number]
