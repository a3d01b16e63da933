import type { BindingPose, KeptValue, Place, PropertyValue, ValueSlot } from '../../sequence/types.js'
import { Acting } from './acting.js'
import { type Edits, FOR_GOOD } from './edits.js'
import type { Property, Puppet, Space } from './puppet.js'

const AXES = ['x', 'y', 'z'] as const
const SCALES = ['scaleX', 'scaleY', 'scaleZ']
/** These are not written one by one. The overlay draws the last two. */
const COMPOSED = new Set([...AXES, 'scale', ...SCALES, 'facing', 'emote', 'emoteTime'])
const NONE: readonly string[] = []
const ALWAYS_READ = ['rotation', 'alpha', 'visible']

type Values = Pick<BindingPose, 'get'>

/** A driven property that is written as it is. It is found once, so that a frame looks nothing up by name. */
interface Step {
  readonly name: string
  readonly property: Property
  /** Where its number is left, unless that has to be asked for. */
  readonly slot: ValueSlot | undefined
  readonly isAxis: boolean
}

/** Puts a binding's values on one object, and reads its own. What the values mean is decided here, for every engine. */
export class Performer {
  readonly acting: Acting
  readonly #puppet: Puppet
  readonly #properties = new Map<string, Property>()
  #values: BindingPose | undefined
  #planned: readonly string[] = []
  #plannedLength = 0
  #steps: Step[] = []
  #drivesScale = false
  /** The troupe's last round in which it was driven, or 0 while it is not in the troupe. */
  round = 0

  constructor(puppet: Puppet) {
    this.#puppet = puppet
    this.acting = new Acting(puppet)
  }

  /** Returns whether these are other values, or other properties, than it had. `extra` are read though not listed. */
  take(values: BindingPose | undefined, extra: readonly string[] = []): boolean {
    const names = values?.properties ?? NONE
    if (values === this.#values && names === this.#planned && names.length === this.#plannedLength) return false
    // The game may have changed the object's parts since it was last driven.
    this.#properties.clear()
    this.#values = values
    this.#planned = names
    this.#plannedLength = names.length
    this.#drivesScale = names.includes('scale')
    this.#steps = [...new Set([...names, ...extra])].flatMap((name) => {
      const isAxis = name.length === 1 && COMPOSED.has(name)
      const isPlain = isAxis || !COMPOSED.has(name) || (SCALES.includes(name) && !this.#drivesScale)
      const property = isPlain ? this.#property(name) : undefined
      const isNumber = typeof property?.read() === 'number' && typeof values?.get(name) === 'number'
      return property ? { name, property, isAxis, slot: isNumber ? values?.slotOf(name) : undefined } : []
    })
    return true
  }

  /** Why a driven property does nothing. */
  whyNot(name: string, value: PropertyValue | undefined): string | undefined {
    if (value === undefined || name === 'facing' || name.startsWith('emote')) return undefined
    const own = this.#property(name === 'scale' ? 'scaleX' : name)?.read()
    if (own === undefined) return `it has no property "${name}"`
    return typeof own === typeof value ? undefined : `its "${name}" is a ${typeof own}, and not a ${typeof value}`
  }

  showClip(edits: Edits): void {
    this.#puppet.begin?.(edits)
    this.acting.showClip(edits)
  }

  showValues(edits: Edits): void {
    const values = this.#values
    if (values) {
      const space = this.#puppet.space?.()
      if (this.#drivesScale) this.#resize(values, edits)
      for (const { name, property, slot, isAxis } of this.#steps) {
        if (isAxis && space && !values.inParent?.(name)) continue
        const value = slot ? slot.values[slot.index] : values.get(name)
        // A slot holds NaN while its mark is missing.
        if (slot ? !Number.isNaN(value) : typeof value === typeof property.read())
          property.write(value as PropertyValue, edits)
      }
      if (space) this.#place({ get: (axis) => (values.inParent?.(axis) ? undefined : values.get(axis)) }, space, edits)
    }
    this.acting.showFacing(edits)
    this.#puppet.end?.(edits)
  }

  hide(edits: Edits): void {
    this.#write('visible', false, edits)
  }

  /** Makes a value the object's own. `together` is what its sequence keeps for the same binding. */
  keep({ property, value, loop }: KeptValue, together: readonly KeptValue[], inParent: boolean): void {
    const heading = this.#values?.get('facing') as number | undefined
    const kept = { get: (name: string) => (name === property ? value : undefined) }
    this.#puppet.begin?.(FOR_GOOD)
    if (property === 'facing') this.acting.keepHeading(Number(value))
    else if (property === 'clip') this.acting.keepClip(String(value), heading, loop)
    else if (property === 'scale' || SCALES.includes(property))
      this.#resize(
        { get: (name) => kept.get(name) ?? together.find((other) => other.property === name)?.value },
        FOR_GOOD,
      )
    else if (COMPOSED.has(property)) this.#place(kept, inParent ? undefined : this.#puppet.space?.(), FOR_GOOD)
    else this.#write(property, value, FOR_GOOD)
    this.#puppet.end?.(FOR_GOOD)
  }

