import type { Fault } from '../../assets/fault.js'
import type { StoryScript } from '../../assets/story/port.js'
import { fileError } from '../../assets/text.js'
import { childOf, parseInkJson } from './json.js'
import { DECLARATIONS, knotsIn, tagsIn } from './outline.js'
import { positionsIn } from './positions.js'
import { type CompiledStory, createInkStory } from './story.js'
import type { InkClasses } from './values.js'

function readCompiled(text: string, file: string, classes: InkClasses): CompiledStory {
  try {
    const json = parseInkJson(text)
    if (!Array.isArray(json?.root)) throw new Error('it has no "root"')
    const { root } = json
    return {
      file,
      root,
      classes,
      template: new classes.Story(json),
      positionOf: positionsIn(json, file),
      hasKnot: (knot) =>
        knot !== DECLARATIONS && Array.isArray(knot.normalize().split('.').reduce<unknown>(childOf, root)),
    }
  } catch (error) {
    throw fileError(file, `this is not a compiled ink story that can be read: ${(error as Error).message}`)
  }
}

/** Source is run from its JSON too, so that a built pack plays, fails and saves as its source does. */
export function scriptOf(
  json: string,
  file: string,
  classes: InkClasses,
  warnings: readonly Fault[] = [],
): StoryScript {
  const compiled = readCompiled(json, file, classes)
  const { root, positionOf, hasKnot } = compiled
  return {
    hasKnot,
    createStory: (host) => createInkStory(compiled, host),
    outline: () => ({ knots: knotsIn(root), tags: tagsIn(root, positionOf), warnings }),
  }
}
