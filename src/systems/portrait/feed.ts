import { Tags } from '../../common/tags.js'
import type { FeedBlock } from '../../components/holds.js'
import { attach, despawn, spawn } from '../entities.js'
import { holdOn } from '../holds.js'
import { emit } from '../report.js'
import { blockReaction } from './route-reactions.js'
import type { PortraitRuntime } from './state.js'

/** Holds the death block for as long as the local player is not alive. */
export function blockFeedOnDeath(runtime: PortraitRuntime): void {
  const { FeedBlock } = runtime.tables
  if (runtime.player.alive && FeedBlock.rows.length === 0 && !FeedBlock.changed) return
  const block = FeedBlock.rows.find(isDeathBlock)
  if (runtime.player.alive) {
    if (block) despawn(runtime, FeedBlock, block)
  } else if (!block) {
    attach(runtime, FeedBlock, holdOn(runtime, spawn(runtime), 'runtime', Tags.DeathBlock, { outlastsTravel: true }))
  }
  if (FeedBlock.changed) refreshFeed(runtime)
}

function isDeathBlock(block: FeedBlock): boolean {
  return block.owner === 'runtime'
}

/** Notifies the widget and the rigs if, and only if, the set of reasons has changed. */
export function refreshFeed(runtime: PortraitRuntime): void {
  const { tables, preview, scene } = runtime
  tables.FeedBlock.changed = false
  const reasons = [...new Set(tables.FeedBlock.rows.map((block) => block.reason))].sort()
  if (reasons.join() === preview.blocked.join()) return
  preview.blocked = reasons
  emit(runtime, { type: 'feedBlockChanged', reasons })
  scene.reactions.push(blockReaction(reasons))
}
