/** Whether a saved value is of the field's kind. */
export type Check = (value: unknown) => boolean

export const isText: Check = (value) => typeof value === 'string'
export const isFlag: Check = (value) => typeof value === 'boolean'
export const isNumber: Check = Number.isFinite
export const isTime: Check = (value) => Number.isFinite(value) && (value as number) >= 0
export const isCount: Check = (value) => Number.isInteger(value) && (value as number) >= 0
export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

export const isName: Check = (value) => value === null || isText(value)

export function orNull(check: Check): Check {
  return (value) => value === null || check(value)
}

export function oneOf(...choices: unknown[]): Check {
  return (value) => choices.includes(value)
}

export function listOf(check: Check): Check {
  return (value) => Array.isArray(value) && value.every(check)
}

export function shapeOf(checks: Readonly<Record<string, Check>>): Check {
  return (value) => isRecord(value) && Object.entries(checks).every(([field, check]) => check(value[field]))
}

/** A map is saved as a list of pairs. */
export function mapOf(check: Check): Check {
  return listOf((pair) => Array.isArray(pair) && isText(pair[0]) && check(pair[1]))
}
