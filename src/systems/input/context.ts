import { Tags } from '../../common/tags.js'
import type { InputSuppression } from '../../components/holds.js'
import { checkTag, refuse } from '../checks.js'
import { attach } from '../entities.js'
import type { Runtime } from '../runtime.js'

export const GAMEPLAY = 'gameplay'
export const SYSTEM = 'system'
export const SKIP = 'skip'
/** A control counts as down from this value. */
export const DOWN = 0.5

export function checkCinematicTag(tag: string): void {
  checkTag('tag', tag)
  if (tag === GAMEPLAY || tag === SYSTEM) refuse('tag', tag, 'names a built-in context: use one like "Cinematic.Shop"')
}

export function holdInput(runtime: Runtime, hold: InputSuppression): void {
  attach(runtime, runtime.tables.InputSuppression, hold)
  runtime.input.moveTarget = null
  runtime.pending.push({ type: 'haltMovement' })
}

/** Derives the active context. A press belongs to the context that it began in, so a swap spends it. */
export function switchContext({ input, screen, player, tables }: Runtime): void {
  const holds = tables.InputSuppression.rows
  const hold = screen.loading || holds.length === 0 ? null : holds[holds.length - 1]
  const context = hold ? hold.reason : player.alive && !screen.loading ? GAMEPLAY : null
  const mapped = hold?.owner === 'cutscene' ? Tags.LevelIntro : context
  const system = !screen.loading
  for (const control of input.controls) {
    control.spent ||= context !== input.context || mapped !== input.mapped
    control.spentInSystem ||= system !== input.system
  }
  input.context = context
  input.mapped = mapped
  input.system = system
  if (context !== GAMEPLAY) input.moveTarget = null
}