  /** The object's own values, in the terms of those that are `shown`, so that an exit blend can ease to them. */
  pose(shown: BindingPose | undefined): Place {
    const own = this.#position()
    const space = this.#puppet.space?.()
    const inParent = Object.keys(own).some((axis) => shown?.inParent?.(axis))
    const place = space && (inParent ? { ...own, toWorld: space.toWorld } : space.toWorld(own))
    const pose: Record<string, unknown> = {
      ...(place ?? own),
      ...this.#scales(shown),
      facing: this.acting.ownHeading(shown?.properties.includes('facing')),
    }
    const read = (name: string): PropertyValue | undefined => {
      const property = COMPOSED.has(name) ? undefined : this.#property(name)
      return property?.isColor ? undefined : property?.read(shown)
    }
    for (const name of [...ALWAYS_READ, ...(shown?.properties ?? [])]) {
      const value = read(name)
      if (value !== undefined) pose[name] = value
    }
    // A tween may start from any property at all.
    const get = (_: unknown, name: string | symbol): unknown =>
      typeof name === 'symbol' || name in pose ? pose[name as string] : read(name)
    return new Proxy(pose, { get }) as unknown as Place
  }

  #property(name: string): Property | undefined {
    const known = this.#properties.get(name)
    if (known) return known
    const property = this.#puppet.property(name)
    if (property && this.#values) this.#properties.set(name, property)
    return property
  }

  #write(name: string, value: PropertyValue | undefined, edits: Edits): void {
    const property = value === undefined ? undefined : this.#property(name)
    if (property && typeof property.read() === typeof value) property.write(value as PropertyValue, edits)
  }

  #position(): Place {
    const [x = 0, y = 0, z] = AXES.map((axis) => this.#property(axis)?.read() as number | undefined)
    return z === undefined ? { x, y } : { x, y, z }
  }

  #place(values: Values, space: Space | undefined, edits: Edits): void {
    if (!space) {
      for (const axis of AXES) this.#write(axis, values.get(axis), edits)
      return
    }
    const driven = AXES.filter((axis) => typeof values.get(axis) === 'number').map((axis) => [axis, values.get(axis)])
    if (driven.length === 0) return
    const place = space.fromWorld({ ...space.toWorld(this.#position()), ...Object.fromEntries(driven) })
    for (const axis of AXES) if (Number.isFinite(place[axis])) this.#write(axis, place[axis], edits)
  }

  /** `scale` replaces the object's own size, but not its mirroring. The scale of an axis multiplies it. */
  #resize(values: Values, edits: Edits): void {
    const all = values.get('scale')
    for (const name of SCALES) {
      const one = values.get(name)
      if (typeof all !== 'number') this.#write(name, one, edits)
      else if (typeof one === 'number') this.#write(name, all * one, edits)
      else this.#write(name, Number(this.#property(name)?.read()) < 0 ? -all : all, edits)
    }
  }

  #scales(shown: BindingPose | undefined): Record<string, number> {
    const scale = Math.abs(Number(this.#property('scaleY')?.read() ?? 1))
    const factor = shown?.properties.includes('scale') ? scale || 1 : 1
    const scales: Record<string, number> = { scale }
    for (const name of SCALES) {
      const own = this.#property(name)?.read()
      if (typeof own === 'number') scales[name] = own / factor
    }
    return scales
  }
}
