/** A container as compiled ink spells it: its content, and last its named children and flags, or null. */
export type InkContainer = readonly unknown[]

/** The source line of every token, each container before its content and then its named children, as runs of [tokens, index in `files`, line]. */
export interface SourceMap {
  readonly version: number
  /** Relative to the story's own file. */
  readonly files: readonly string[]
  readonly runs: readonly number[]
}

export interface InkJson {
  readonly inkVersion: number
  readonly root: InkContainer
  /** Present when CRADL compiled the story. */
  readonly sourceMap?: SourceMap
}

export const SOURCE_MAP_VERSION = 1

/** Editors and inklecate write a BOM, which both ink and JSON would take for content. */
export const withoutBom = (text: string): string => text.replace(/^\uFEFF/, '')

/** Inky's export for the web is the JSON in a statement: `var storyContent = {…};`. */
export const jsonIn = (text: string): string => withoutBom(text).replace(/^\s*var \w+\s*=\s*(.*\});?\s*$/s, '$1')

export function isCompiled(text: string, path: string): boolean {
  return /\.json$/i.test(path) || /^\s*(var \w+\s*=\s*)?\{\s*"inkVersion"/.test(text)
}

/**
 * Ink tells 2.0 from 2, and inkjs spells the first "2.0f". Its own reader also rewrites text and numbers such as 1.05,
 * where the JavaScript engine gives revivers no source. It has no spelling for -2.0, so "00" stands for the sign until
 * `noteTokens` puts it back.
 */
export function parseInkJson(text: string): InkJson {
  const marked = jsonIn(text).replace(/"(?:[^"\\]|\\.)*"|[-\d][\d.eE+-]*/g, (token) =>
    /^-?\d+\.0+$/.test(token) ? `"${token.replace('-', '00')}f"` : token,
  )
  return JSON.parse(marked)
}

export const trailerOf = (container: InkContainer): Record<string, unknown> => (container.at(-1) ?? {}) as never

/** The children that are reached by name alone, such as a story's knots. */
export function namedChildrenOf(container: InkContainer): [string, InkContainer][] {
  return Object.entries(trailerOf(container)).filter((entry): entry is [string, unknown[]] => Array.isArray(entry[1]))
}

/** One step along an ink path: an index or a name. */
export function childOf(container: unknown, step: string): unknown {
  if (!Array.isArray(container)) return undefined
  if (/^\d+$/.test(step)) return container.slice(0, -1)[Number(step)]
  const trailer = trailerOf(container)
  if (Object.hasOwn(trailer, step)) return trailer[step]
  return container.find((child) => Array.isArray(child) && trailerOf(child)['#n'] === step)
}
