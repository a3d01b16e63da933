import { createRequire } from 'node:module'
import type { BrowserName, CompatData, Identifier } from '@mdn/browser-compat-data'

export const compatData: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data')

/** The oldest version of each supported browser. */
export type Versions = ReadonlyMap<BrowserName, string>

/** One use of a feature, by its key in MDN's data, such as `api.Element.checkVisibility`. */
export interface Use {
  readonly feature: string
  readonly file: string
  readonly line: number
  /** True where the `-webkit-` form stands beside it. */
  readonly prefixed?: boolean
}

export function featureAt(key: string): Identifier | undefined {
  let node = compatData as unknown as Identifier | undefined
  for (const name of key.split('.')) node = node && Object.hasOwn(node, name) ? node[name] : undefined
  return node
}

/** The first of the keys that MDN has data for. */
export function firstKnown(keys: readonly string[]): string | undefined {
  return keys.find((key) => featureAt(key)?.__compat)
}

/** Each supported browser that lacks the feature, with the version that brought it. */
export function browsersLacking({ feature, prefixed }: Use, versions: Versions): string[] {
  const support = featureAt(feature)?.__compat?.support ?? {}
  return [...versions].flatMap(([browser, oldest]) => {
    const all = [support[browser] ?? []].flat()
    // A partial form will do, unless the whole of the feature was behind a prefix, as Chrome's `mask` was.
    const forms = all
      .filter((form) => !form.partial_implementation || form.prefix || !all.some(({ prefix }) => prefix === '-webkit-'))
      .filter((form) => !form.flags && !form.alternative_name && form.version_added !== 'preview')
      .filter((form) => !form.prefix || (prefixed && form.prefix === '-webkit-'))
    const had = (version: string | false | undefined): boolean =>
      Boolean(version) && String(version).replace('≤', '').localeCompare(oldest, 'en', { numeric: true }) <= 0
    if (forms.some((form) => had(form.version_added) && !had(form.version_removed))) return []
    const since = forms.findLast((form) => form.version_added && !had(form.version_added))?.version_added
    return `${compatData.browsers[browser].name}${since ? ` before ${since}` : ''}`
  })
}
