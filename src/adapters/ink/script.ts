import type { StoryScript } from '../../assets/story/port.js'
import { directionsAhead } from './ahead.js'
import type { CompiledStory } from './compiled.js'
import { fitOf } from './save/fit.js'
import { createInkStory, knotIn } from './story.js'

export function scriptOf(compiled: CompiledStory): StoryScript {
  return {
    hasKnot: (knot) => knotIn(compiled, knot) !== undefined,
    createStory: (host) => createInkStory(compiled, host),
    directionsAhead(knot, reach) {
      const start = knot === undefined ? compiled.map.parts.get('') : knotIn(compiled, knot)
      return directionsAhead(compiled.map.notes, start ? [start] : [], reach)
    },
    fit: (state) => fitOf(state, compiled),
  }
}
