import type { Howl } from 'howler'
import type { Media } from '../../assets/loader-port.js'
import type { AmbienceSource } from '../../components/ambience.js'
import type { Cradl } from '../../cradl.js'
import { howlerCanPlay, loadLoopHowl } from './howler.js'
import { createStrip } from './level.js'
import type { Output } from './output.js'

export interface Loops {
  sync(output: Output): void
  clear(): void
}

interface Loop {
  sync(live: boolean): void
  dispose(): void
}

/** Mirrors the ambience sources with one Howl each. A file loads as soon as its source exists, held or not. */
export function createLoops(cradl: Cradl, media: Media): Loops {
  const loops = new Map<Readonly<AmbienceSource>, Loop>()
  return {
    sync(output) {
      const { live } = output
      for (const source of cradl.ambience) {
        if (!loops.has(source)) loops.set(source, createLoop(cradl, output, source, media.url(source.sound)))
      }
      for (const [source, loop] of loops) {
        if (cradl.ambience.includes(source)) loop.sync(live)
        else {
          loop.dispose()
          loops.delete(source)
        }
      }
    },
    clear() {
      for (const loop of loops.values()) loop.dispose()
      loops.clear()
    },
  }
}

function createLoop(cradl: Cradl, output: Output, source: Readonly<AmbienceSource>, url: string): Loop {
  // Howler's own volume steps audibly and its fades run on the wall clock, so the strip carries the gain.
  const strip = createStrip(output.context, 0, source.pan)
  strip.output.connect(output.mix)
  let failure: string | undefined
  let howl: Howl | undefined
  const lifetime = new AbortController()
  loadLoopHowl(url, strip.input, lifetime.signal).then(
    (loaded) => (howl = loaded),
    (error: Error) => (failure = error.message),
  )
  const askedAt = cradl.time
  let reported = false
  let halting = false
  let rewind = false

  function reportIfMissing(): void {
    const limit = cradl.settings.loadTimeoutSeconds
    if (reported || (!failure && cradl.time - askedAt < limit)) return
    reported = true
    const cause = failure ?? `it has not loaded after ${limit} s`
    cradl.reportProblem(`Ambience "${source.id}" cannot play ${source.sound}: ${cause}`)
  }

  function halt(): void {
    halting = true
    output.afterGlide(() => {
      halting = false
      howl?.pause()
    })
  }

  return {
    sync(live) {
      if (!howl) return reportIfMissing()
      // A source that stopped starts from the top. One in a hidden tab only waits.
      if (!source.sounding) rewind = true
      const wanted = source.sounding && live && !halting
      if (wanted && (rewind || !howl.playing())) {
        if (!howlerCanPlay()) return
        if (rewind) howl.stop()
        rewind = false
        howl.play()
      } else if (!wanted && !halting && howl.playing()) halt()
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
