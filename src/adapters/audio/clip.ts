export interface VoiceOptions {
  /** Seconds into the file. */
  readonly offset?: number
  readonly rate?: number
  readonly gain: number
  readonly pan?: number
}

/** One sounding copy of a clip. */
export interface Voice {
  readonly ended: boolean
  /** Glides to silence and stops. */
  stop(): void
}

/** A decoded file that plays into one node. */
export interface Clip {
  play(options: VoiceOptions): Voice
  /** Call it once the voices are stopped. */
  dispose(): void
}
