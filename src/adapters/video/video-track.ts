import type { Playback, PlaybackVideo } from '../../components/playback-view.js'
import type { CradlCore } from '../../cradl.js'
import { createMediaPlayer } from '../audio/media-player.js'
import { gameVolume } from '../host/game-volume.js'
import type { LoadedVideo } from './load-video.js'

/** The reason for which a playback is paused while its video waits for data. */
export const BUFFERING = 'Video.Buffering'
/** An ordinary seek starves a video for less than this, and is not worth a pause. */
const PATIENCE_SECONDS = 0.2
/** A video that ends this near its sequence's end keeps its last frame through the exit, or the level would flash by. */
const LAST_FRAME_SECONDS = 0.25

/** One of a playback's videos, for as long as it is on show. */
export interface VideoTrack {
  readonly playback: Playback
  readonly element: HTMLVideoElement
  /** True while its playback should wait for it. */
  readonly buffering: boolean
  /** True while it would be heard, but the browser wants a press first. */
  readonly silenced: boolean
  /** Returns why it has to be given up, if it has. */
  sync(): string | undefined
  dispose(): void
}

export function isDue({ time, pose, sequence }: Playback, video: PlaybackVideo, file: LoadedVideo): boolean {
  if (!pose || !sequence || time < video.time) return false
  const end = Math.min(video.time + file.duration, video.end ?? Number.POSITIVE_INFINITY)
  return time < end || end >= sequence.duration - LAST_FRAME_SECONDS
}

export function createVideoTrack(
  cradl: CradlCore,
  playback: Playback,
  video: PlaybackVideo,
  file: LoadedVideo,
): VideoTrack {
  const player = createMediaPlayer(file)
  const { element } = player
  let fedAt = cradl.time
  return {
    playback,
    element,
    get buffering() {
      return cradl.time - fedAt > PATIENCE_SECONDS
    },
    get silenced() {
      return player.refused && !player.muted
    },
    sync() {
      const { pauses, rolling, waiting, rate } = playback
      // It stays in play while it buffers, since some browsers fetch nothing for a paused element.
      const paused = pauses.size > Number(pauses.has(BUFFERING))
      const time = playback.time + playback.overrun
      const cut = time >= (video.end ?? Number.POSITIVE_INFINITY)
      const running = (rolling || pauses.has(BUFFERING)) && !paused && !waiting && !cut && !document.hidden
      const volume = Math.min(1, cradl.mixer.gain[video.channel] * video.gain) * gameVolume(cradl)
      if (element.volume !== volume) element.volume = volume
      // iOS ignores the volume, but not this.
      player.muted = volume === 0
      if (cut) player.pause()
      else player.follow(time - video.time, running ? rate : 0)
      if (!player.starved) fedAt = cradl.time
      if (element.readyState >= element.HAVE_CURRENT_DATA) file.drawable.set(video, element)
      return player.fault(cradl.time, cradl.settings.loadTimeoutSeconds)
    },
    dispose() {
      file.drawable.delete(video)
      element.remove()
      player.dispose()
    },
  }
}
