export interface Suggestion {
  readonly label: string
  /** What is written, if that is not the label. */
  readonly apply?: string
  readonly info?: string
  readonly type: 'property' | 'enum' | 'text'
}
