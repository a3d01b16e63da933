import type { Playback, PlaybackVideo } from '../../components/playback-view.js'
import type { CradlCore } from '../../cradl.js'
import { keepGrantedElements } from '../audio/granted-elements.js'
import { mountLayer, setShown, setVariable } from '../dom/layer.js'
import { isLoadedVideo, provideVideo } from './load-video.js'
import { createUnmuteCover, UNMUTE_CSS } from './unmute-cover.js'
import { BUFFERING, createVideoTrack, isDue, type VideoTrack } from './video-track.js'

const VIDEO_CSS = `
:where(.cradl-video) { background: #000; }
:where(.cradl-video > video) {
  position: absolute; width: 100%; height: 100%; object-fit: var(--cradl-video-fit, contain);
  opacity: calc(1 - var(--cradl-fade));
}
`

/** Plays one instance's videos. */
export interface Video {
  /** Brings the videos into line with the instance. Call it after every tick. */
  sync(): void
  /** Stops and frees every video. Disposing of the instance does this too. */
  dispose(): void
}

/**
 * Full-screen videos cover the element, or its parent if it is a canvas, beneath the overlay. Create it before the first
 * arrival, since it teaches the instance's loader to open videos.
 */
export function createVideo(cradl: CradlCore, element: HTMLElement): Video {
  const { media } = cradl.loader
  if (!media) throw new Error("createVideo needs a loader with `media`, such as the one from cradl/content's loadPack.")
  if (cradl.disposed) throw new Error('createVideo was given an install that has been disposed.')
  const mounted = new AbortController()
  const { signal } = mounted
  const layer = mountLayer(element, 'cradl-video', VIDEO_CSS + UNMUTE_CSS, signal)
  layer.parentElement?.querySelector(':scope > .cradl-layer:not(.cradl-video)')?.before(layer)
  layer.hidden = true
  const coverIfSilenced = createUnmuteCover(layer)
  const withdraw = media.provide('video', provideVideo)
  keepGrantedElements('video', signal)
  const failed = new WeakSet<PlaybackVideo>()
  let tracks = new Map<PlaybackVideo, VideoTrack>()
  let buffering: Playback | undefined

  function setBuffering(playback: Playback | undefined): void {
    if (playback === buffering || cradl.disposed) return
    buffering?.resume(BUFFERING)
    playback?.pause(BUFFERING)
    buffering = playback
  }

  function sync(): void {
    if (signal.aborted) return
    const before = tracks
    tracks = new Map()
    const due = cradl.playbacks.flatMap((playback) =>
      playback.videos.flatMap((video) => {
        const file = video.load?.value
        return isLoadedVideo(file) && !failed.has(video) && isDue(playback, video, file)
          ? { playback, video, file }
          : []
      }),
    )
    // These go first, so that a second showing of a file can have the element of the first.
    for (const [video, track] of before) if (!due.some((other) => other.video === video)) track.dispose()

    let front: VideoTrack | undefined
    let starved: Playback | undefined
    for (const { playback, video, file } of due) {
      const track = before.get(video) ?? createVideoTrack(cradl, playback, video, file)
      const fault = track.sync()
      if (fault) {
        failed.add(video)
        track.dispose()
        cradl.reportProblem(`"${playback.id}" goes on without ${video.path}: ${fault}`, { playback: playback.serial })
        continue
      }
      tracks.set(video, track)
      if (track.buffering && playback.foreground) starved = playback
      const fills = video.binding === undefined && playback.phase !== 'blendingOut'
      if (fills && (playback.foreground || !front?.playback.foreground)) front = track
    }
    setBuffering(starved)
    const shown = layer.querySelector('video') ?? undefined
    if (shown !== front?.element) {
      shown?.remove()
      if (front) layer.prepend(front.element)
    }
    coverIfSilenced(front)
    setShown(layer, front !== undefined)
    if (front) setVariable(layer, '--cradl-fade', cradl.screen.fade)
  }

  function dispose(): void {
    if (signal.aborted) return
    forget()
    mounted.abort()
    setBuffering(undefined)
    for (const track of tracks.values()) track.dispose()
    withdraw()
  }

  // A hidden tab gets no more frames, so nothing else would sync it.
  document.addEventListener('visibilitychange', () => document.hidden && sync(), { signal })
  const forget = cradl.onDispose(dispose)
  return { sync, dispose }
}
