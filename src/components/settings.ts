/** Times are seconds. */
export interface Settings {
  /** The shortest time the loading screen is up. */
  readonly minLoadingSeconds: number
  /** The fade to black after a sequence's last frame. */
  readonly fadeOutSeconds: number
  /** The fade from black after a teardown. */
  readonly fadeInSeconds: number
  /** The longest that a scene waits with no byte arriving, not counting the game's own loading holds; and the longest that a portrait's rig may load. */
  readonly loadTimeoutSeconds: number
  /** An ambience source entering or leaving. */
  readonly ambienceFadeSeconds: number
  /** The music deck changing track. */
  readonly musicCrossfadeSeconds: number
  /** The shortest time the preview's placeholder is seen. */
  readonly minPlaceholderSeconds: number
  /** A longer tick counts as this long. */
  readonly maxTickSeconds: number
  /** How long the skip control must be held. At 0, a press skips. */
  readonly holdToSkipSeconds: number
  /** Lengthens the pause after which presses that were meant for something else can skip a scene. */
  readonly skipGuardSeconds: number
  /** How long `screen.protected` outlasts the loading screen and a foreground playback. */
  readonly graceSeconds: number
  /** Whether the music deck plays on through an arrival. */
  readonly musicOutlastsTravel: boolean
  /** Whether a playback waits for `markVisualsApplied` on the player. False under `createCradl`. */
  readonly waitForVisuals: boolean
  /** Characters a second, as a line of dialogue appears. At 0, it shows at once. */
  readonly textSpeed: number
  /** World units a second, for a walk that names no speed, by an actor that has none in the pack. */
  readonly walkSpeed: number
  /** Where a story's shuffles and random numbers start from. */
  readonly storySeed: number
}

export const DEFAULT_SETTINGS: Settings = {
  minLoadingSeconds: 2.5,
  fadeOutSeconds: 0.4,
  fadeInSeconds: 0.4,
  loadTimeoutSeconds: 10,
  ambienceFadeSeconds: 0.5,
  musicCrossfadeSeconds: 2,
  minPlaceholderSeconds: 0.3,
  maxTickSeconds: 0.1,
  holdToSkipSeconds: 0,
  skipGuardSeconds: 0,
  graceSeconds: 0,
  musicOutlastsTravel: false,
  waitForVisuals: true,
  textSpeed: 40,
  walkSpeed: 120,
  storySeed: 0,
}
