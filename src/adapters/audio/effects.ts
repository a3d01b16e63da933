import type { EffectDefinition } from '../../assets/pack.js'
import { splitSoundFiles } from '../../assets/sound-files.js'
import type { Cradl } from '../../cradl.js'
import type { Point } from '../../sequence/types.js'
import { type Clip, createClip, type Voice } from './clip.js'
import type { Lease } from './decoder.js'
import type { Output } from './output.js'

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
  play(output: Output, id: string, at: EffectPlace | undefined): void
  sync(output: Output): void
  /** Stops every voice and keeps the files. */
  clear(): void
  unload(): void
}

interface Effect {
  readonly definition: EffectDefinition
  readonly lease: Lease
  buffer?: AudioBuffer
  failure?: string
  clip?: Clip
  voices: Voice[]
  last?: { readonly at: number; readonly time: number; readonly gain: number }
}

/** Loads all of the pack's effects up front, since one that had to load first would come too late. */
export function createEffects(cradl: Cradl, load: (path: string) => Lease, defaultRadius: number): Effects {
  const effects = new Map<string, Effect>()
  const pending = new Map<string, Effect>()
  const unknown = new Set<string>()
  const askedAt = cradl.time

  for (const [id, definition] of Object.entries(cradl.content.effects ?? {})) {
    const effect: Effect = { definition, lease: load(splitSoundFiles(definition.sound).path), voices: [] }
    effects.set(id, effect)
    pending.set(id, effect)
    effect.lease.value.then(
      (buffer) => {
        effect.buffer = buffer
        pending.delete(id)
      },
      (error: Error) => {
        effect.failure = error.message
      },
    )
  }

  function clear(): void {
    for (const effect of effects.values()) {
      for (const voice of effect.voices.splice(0)) voice.stop()
      effect.clip?.dispose()
      effect.clip = effect.last = undefined
    }
  }

  return {
    play(output, id, at) {
      const effect = effects.get(id)
      if (!effect && !unknown.has(id)) {
        unknown.add(id)
        cradl.reportProblem(`The pack has no effect "${id}". It has: ${[...effects.keys()].join(', ') || 'none'}.`)
      }
      if (!effect?.buffer || !output.live) return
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
      effect.clip ??= createClip(output, effect.buffer, output.channels.sfx)
      effect.voices.push(effect.clip.play({ gain, pan: dx / radius }))
    },
    sync(output) {
      if (!output.live) clear()
      const limit = cradl.settings.loadTimeoutSeconds
      for (const [id, { definition, failure }] of pending) {
        if (!failure && cradl.time - askedAt < limit) continue
        pending.delete(id)
        const cause = failure ?? `it has not loaded after ${limit} s`
        cradl.reportProblem(`Effect "${id}" cannot play ${definition.sound}: ${cause}`)
      }
    },
    clear,
    unload() {
      pending.clear()
      for (const effect of effects.values()) effect.lease.release()
      effects.clear()
    },
  }
}
