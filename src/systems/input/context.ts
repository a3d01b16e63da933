import { Tags } from '../../common/tags.js'
import { InputSuppression } from '../../components/holds.js'
import { type InputState, Listening } from '../../components/input.js'
import { asTag, refuse } from '../checks.js'
import type { Core } from '../core.js'
import { emit } from '../report.js'
import { rootOf } from '../scene/state.js'

export const GAMEPLAY = 'gameplay'
export const SYSTEM = 'system'
export const SKIP = 'skip'
export const SKIP_CONVERSATION = 'skipConversation'
/** A control counts as down from this value. */
export const DOWN = 0.5

export function asCinematicTag(spelt: string): string {
  const tag = asTag('tag', spelt)
  if (tag === GAMEPLAY || tag === SYSTEM) refuse('tag', tag, 'names a built-in context: use one like "Cinematic.Shop"')
  return tag
}

export function holdInput(core: Core, hold: InputSuppression): void {
  core.ecs.add(InputSuppression, hold)
  core.input.moveTarget = null
  emit(core, { type: 'haltMovement' })
}

/** Takes gameplay away before the next tick, for a host that reads input after a listener has begun a cutscene. */
export function suspendGameplay({ input }: Core, tag: string): void {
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

/** The runner that takes a scene's presses, if any does. */
export function listenerIn(core: Core, scene: number | undefined): Listening | undefined {
  return core.ecs.query(Listening).findLast(({ entity }) => rootOf(core, entity) === scene)
}

/** Derives the active context, and says whether it changed. A press belongs to the context that it began in, so a swap spends it. */
export function switchContext(core: Core): boolean {
  const { input, screen, player, ecs } = core
  const hold = screen.loading ? undefined : ecs.query(InputSuppression).at(-1)
  const context = hold ? hold.reason : player.alive && !screen.loading ? GAMEPLAY : null
  const listening = hold && listenerIn(core, hold.entity)
  const borrows = hold?.skips === true && context !== Tags.LevelIntro
  const mapped = listening?.context ?? (borrows ? Tags.LevelIntro : context)
  const system = !screen.loading
  const changed = context !== input.context || mapped !== input.mapped
  for (const control of input.controls) {
    control.spent ||= changed
    control.spentInSystem ||= system !== input.system
  }
  input.context = context
  input.mapped = mapped
  input.own = borrows && !listening ? context : null
  input.system = system
  if (context !== GAMEPLAY) input.moveTarget = null
  return changed
}
