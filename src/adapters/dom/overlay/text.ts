/** The overlay's own words. */
export interface OverlayText {
  readonly loading: string
  readonly skip: string
  readonly holdToSkip: string
  /** Renames a control, given its English label. */
  readonly control: (control: string, label: string) => string
}

export const ENGLISH: OverlayText = {
  loading: 'Loading',
  skip: 'Skip',
  holdToSkip: 'Hold to skip',
  control: (_, label) => label,
}
