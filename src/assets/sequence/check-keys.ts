import { isColor } from '../../sequence/color.js'
import type { ValueType } from '../../sequence/data.js'
import type { FaultAtPath } from '../fault.js'
import { entriesOf, isNumber, type Loose, quote } from './entries.js'

const TYPE_NAMES: Readonly<Record<ValueType, string>> = {
  number: 'a number',
  color: 'a colour such as "#ff8800"',
  boolean: 'true or false',
  string: 'a string',
}

export function describeType(type: ValueType): string {
  return TYPE_NAMES[type]
}

export function pastDuration(time: number, duration: number): string {
  return `${time} is past the duration of ${duration} s`
}

/** The `type` that a track states, if it is one. */
export function statedType({ type }: Loose): ValueType | undefined {
  return typeof type === 'string' && Object.hasOwn(TYPE_NAMES, type) ? (type as ValueType) : undefined
}

function typeOfValue(value: unknown): ValueType | undefined {
  if (isColor(value)) return 'color'
  const type = typeof value
  return type === 'number' || type === 'string' || type === 'boolean' ? type : undefined
}

/** Flaws in the order and range of `owner.keys`' times, with paths from `owner`. `duration` may itself be faulty. */
export function checkKeyTimes(owner: Loose, duration: unknown): FaultAtPath[] {
  const flaws: FaultAtPath[] = []
  let previous: { time: number; index: number } | undefined
  for (const [{ time }, index] of entriesOf(owner.keys)) {
    if (!isNumber(time)) continue
    const flaw = (cause: string): number => flaws.push({ path: ['keys', index, 'time'], cause })
    if (previous && time === previous.time) {
      flaw(
        `duplicate key time: keys[${previous.index}] is also at ${time}. For a jump, give the key before "ease": "hold"`,
      )
    } else if (previous && time < previous.time) {
      flaw(
        `unsorted keys: ${time} is before ${previous.time}, the time of keys[${previous.index}]. Put them in time order`,
      )
    }
    if (isNumber(duration) && duration > 0 && time > duration) flaw(pastDuration(time, duration))
    previous = { time, index }
  }
  return flaws
}

/**
 * Flaws in a track's times and in the types of its values, with paths from the track. It tolerates faults of shape.
 * Without `expected`, the type is the one that the track states, or else that of its first value.
 */
export function checkKeys(track: Loose, duration: unknown, expected?: ValueType): FaultAtPath[] {
  const flaws = checkKeyTimes(track, duration)
  let type = expected ?? statedType(track)
  const reason = expected ? `for ${quote(track.property)}` : type ? 'as "type" says' : 'like the first key'
  for (const [{ value }, index] of entriesOf(track.keys)) {
    const found = typeOfValue(value)
    type ??= found
    if (!type || !found || found === type || (type === 'string' && found === 'color')) continue
    flaws.push({
      path: ['keys', index, 'value'],
      cause: `expected ${describeType(type)} ${reason}, found ${quote(value)}`,
    })
  }
  return flaws
}
