import { onGesture } from './gestures.js'
import { type MediaFile, whyUnplayable } from './media-file.js'

/** Further than this from its place, an element seeks. Nearer, it plays a little faster or slower until it is there. */
const SEEK_SECONDS = 0.3
const DRIFT_SECONDS = 0.05
const CATCH_UP = 0.1
/** A seek throws away the data that a starved element is waiting for, so it is left to fall this far behind. */
const STARVED_SEEK_SECONDS = 2
/** Browsers throw at rates outside these. */
const [SLOWEST, FASTEST] = [0.0625, 16]
/** An element that has been given no time for this long belongs to a game that has stopped ticking. */
const ABANDONED_MS = 300

/** Drives an `<audio>` or `<video>` element. Call one of `play`, `follow` and `pause` on every frame. */
export interface MediaPlayer<Element extends HTMLMediaElement = HTMLMediaElement> {
  readonly element: Element
  /** True while it should be playing, and lacks the data. */
  readonly starved: boolean
  /** True while the browser refuses it sound, until the next key, click or tap. */
  readonly refused: boolean
  /** It is muted regardless while the browser refuses sound. */
  muted: boolean
  /** Plays on from where it is. */
  play(): void
  /** Keeps it at this time in the file. At rate 0 it stands there. */
  follow(time: number, rate: number): void
  pause(): void
  /** Why it has to be given up, if it has failed, or has starved for `limit` seconds more than it has played. */
  fault(now: number, limit: number): string | undefined
  dispose(): void
}

export function createMediaPlayer<Element extends HTMLMediaElement>(file: MediaFile<Element>): MediaPlayer<Element> {
  const element = file.take()
  const listening = new AbortController()
  let wanted = false
  let refused = false
  let followedAt = Number.POSITIVE_INFINITY
  let correction = 0
  let starvedFor = 0
  let checkedAt: number | undefined

  function play(): void {
    wanted = true
    element.muted = player.muted || refused
    // Playing an element that has ended would start it again.
    if (!element.paused || element.ended) return
    element.play().catch((error: Error) => {
      if (error.name === 'NotAllowedError') refused = true
    })
  }

  function pause(): void {
    wanted = false
    if (!element.paused) element.pause()
  }

  /** A server that ignores range requests allows no seek, and trying one would start the file again. */
  function canSeekTo(time: number): boolean {
    const { seekable } = element
    return time < SEEK_SECONDS || (seekable.length > 0 && time <= seekable.end(seekable.length - 1))
  }

  function follow(time: number, rate: number): void {
    followedAt = performance.now()
    const target = Math.min(time, file.duration)
    const behind = target - element.currentTime
    const running = rate >= SLOWEST && rate <= FASTEST
    const allowed = running ? (player.starved ? STARVED_SEEK_SECONDS : SEEK_SECONDS) * Math.max(1, rate) : 0.01
    const isStopping = !running && !element.paused
    if (!running) pause()
    // Chromium can leave the old picture on the screen for good when a seek comes in the same frame as the pause.
    if (isStopping) return
    if (Math.abs(behind) > allowed && !element.seeking && canSeekTo(target)) element.currentTime = target
    if (!running) return
    if (Math.abs(behind) > DRIFT_SECONDS && Math.abs(behind) <= allowed) correction = Math.sign(behind) * CATCH_UP
    else if (Math.abs(behind) > allowed || behind * correction <= 0) correction = 0
    const corrected = Math.min(FASTEST, Math.max(SLOWEST, rate * (1 + correction)))
    if (element.playbackRate !== corrected) element.playbackRate = corrected
    play()
  }

  onGesture(() => {
    refused = false
    if (wanted) play()
  }, listening.signal)
  element.addEventListener('timeupdate', () => performance.now() - followedAt > ABANDONED_MS && pause(), {
    signal: listening.signal,
  })
  element.playbackRate = 1

  const player: MediaPlayer<Element> = {
    element,
    muted: false,
    get refused() {
      return refused
    },
    get starved() {
      return wanted && !element.ended && element.readyState < element.HAVE_FUTURE_DATA
    },
    play,
    follow,
    pause,
    fault(now, limit) {
      const passed = now - (checkedAt ?? now)
      checkedAt = now
      starvedFor = Math.max(0, starvedFor + (player.starved ? passed : -passed))
      if (element.error) return whyUnplayable(element)
      return starvedFor >= limit ? `it has stalled for ${limit} s` : undefined
    },
    dispose() {
      listening.abort()
      file.giveBack(element)
    },
  }
  return player
}
