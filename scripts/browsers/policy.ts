import type { BrowserName } from '@mdn/browser-compat-data'
import { browsersLacking, compatData, featureAt, type Use, type Versions } from './compat-data.js'

export interface Policy {
  readonly versions: Versions
  /** The features that the source may use although a supported browser lacks them, each with the paths that may. */
  readonly optional: ReadonlyMap<string, readonly string[]>
}

/** Reads the tables of browsers and of optional features, so that what is promised and what is checked cannot differ. */
export function readPolicy(markdown: string): Policy {
  const versions = new Map<BrowserName, string>()
  const optional = new Map<string, string[]>()
  const codeIn = (cell: string): string[] => [...cell.matchAll(/`([^`]+)`/g)].map(([, code]) => code)
  for (const [, first, second] of markdown.matchAll(/^\| *(.+?) *\| *(.+?) *\|/gm)) {
    for (const feature of codeIn(first).filter((code) => /^\w+\./.test(code))) {
      if (!featureAt(feature)) throw new Error(`optional-features.md names ${feature}, which MDN's data lacks.`)
      optional.set(feature, codeIn(second))
    }
    if (!/^[\d.]+$/.test(second)) continue
    const [browser] = Object.entries(compatData.browsers).find(([, { name }]) => name === first) ?? []
    if (!browser) throw new Error(`docs/browsers.md lists ${first}, which MDN's data lacks.`)
    versions.set(browser as BrowserName, second)
  }
  if (versions.size === 0) throw new Error('docs/browsers.md lists no browser.')
  return { versions, optional }
}

export function violationsOf(uses: readonly Use[], { versions, optional }: Policy): string[] {
  const messages = uses.flatMap((use) => {
    for (const [feature, paths] of optional) {
      if (`${use.feature}.`.startsWith(`${feature}.`) && paths.some((path) => use.file.startsWith(path))) return []
    }
    const lacking = browsersLacking(use, versions)
    return lacking.length > 0 ? `${use.file}:${use.line}: ${use.feature} is missing in ${lacking.join(', ')}` : []
  })
  return [...new Set(messages)]
}
