import type { StoryScript } from '../../assets/story/port.js'
import type { CompiledStory } from './compiled.js'
import { fitOf } from './save/fit.js'
import { createInkStory, knotIn } from './story.js'

export function scriptOf(compiled: CompiledStory): StoryScript {
  return {
    hasKnot: (knot) => knotIn(compiled, knot) !== undefined,
    createStory: (host) => createInkStory(compiled, host),
    fit: (state) => fitOf(state, compiled),
  }
}
