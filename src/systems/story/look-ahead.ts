import { Conversation } from '../../components/conversation.js'
import type { Core } from '../core.js'
import { directionsOf } from '../directions/direct.js'
import { keepSounds, needSounds } from '../directions/sounds-ahead.js'
import { storyFileOf } from './story-file.js'

/** How far a story is read ahead for its sounds, in lines: before its scene starts, and then as it goes. */
const OPENING_REACH = 12
const REACH = 60

export function needOpeningSounds(core: Core, scene: number, story: string, knot: string | undefined): void {
  // One that is taken up again has passed its opening.
  if (core.ecs.get(scene, Conversation)?.thread) return
  const { path, script } = storyFileOf(core, story, scene)
  needSounds(core, scene, path, script?.directionsAhead?.(knot, OPENING_REACH) ?? [])
}

export function fetchSoundsAhead(core: Core, talk: Conversation): void {
  const { entity, thread } = talk
  const ahead = thread === null ? [] : storyFileOf(core, talk.story, entity).story?.directionsAhead?.(thread, REACH)
  keepSounds(core, talk, [...directionsOf(core, entity).map(({ call }) => call), ...(ahead ?? [])])
}
