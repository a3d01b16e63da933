import type { Story } from 'inkjs/engine/Story'

type Writer = Parameters<Story['state']['WriteJson']>[0]

/** A container as compiled ink spells it: its content, and last its named children and flags, or null. */
export type InkContainer = readonly unknown[]

/** The source line of every token, in the order of `tokensOf`, as runs of [tokens, index in `files`, line]. */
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

export function isCompiled(text: string, path: string): boolean {
  return /\.json$/i.test(path) || /^\s*\{\s*"inkVersion"/.test(text)
}

/**
 * Ink tells 2.0 from 2, and inkjs spells the first "2.0f". Its own reader also rewrites text and numbers such as 1.05,
 * where the JavaScript engine gives revivers no source.
 */
export function parseInkJson(text: string): InkJson {
  const marked = withoutBom(text).replace(/"(?:[^"\\]|\\.)*"|[-\d][\d.eE+-]*/g, (token) =>
    /^\d+\.0+$/.test(token) ? `"${token}f"` : token,
  )
  return JSON.parse(marked)
}

/** Runs `write` on inkjs's own writer, which it does not export, and which would turn 2.0 into 2. */
export function writeInkJson(story: Story, write: (writer: Writer) => void): string {
  return story.state.ToJson.call({
    WriteJson(writer: Writer): void {
      const writeFloat = writer.WriteFloat.bind(writer)
      writer.WriteFloat = (value) => (/^\d+$/.test(String(value)) ? writer.Write(`${value}.0f`) : writeFloat(value))
      write(writer)
    },
  })
}

const trailerOf = (container: InkContainer): Record<string, unknown> => (container.at(-1) ?? {}) as never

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

/** Every token under a container with its ink path, each container before what it holds. */
export function* tokensOf(container: InkContainer, path = ''): Generator<[path: string, token: unknown]> {
  const content = container
    .slice(0, -1)
    .map((child, index): [unknown, unknown] => [(Array.isArray(child) && trailerOf(child)['#n']) || index, child])
  for (const [step, child] of [...content, ...namedChildrenOf(container)]) {
    yield [`${path}${step}`, child]
    if (Array.isArray(child)) yield* tokensOf(child, `${path}${step}.`)
  }
}
