/** What a video's `load.value` holds, for a renderer that draws props. */
export interface VideoFile {
  /** In seconds. */
  readonly duration: number
  /** The element of one of a playback's `videos`, while it has a frame to draw. Only draw it: `cradl/video` plays it. */
  elementOf(video: object): HTMLVideoElement | undefined
}
