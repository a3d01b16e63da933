import { resolvePath } from '../../../assets/paths.js'
import type { StoryPosition } from '../../../assets/story/port.js'
import { ensure } from '../../../common/maps.js'
import type { Container, InkObject } from '../inkjs.js'
import { type InkContainer, type InkJson, namedChildrenOf, SOURCE_MAP_VERSION } from '../json.js'
import type { Part } from './part.js'

/** What is known of one of inkjs's objects. */
export interface Note {
  /** As the JSON spells it. inkjs's bundles export none of the classes that would tell what it is. */
  readonly token: unknown
  /** One object for each source line. JSON from another compiler has none. */
  readonly position: StoryPosition | undefined
  /** The line, statement or choice that it is in. For a container of several, the first. */
  item?: Part
  /** The part that it is by itself, or is the body of. */
  own?: Part
  /** True for the text with which a writer begins a direction. */
  directs?: boolean
}

export type Notes = Map<InkObject | null, Note>

/** A field of a token such as `{ "VAR?": "gold" }`. */
export const fieldOf = (token: unknown, key: string): string | undefined =>
  typeof token === 'object' ? (token as Record<string, string> | null)?.[key] : undefined

/** Visits every token under a container with the object that it stands for, in the order of a source map. */
export function eachToken(
  tokens: InkContainer,
  container: Container,
  visit: (token: unknown, object: InkObject) => void,
): void {
  function enter(token: unknown, object: InkObject): void {
    visit(token, object)
    if (Array.isArray(token)) eachToken(token, object as Container, visit)
  }
  for (const [index, object] of container.content.entries()) enter(tokens[index], object)
  for (const [name, token] of namedChildrenOf(tokens)) enter(token, container.namedContent.get(name) as Container)
}

export function noteTokens({ root, sourceMap }: InkJson, container: Container, file: string): Notes {
  const { files = [], runs = [] } = sourceMap?.version === SOURCE_MAP_VERSION ? sourceMap : {}
  const paths = files.map((source) => resolvePath(file, source))
  const positions = new Map<string, StoryPosition>()
  const notes: Notes = new Map([[container, { token: root, position: undefined }]])
  let [run, left] = [0, 0]
  let position: StoryPosition | undefined
  eachToken(root, container, (token, object) => {
    if (left === 0) {
      const [count, source, line] = runs.slice(run, run + 3)
      run += 3
      left = count
      // What the compiler added of its own, such as a story's last DONE, counts as the line before it.
      if (line > 0)
        position = ensure(positions, `${source}:${line}`, () => ({ file: paths[source], place: '', line, column: 1 }))
    }
    left--
    notes.set(object, { token, position })
    if (typeof token === 'string' && token.startsWith('00')) (object as unknown as { value: number }).value *= -1
  })
  return notes
}
