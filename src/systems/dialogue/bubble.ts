import { parseTag } from '../../assets/story/tags.js'
import { Cast } from '../../components/cast.js'
import type { Line } from '../../components/conversation.js'
import { lookUp } from '../checks.js'
import type { Core } from '../core.js'
import { sceneOf } from '../scene/state.js'
import { findActor } from '../stage/roles.js'

/** The binding that the line's bubble points at, which is cast if need be. The line's own tag wins over its speaker's habit. */
export function castBubble(core: Core, { entity, source, wording: { speaker } }: Line): string | null {
  const tag = source.tags.map(parseTag).findLast(({ name }) => name === 'bubble' || name === 'box')
  const own = lookUp(core.content.speakers, speaker)
  if (tag ? tag.name === 'box' : !own?.bubble) return null
  const binding = tag?.value || (own?.actor ?? speaker)
  if (binding !== null) findActor(core, core.ecs.of(sceneOf(core, entity), Cast), binding)
  return binding
}
