import { Tags } from '../../common/tags.js'
import type { ActionState, Control, InputState } from '../../components/input.js'
import type { Core } from '../core.js'
import { skip, skippableScene } from '../scene/actions.js'
import { reached } from '../timers.js'
import { DOWN, listenerIn, SKIP, SKIP_CONVERSATION } from './context.js'

export function canSkip(core: Core): boolean {
  const { mapped } = core.input
  const scene = skippableScene(core)
  if (!scene) return false
  const listening = listenerIn(core, scene.entity)
  // The controls of a runner that is paused belong to whatever paused it.
  if (listening?.context === mapped) return listening.canSkip && scene.state.pauses.size === 0
  return mapped === Tags.LevelIntro
}

/** Turns a press of a skip control, or a long enough hold, into a skip. */
export function readSkip(core: Core): void {
  const { input } = core
  const control = input.controls.length > 0 && canSkip(core) ? skipControl(input) : undefined
  input.skipHeld = control && !control.fresh ? input.skipHeld + core.session.delta : 0
  if (!control || !reached(input.skipHeld, core.settings.holdToSkipSeconds)) return
  control.spent = true
  control.spentInSystem = true
  input.skipHeld = 0
  skip(core)
}

/** The controls that skip in the live context. One that a cutscene's own context maps is that context's. */
export function skipControls({ actions, mapped, own }: InputState): string[] {
  const controlsOf = (matches: (action: ActionState) => boolean): string[] =>
    actions.filter(matches).flatMap(({ binding }) => binding.controls)
  const taken = controlsOf(({ context }) => context === own)
  const bound = controlsOf(({ context, name }) => context === mapped && (name === SKIP || name === SKIP_CONVERSATION))
  return bound.filter((name) => !taken.includes(name))
}

function skipControl(input: InputState): Control | undefined {
  const live = input.controls.filter(({ spent, fresh, value }) => !spent && (fresh || value >= DOWN))
  return live.find(({ name }) => skipControls(input).includes(name))
}
