import { ownValue } from '../../common/maps.js'
import type { Part, Placeholder, Translation } from './language.js'

/** A text, with the ranges that values gave. Those are never read as markup. */
export interface Printed {
  readonly text: string
  readonly printed: readonly (readonly [start: number, end: number])[]
}

/** The tag whose rules for numbers a language follows. An id may be any text, and one that is no tag follows English. */
export function localeOf(id: string, locale: string = id): string {
  try {
    return Intl.PluralRules.supportedLocalesOf(locale.replaceAll('_', '-'))[0] ?? 'en'
  } catch {
    return 'en'
  }
}

/** Fills in a translation's variables, plurals and selections. A name that has no value shows in its braces. */
export function formatLine(line: Translation, locale: string, valueFor: (name: string) => unknown): Printed {
  const printed: [number, number][] = []
  let text = ''

  function fill({ name, kind, offset = 0, cases }: Placeholder): void {
    const value = valueFor(name)
    const spelt = Array.isArray(value) ? value.join(', ') : String(value ?? `{${name}}`)
    const count = Number(spelt) - offset
    if (cases) {
      const type = kind === 'cardinal' || kind === 'ordinal' ? kind : undefined
      const chosen = type
        ? (cases[`=${spelt}`] ?? cases[new Intl.PluralRules(locale, { type }).select(count)])
        : ownValue(cases, spelt)
      write(chosen ?? cases.other)
    } else {
      const start = text.length
      text += kind && !Number.isNaN(count) ? count.toLocaleString(locale) : spelt
      printed.push([start, text.length])
    }
  }

  function write(parts: readonly Part[]): void {
    for (const part of parts) {
      if (typeof part === 'string') text += part
      else fill(part)
    }
  }

  write(line.parts ?? [line.text])
  return { text, printed }
}
