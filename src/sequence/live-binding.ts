import { hasAccent } from '../common/names.js'
import type { ClipRun, FlatBinding } from './flat.js'
import type { Sampler } from './sampler.js'
import { covers, findSpan, type Span } from './timeline.js'
import type { BindingPose, PropertyValue, ValueSlot } from './types.js'

/** A view of the sampler's array, so sampling has nothing to copy. */
export class LiveBinding implements BindingPose {
  readonly binding: string
  readonly properties: readonly string[]
  private readonly channels: readonly number[]
  private readonly clips: readonly Span<ClipRun>[] | undefined
  private readonly sampler: Sampler
  private readonly placesInParent: boolean
  private hasAccents: boolean | undefined

  constructor({ binding, properties, channels, clips, inParent = false }: FlatBinding, sampler: Sampler) {
    this.binding = binding
    this.properties = properties
    this.channels = channels
    this.clips = clips
    this.sampler = sampler
    this.placesInParent = inParent
  }

  get clip(): string | null {
    const run = this.run()
    if (!run) return null
    const { clip: choices, heading = 0 } = run
    if (run.heading !== undefined && Number.isNaN(this.sampler.values[heading])) return null
    if (typeof choices === 'string') return choices
    let nearest = 0
    let least = 360
    for (let index = 0; index < choices.length; index++) {
      const turn = this.sampler.values[heading] - choices[index][0]
      const gap = Math.abs(turn - 360 * Math.round(turn / 360))
      // Halfway between two, rounding must not make the choice flicker.
      if (gap > least - 1e-6) continue
      nearest = index
      least = gap
    }
    return choices[nearest][1]
  }

  get clipTime(): number {
    const run = this.run()
    return run ? run.offset + Math.max(0, this.sampler.time - run.start) * run.rate : 0
  }

  get(property: string): PropertyValue | undefined {
    const index = this.indexOf(property)
    const value = index < 0 ? undefined : this.sampler.get(this.channels[index])
    // What is measured from a missing mark is NaN.
    return Number.isNaN(value) ? undefined : value
  }

  slotOf(property: string): ValueSlot | undefined {
    const value = this.get(property)
    if (value === undefined || typeof value === 'string') return undefined
    return this.sampler.slotOf(this.channels[this.indexOf(property)])
  }

  inParent(): boolean {
    return this.placesInParent
  }

  private indexOf(property: string): number {
    const { properties } = this
    // A loop, since an array's `indexOf` is a call, and the list is short.
    for (let index = 0; index < properties.length; index++) if (properties[index] === property) return index
    // A file's names are read in composed form. Hosts ask for undriven ones on every frame, so few are converted.
    this.hasAccents ??= properties.some(hasAccent)
    return this.hasAccents ? properties.indexOf(property.normalize()) : -1
  }

  private run(): ClipRun | undefined {
    const { clips, sampler } = this
    const index = clips ? findSpan(clips, sampler) : -1
    return clips && index >= 0 && covers(clips[index], sampler) ? clips[index].item : undefined
  }
}
