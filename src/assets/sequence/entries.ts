import type { FaultAtPath } from '../fault.js'
import { isRecord } from '../fields.js'

/** An object of a file whose shape may be at fault anywhere. */
export type Loose = Readonly<Record<string, unknown>>

export function itemsOf(list: unknown): readonly unknown[] {
  return Array.isArray(list) ? list : []
}

/** Takes a fault, with its path from whatever is being checked. */
export type Report = (path: FaultAtPath['path'], cause: string) => void

export function faultsFrom(check: (report: Report) => void): FaultAtPath[] {
  const faults: FaultAtPath[] = []
  check((path, cause) => faults.push({ path, cause }))
  return faults
}

/** Visits the objects of a list. Whatever else it holds is the schema's to report. */
export function eachEntry(list: unknown, visit: (entry: Loose, index: number) => void): void {
  const items = itemsOf(list)
  for (let index = 0; index < items.length; index++) {
    const item = items[index]
    if (isRecord(item)) visit(item, index)
  }
}

export function isNumber(value: unknown): value is number {
  return Number.isFinite(value)
}

export function quote(value: unknown): string {
  return JSON.stringify(typeof value === 'string' && value.length > 80 ? `${value.slice(0, 80)}…` : value)
}

/** A computed time, without its rounding noise. */
export function seconds(time: number): number {
  return Number(time.toPrecision(12))
}
