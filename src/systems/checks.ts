import { ownValue } from '../common/maps.js'
import { revealed, sameName } from '../common/names.js'
import { TAG_PATTERN, TAG_RULE } from '../common/tags.js'
import type { Core } from './core.js'

export function refuse(what: string, value: unknown, rule: string): never {
  throw new Error(`${what} ${typeof value === 'string' ? revealed(JSON.stringify(value)) : String(value)} ${rule}`)
}

// The same accent can be typed in two Unicode forms. Names come into the core through these two, in one form.

export function asName(what: string, name: string): string {
  checkText(what, name)
  return name.normalize()
}

export function asTag(what: string, tag: string): string {
  if (typeof tag !== 'string' || !TAG_PATTERN.test(tag)) refuse(what, tag, `is malformed: ${TAG_RULE}`)
  return asName(what, tag)
}

export function checkText(what: string, text: string): void {
  if (typeof text !== 'string' || text === '') refuse(what, text, 'must be a text that is not empty')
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
  if (!choices.includes(value))
    refuse(what, value, `is unknown: expected ${choices.map(String).map(revealed).join(', ') || 'none'}`)
}

export function checkFlag(what: string, value: boolean): void {
  checkChoice(what, value, [true, false])
}

/** The pack's own spelling of an id, whose accents may be typed in another Unicode form. `constructor` is no id. */
export function idIn(what: string, id: string, entries: Readonly<Record<string, unknown>> = {}): string {
  if (typeof id === 'string' && Object.hasOwn(entries, id)) return id
  const ids = Object.keys(entries)
  const found = ids.find((other) => sameName(other, id)) ?? id
  checkChoice(what, found, ids)
  return found
}

/** Tries both Unicode forms of the id, since a pack that was made in code is as its host wrote it. */
export function lookUp<Entry>(
  entries: Readonly<Record<string, Entry>> | undefined,
  id: string | null | undefined,
): Entry | undefined {
  if (!entries || typeof id !== 'string') return undefined
  return ownValue(entries, id) ?? ownValue(entries, id.normalize()) ?? ownValue(entries, id.normalize('NFD'))
}

export function checkLive(core: Core): void {
  if (core.gate.disposed) throw new Error('This CRADL install was disposed. Call installCradl again for a new one.')
}
