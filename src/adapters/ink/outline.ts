import type { StoryTag } from '../../assets/story/port.js'
import type { Writable } from '../../common/writable.js'
import { type InkContainer, namedChildrenOf, tokensOf } from './json.js'
import type { PositionOf } from './positions.js'

/** Where ink keeps the first values of the variables. It is stored like a knot. */
export const DECLARATIONS = 'global decl'

/** Every knot, and every stitch as `knot.stitch`. */
export function knotsIn(root: InkContainer): string[] {
  return namedChildrenOf(root)
    .filter(([knot]) => knot !== DECLARATIONS)
    .flatMap(([knot, content]) => [knot, ...namedChildrenOf(content).map(([stitch]) => `${knot}.${stitch}`)])
}

export function tagsIn(root: InkContainer, positionOf: PositionOf): StoryTag[] {
  const tags: Writable<StoryTag>[] = []
  let open: (typeof tags)[number] | undefined
  for (const [path, token] of tokensOf(root)) {
    if (token === '#') {
      open = { text: '', computed: false, position: positionOf(path) }
      tags.push(open)
    } else if (token === '/#') open = undefined
    else if (open && typeof token === 'string' && token.startsWith('^')) {
      open.text += token.slice(1)
      open.position = positionOf(path)
    } else if (open) {
      open.computed = true
      open = undefined
    }
  }
  return tags
}
