import type { Howl } from 'howler'
import type { Media } from '../../assets/loader-port.js'
import { soundFaults } from '../../common/sound-faults.js'
import type { AmbienceSource } from '../../components/ambience.js'
import type { CradlCore } from '../../cradl.js'
import type { AmbienceApi } from '../../systems/ambience/api.js'
import { howlerCanPlay, loadLoopHowl } from './howler.js'
import { createStrip } from './level.js'
import type { MediaPlayer } from './media-player.js'
import type { Output } from './output.js'
import type { OpenSound } from './shared-files.js'
import { firstPlayable } from './sound-file.js'
import { playStream } from './stream.js'

export interface Loops {
  /** With `edited`, it reloads the files whose URLs have changed. */
  sync(output: Output, edited: boolean): void
  clear(): void
}

interface Loop {
  readonly urls: string
  sync(live: boolean): void
  dispose(): void
}

/** A short loop, which Howler repeats exactly, or a long one, which streams. */
interface LoopPlayer {
  readonly playing: boolean
  /** Starts it or keeps it going. Returns false if it cannot start yet. */
  play(fromTop: boolean): boolean
  pause(): void
  fault?(now: number, limit: number): string | undefined
}

type Source = Readonly<AmbienceSource>

const filesOf = (source: Source): string[] => [source.sound, ...(source.fallbacks ?? [])]

/** Mirrors the ambience sources with one player each. A file loads as soon as its source exists, held or not. */
export function createLoops(cradl: CradlCore & AmbienceApi, media: Media, open: OpenSound): Loops {
  const loops = new Map<Source, Loop>()
  const urlsOf = (source: Source): string => String(filesOf(source).map((path) => media.url(path)))

  function createLoop(output: Output, source: Source): Loop {
    // Howler's own volume steps audibly and its fades run on the wall clock, so the strip carries the gain.
    const strip = createStrip(output.context, 0, source.pan)
    strip.output.connect(output.mixed[source.channel])
    const lifetime = new AbortController()
    const { signal } = lifetime
    let failure: string | undefined
    let player: LoopPlayer | undefined
    let path = source.sound
    let lastByteAt = cradl.time
    firstPlayable(filesOf(source), async (next) => {
      path = next
      const file = await open(media.url(path), signal, () => (lastByteAt = cradl.time))
      if (file instanceof Blob) return howlLoop(await loadLoopHowl(file, strip.input, signal))
      return streamLoop(playStream(file, strip.input, signal))
    }).then(
      (loaded) => (player = loaded),
      (error: Error) => {
        failure = error.message
        if (!signal.aborted) media.recheck?.()
      },
    )
    let reported = false
    let halting = false
    let rewind = false

    function reportFault(): void {
      const limit = cradl.settings.loadTimeoutSeconds
      const late = !player && cradl.time - lastByteAt >= limit
      const cause = late ? `it has not loaded after ${limit} s` : player?.fault?.(cradl.time, limit)
      const fault = failure ?? (cause && `${path}: ${cause}`)
      if (fault) soundFaults.set(source, fault)
      else soundFaults.delete(source)
      if (reported || !fault) return
      reported = true
      cradl.reportProblem(`Ambience "${source.id}" cannot play ${fault}`)
    }

    function halt(): void {
      halting = true
      output.afterGlide(() => {
        halting = false
        player?.pause()
      })
    }

    return {
      urls: urlsOf(source),
      sync(live) {
        reportFault()
        // A source that stopped starts from the top. One that is paused, or in a hidden tab, only waits.
        if (!source.sounding && !source.paused) rewind = true
        if (!player) return
        const wanted = source.sounding && !source.paused && live && !halting
        if (wanted) {
          if (!player.play(rewind)) return
          rewind = false
        } else if (!halting && player.playing) halt()
        strip.gain.set(wanted ? source.heard : 0)
        if (source.heard > 0) strip.pan.set(source.pan)
      },
      dispose() {
        strip.gain.set(0)
        output.afterGlide(() => {
          lifetime.abort()
          strip.output.disconnect()
        })
      },
    }
  }

  return {
    sync(output, edited) {
      for (const [source, loop] of loops) {
        if (cradl.ambience.includes(source) && !(edited && loop.urls !== urlsOf(source))) continue
        loop.dispose()
        loops.delete(source)
      }
      for (const source of cradl.ambience) {
        if (!loops.has(source)) loops.set(source, createLoop(output, source))
        loops.get(source)?.sync(output.live)
      }
    },
    clear() {
      for (const loop of loops.values()) loop.dispose()
      loops.clear()
    },
  }
}

function howlLoop(howl: Howl): LoopPlayer {
  return {
    get playing() {
      return howl.playing()
    },
    play(fromTop) {
      if (!fromTop && howl.playing()) return true
      if (!howlerCanPlay()) return false
      if (fromTop) howl.stop()
      howl.play()
      return true
    },
    pause: () => void howl.pause(),
  }
}

function streamLoop(player: MediaPlayer): LoopPlayer {
  const { element } = player
  element.loop = true
  return {
    get playing() {
      return !element.paused
    },
    play(fromTop) {
      if (fromTop && element.currentTime > 0) element.currentTime = 0
      player.play()
      return true
    },
    pause: player.pause,
    fault: player.fault,
  }
}
