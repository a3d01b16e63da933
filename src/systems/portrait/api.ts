import type { ComponentsOf } from '../../components/define.js'
import type { PreviewReadiness, PreviewScene } from '../../components/preview.js'
import type { HoldOptions } from '../core-actions.js'

export interface PortraitActions {
  /** Reports whether the portrait's widget is on screen. It starts as true. */
  setPreviewVisible(visible: boolean): void
  /** Reports that the renderer has captured this revision of the preview. */
  acknowledgeCapture(revision: number): void
  /** Reports that the captured picture is gone, as after a lost WebGL context. */
  loseCapture(): void
  /** Marks the portrait's feed as offline until every reason is unblocked. */
  blockFeed(reason: string, options?: HoldOptions): void
  /** Removes the game's block of that reason. */
  unblockFeed(reason: string): void
  /** Has the pilot react to experience gained. */
  reportXp(skill: string, amount: number): void
  /** Has the pilot react to a new level in a skill. */
  reportLevelUp(skill: string, level: number): void
  /** Has the pilot flinch, by the amount. */
  reportDamage(amount: number): void
  /** Reports a status tag of the player. Only `Status.InCombat` reaches the pilot. */
  reportStatus(tag: string, present: boolean): void
  /** Sends the pilot a reaction of the game's own naming, such as `smile`. */
  react(name: string): void
}

/** What `use(portrait)` adds. */
export interface PortraitApi extends PortraitActions {
  readonly components: ComponentsOf<{ PreviewScene: PreviewScene; PreviewReadiness: PreviewReadiness }>
  readonly preview: Readonly<PreviewReadiness>
  readonly previewScene: Readonly<PreviewScene>
}
