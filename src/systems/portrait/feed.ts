import { Tags } from '../../common/tags.js'
import { FeedBlock } from '../../components/holds.js'
import type { Core } from '../core.js'
import { holdOn } from '../holds/take.js'
import { emit } from '../report.js'
import { blockReaction } from './route-reactions.js'
import { previewOf, previewSceneOf } from './state.js'

/** Holds the death block for as long as the local player is not alive. */
export function blockFeedOnDeath(core: Core): void {
  const { ecs, player } = core
  const block = ecs.query(FeedBlock).find(({ owner }) => owner === 'runtime')
  if (player.alive && block) ecs.despawn(block.entity)
  if (!player.alive && !block)
    ecs.add(FeedBlock, holdOn(core, ecs.spawn(), 'runtime', Tags.DeathBlock, { outlastsTravel: true }))
}

/** Notifies the widget and the rigs if, and only if, the set of reasons has changed. */
export function refreshFeed(core: Core): void {
  const preview = previewOf(core)
  const reasons = [...new Set(core.ecs.query(FeedBlock).map((block) => block.reason))].sort()
  if (reasons.join() === preview.blocked.join()) return
  preview.blocked = reasons
  emit(core, { type: 'feedBlockChanged', reasons })
  previewSceneOf(core).reactions.push(blockReaction(reasons))
}
