import { entityExists } from 'bitecs'
import { TAG_PATTERN, TAG_RULE } from '../common/tags.js'
import type { Runtime } from './runtime.js'

export function refuse(what: string, value: unknown, rule: string): never {
  throw new Error(`${what} ${typeof value === 'string' ? JSON.stringify(value) : String(value)} ${rule}`)
}

export function checkTag(what: string, tag: string): void {
  if (typeof tag !== 'string' || !TAG_PATTERN.test(tag)) refuse(what, tag, `is malformed: ${TAG_RULE}`)
}

export function checkName(what: string, name: string): void {
  if (typeof name !== 'string' || name === '') refuse(what, name, 'must be a text that is not empty')
}

export function checkNumber(what: string, value: number, min = -Infinity, max = Infinity): void {
  if (!Number.isFinite(value)) refuse(what, value, 'must be a finite number')
  if (value < min) refuse(what, value, `must be at least ${min}`)
  if (value > max) refuse(what, value, `must be at most ${max}`)
}

export function checkPositive(what: string, value: number): void {
  checkNumber(what, value)
  if (value <= 0) refuse(what, value, 'must be above 0')
}

export function checkChoice(what: string, value: unknown, choices: readonly unknown[]): void {
  if (!choices.includes(value)) refuse(what, value, `is unknown: expected ${choices.join(', ') || 'none'}`)
}

export function checkFlag(what: string, value: boolean): void {
  checkChoice(what, value, [true, false])
}

export function checkEntity({ world }: Runtime, entity: number): void {
  if (!entityExists(world, entity)) refuse('entity', entity, 'does not exist in this world')
}

/** The pack's entry under `id`. Inherited keys, such as `constructor`, are not ids. */
export function entryOf<Entry>(what: string, id: string, entries: Readonly<Record<string, Entry>> = {}): Entry {
  checkChoice(what, id, Object.keys(entries))
  return entries[id]
}

export function checkLive(runtime: Runtime): void {
  if (runtime.disposed) throw new Error('This CRADL install was disposed. Call installCradl again for a new one.')
}
