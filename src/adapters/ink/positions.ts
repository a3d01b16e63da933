import { resolvePath } from '../../assets/paths.js'
import type { StoryPosition } from '../../assets/story/port.js'
import { type InkJson, SOURCE_MAP_VERSION, tokensOf } from './json.js'

export type PositionOf = (inkPath: string) => StoryPosition

/** Finds an ink path's file and line. JSON from another compiler has no lines, so there it gives the knot and stitch. */
export function positionsIn({ root, sourceMap }: InkJson, file: string): PositionOf {
  let known: Map<string, StoryPosition> | undefined

  function readSourceMap(): Map<string, StoryPosition> {
    const positions = new Map<string, StoryPosition>()
    if (sourceMap?.version !== SOURCE_MAP_VERSION) return positions
    const { files, runs } = sourceMap
    const tokens = tokensOf(root)
    let position: StoryPosition | undefined
    for (let run = 0; run < runs.length; run += 3) {
      const [count, source, line] = runs.slice(run, run + 3)
      // What the compiler added of its own, such as a story's last DONE, counts as the line before it.
      if (line > 0) position = { file: resolvePath(file, files[source]), place: '', line, column: 1 }
      for (let left = count; left > 0; left--) {
        const token = tokens.next()
        if (token.done) return positions
        if (position) positions.set(token.value[0], position)
      }
    }
    return positions
  }

  return (inkPath) => {
    known ??= readSourceMap()
    return known.get(inkPath) ?? { file, place: inkPath.replace(/(^|\.)(\d+|[cg]-\d+)(\..*)?$/, '') }
  }
}
