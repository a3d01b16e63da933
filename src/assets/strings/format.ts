import { ownValue } from '../../common/maps.js'
import type { Part, Placeholder, Translation } from './language.js'

/** What a translation is worded with. */
export interface Values {
  /** From `localeOf`. */
  readonly locale: string
  /** Undefined for a name that means nothing, which then shows in its braces. */
  valueOf(name: string): unknown
  /** Keeps what a value prints from being read as markup. */
  asText(printed: string): string
}

/** The tag whose rules for numbers a language follows. An id may be any text, and one that is no tag follows English. */
export function localeOf(id: string, locale: string = id): string {
  try {
    return Intl.PluralRules.supportedLocalesOf(locale.replaceAll('_', '-'))[0] ?? 'en'
  } catch {
    return 'en'
  }
}

/** A translation with its variables, plurals and selections filled in. */
export function formatLine({ text, parts }: Translation, values: Values): string {
  return parts ? formatParts(parts, values) : text
}

function formatParts(parts: readonly Part[], values: Values): string {
  return parts.map((part) => (typeof part === 'string' ? part : fill(part, values))).join('')
}

function fill({ name, kind, offset = 0, cases }: Placeholder, values: Values): string {
  const value = values.valueOf(name)
  const printed = Array.isArray(value) ? value.join(', ') : String(value ?? `{${name}}`)
  const count = Number(printed) - offset
  if (!cases) return values.asText(kind && !Number.isNaN(count) ? count.toLocaleString(values.locale) : printed)
  const chosen =
    kind === 'cardinal' || kind === 'ordinal'
      ? (cases[`=${printed}`] ?? cases[new Intl.PluralRules(values.locale, { type: kind }).select(count)])
      : ownValue(cases, printed)
  return formatParts(chosen ?? cases.other, values)
}
