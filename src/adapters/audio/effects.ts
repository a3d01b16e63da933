import type { Media } from '../../assets/loader-port.js'
import type { EffectDefinition } from '../../assets/pack.js'
import type { CradlCore } from '../../cradl.js'
import type { Point } from '../../sequence/types.js'
import type { Clip, Voice } from './clip.js'
import { decode } from './decoder.js'
import type { Output } from './output.js'
import { firstPlayable, openSound } from './sound-file.js'

/** Past this many voices of one effect, the oldest gives way. */
const MAX_VOICES = 6
/** Copies of an effect that start closer together than this only add up to one loud copy. */
const MIN_GAP_SECONDS = 0.02

/** Where in the world an effect happens. */
export interface EffectPlace extends Point {
  /** The distance at which it is silent. Default: the `effectRadius` option. */
  readonly radius?: number
}

export interface Effects {
  play(output: Output, id: string, at?: EffectPlace, rate?: number): void
  has(id: string): boolean
  /** With `edited`, it reads the pack's effects again. */
  sync(output: Output, edited: boolean): void
  /** Stops every voice and keeps the files. */
  clear(): void
  unload(): void
}

/** The file of one or more effects. */
interface EffectFile {
  readonly lifetime: AbortController
  lastByteAt: number
  buffer?: AudioBuffer
  failure?: string
}

interface Effect {
  readonly definition: EffectDefinition
  readonly file: EffectFile
  clip?: Clip
  voices: Voice[]
  last?: { readonly at: number; readonly time: number; readonly gain: number }
}

/** Loads all of the pack's effects up front and whole, since one that had to load first would come too late. */
export function createEffects(cradl: CradlCore, media: Media, defaultRadius: number): Effects {
  const effects = new Map<string, Effect>()
  const pending = new Map<string, Effect>()
  const unknown = new Set<string>()
  let files = new Map<string, EffectFile>()

  // A game's own pack, and the ids that it plays, may have their accents in either Unicode form.
  const effectNamed = (id: string): Effect | undefined => effects.get(String(id).normalize())

  function loadFile(paths: readonly string[]): EffectFile {
    const file: EffectFile = { lifetime: new AbortController(), lastByteAt: cradl.time }
    const onProgress = (): void => {
      file.lastByteAt = cradl.time
    }
    firstPlayable(paths, (path) =>
      openSound(media.url(path), Number.POSITIVE_INFINITY, file.lifetime.signal, onProgress).then(decode),
    ).then(
      (buffer) => (file.buffer = buffer as AudioBuffer),
      (error: Error) => {
        file.failure = error.message
        if (!file.lifetime.signal.aborted) media.recheck?.()
      },
    )
    return file
  }

  /** Keeps the files whose URLs are as before. */
  function setEffects(definitions: Readonly<Record<string, EffectDefinition>> = {}): void {
    const before = files
    clear()
    files = new Map()
    effects.clear()
    pending.clear()
    for (const [id, definition] of Object.entries(definitions)) {
      const paths = [definition.sound].flat()
      const urls = String(paths.map((path) => media.url(path)))
      const effect = { definition, file: files.get(urls) ?? before.get(urls) ?? loadFile(paths), voices: [] }
      files.set(urls, effect.file)
      effects.set(id.normalize(), effect)
      pending.set(id, effect)
    }
    for (const [urls, file] of before) if (!files.has(urls)) file.lifetime.abort()
  }

  function clear(): void {
    for (const effect of effects.values()) {
      for (const voice of effect.voices.splice(0)) voice.stop()
      effect.clip?.dispose()
      effect.clip = effect.last = undefined
    }
  }

  setEffects(cradl.content.effects)
  return {
    has: (id) => effectNamed(id) !== undefined,
    play(output, id, at, rate) {
      const effect = effectNamed(id)
      if (!effect && !unknown.has(id)) {
        unknown.add(id)
        cradl.reportProblem(`The pack has no effect "${id}". It has: ${[...effects.keys()].join(', ') || 'none'}.`)
      }
      if (!effect?.file.buffer || !output.live) return
      const radius = at?.radius ?? defaultRadius
      const dx = at ? at.x - cradl.mixer.listener.x : 0
      const dy = at ? at.y - cradl.mixer.listener.y : 0
      const gain = (effect.definition.gain ?? 1) * (1 - Math.hypot(dx, dy) / radius)
      const now = output.context.currentTime
      const { last } = effect
      // The audio clock moves in blocks, and the install's only with ticks, so time has passed if either says so.
      const justPlayed = last && Math.max(now - last.at, cradl.time - last.time) < MIN_GAP_SECONDS
      if (!(gain > 0) || (justPlayed && gain <= last.gain)) return
      effect.last = { at: now, time: cradl.time, gain }
      effect.voices = effect.voices.filter((voice) => !voice.ended)
      if (effect.voices.length >= MAX_VOICES) effect.voices.shift()?.stop()
      effect.clip ??= output.createClip(effect.file.buffer, output.channels.sfx)
      effect.voices.push(effect.clip.play({ gain, rate, pan: dx / radius }))
    },
    sync(output, edited) {
      if (edited) setEffects(cradl.content.effects)
      if (!output.live) clear()
      const limit = cradl.settings.loadTimeoutSeconds
      for (const [id, { definition, file }] of pending) {
        if (!file.buffer && !file.failure && cradl.time - file.lastByteAt < limit) continue
        pending.delete(id)
        const cause = file.failure ?? `${definition.sound}: it has not loaded after ${limit} s`
        if (!file.buffer) cradl.reportProblem(`Effect "${id}" cannot play ${cause}`)
      }
    },
    clear,
    unload: () => setEffects(),
  }
}
