import { Tags } from '../../common/tags.js'
import type { InputSuppression } from '../../components/holds.js'
import type { InputState } from '../../components/input.js'
import { checkTag, refuse } from '../checks.js'
import { attach } from '../entities.js'
import { emit } from '../report.js'
import type { Runtime } from '../runtime.js'

export const GAMEPLAY = 'gameplay'
export const SYSTEM = 'system'
export const SKIP = 'skip'
export const SKIP_CONVERSATION = 'skipConversation'
/** A control counts as down from this value. */
export const DOWN = 0.5

export function checkCinematicTag(tag: string): void {
  checkTag('tag', tag)
  if (tag === GAMEPLAY || tag === SYSTEM) refuse('tag', tag, 'names a built-in context: use one like "Cinematic.Shop"')
}

export function holdInput(runtime: Runtime, hold: InputSuppression): void {
  attach(runtime, runtime.tables.InputSuppression, hold)
  runtime.input.moveTarget = null
  emit(runtime, { type: 'haltMovement' })
}

/** Takes gameplay away before the next tick, for a host that reads input after a listener has begun a cutscene. */
export function suspendGameplay({ input }: Runtime, tag: string): void {
  if (input.context !== GAMEPLAY) return
  input.context = tag
  input.mapped = null
  restActions(input)
}

/** Puts all actions at rest, but for the system's. */
export function restActions(input: InputState): void {
  input.move.x = 0
  input.move.y = 0
  for (const action of input.actions) {
    if (action.context !== SYSTEM) Object.assign(action, { value: 0, pressed: false })
  }
}

/** Derives the active context, and says whether it changed. A press belongs to the context that it began in, so a swap spends it. */
export function switchContext({ input, screen, player, tables }: Runtime): boolean {
  const holds = tables.InputSuppression.rows
  const hold = screen.loading || holds.length === 0 ? null : holds[holds.length - 1]
  const context = hold ? hold.reason : player.alive && !screen.loading ? GAMEPLAY : null
  const talking = hold !== null && tables.Wait.get(hold.entity)?.story != null
  const borrows = hold?.owner === 'cutscene' && context !== Tags.LevelIntro
  const mapped = talking ? Tags.Conversation : borrows ? Tags.LevelIntro : context
  const system = !screen.loading
  const changed = context !== input.context || mapped !== input.mapped
  for (let index = 0; index < input.controls.length; index++) {
    input.controls[index].spent ||= changed
    input.controls[index].spentInSystem ||= system !== input.system
  }
  input.context = context
  input.mapped = mapped
  input.own = borrows && !talking ? context : null
  input.system = system
  if (context !== GAMEPLAY) input.moveTarget = null
  return changed
}
