import { isColor } from '../../sequence/color.js'
import type { ValueType } from '../../sequence/data.js'
import { isRecord } from '../fields.js'
import { isNumber, itemsOf, type Loose, quote, type Report } from './entries.js'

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

/** Faults in the order and range of `owner.keys`' times, with paths from `owner`. `duration` may itself be faulty. */
export function checkKeyTimes(owner: Loose, duration: unknown, report: Report): void {
  const keys = itemsOf(owner.keys)
  const end = isNumber(duration) && duration > 0 ? duration : Infinity
  let before = -Infinity
  let previous = -1
  for (let index = 0; index < keys.length; index++) {
    const key = keys[index]
    const time = isRecord(key) ? key.time : undefined
    if (!isNumber(time)) continue
    if (time === before) {
      report(
        ['keys', index, 'time'],
        `duplicate key time: keys[${previous}] is also at ${time}. For a jump, give the key before "ease": "hold"`,
      )
    } else if (time < before) {
      report(
        ['keys', index, 'time'],
        `unsorted keys: ${time} is before ${before}, the time of keys[${previous}]. Put them in time order`,
      )
    }
    if (time > end) report(['keys', index, 'time'], pastDuration(time, end))
    before = time
    previous = index
  }
}

/**
 * Faults in a track's times and in the types of its values, with paths from the track. It tolerates faults of shape.
 * Without `expected`, the type is the one that the track states, or else that of its first value.
 */
export function checkKeys(track: Loose, duration: unknown, report: Report, expected?: ValueType): void {
  checkKeyTimes(track, duration, report)
  let type = expected ?? statedType(track)
  const keys = itemsOf(track.keys)
  for (let index = 0; index < keys.length; index++) {
    const key = keys[index]
    const value = isRecord(key) ? key.value : undefined
    const found = typeOfValue(value)
    type ??= found
    if (!type || !found || found === type || (type === 'string' && found === 'color')) continue
    const reason = expected
      ? `for ${quote(track.property)}`
      : statedType(track)
        ? 'as "type" says'
        : 'like the first key'
    report(['keys', index, 'value'], `expected ${describeType(type)} ${reason}, found ${quote(value)}`)
  }
}
