import { CHOICE, endsByAiming, holdOn, MENU, PLAY, pressOn, SCENE, SLOWEST_SKIP_BEAT } from '../../common/presses.js'
import type { InputState } from '../../components/input.js'
import { PlaybackRequest } from '../../components/playback.js'
import type { Core } from '../core.js'
import { foregroundScene, stateOf } from '../scene/state.js'
import { DOWN, GAMEPLAY, listenerIn } from './context.js'
import { canSkip, skipControls } from './read-skip.js'

/** What a press would be for, as things stand. */
export function targetOf(core: Core): string {
  const { context } = core.input
  if (context === GAMEPLAY) return PLAY
  if (context === null) return 'nothing'
  const scene = foregroundScene(core)
  const request = scene === undefined ? undefined : core.ecs.of(scene, PlaybackRequest)
  if (!request || request.tag !== context || stateOf(core, request.entity).pauses.size > 0) return MENU
  const listening = listenerIn(core, request.entity)
  if (!listening) return `${SCENE} ${request.serial}`
  return listening.canSkip ? `lines ${request.serial}` : `${CHOICE} ${listening.turn}`
}

export function canUse(core: Core, control: string): boolean {
  const { actions, mapped, own } = core.input
  if (skipControls(core.input).includes(control)) return canSkip(core)
  return actions.some(
    ({ context, binding }) => (context === mapped || context === own) && binding.controls.includes(control),
  )
}

/** Adds a press to its run, and says whether it is meant for what is there now. */
export function notePress(core: Core, control: string): boolean {
  const { input, settings } = core
  const name = runNameOf(input, control)
  const target = targetOf(core)
  const pause = target.startsWith(SCENE) ? settings.skipGuardSeconds : 0
  const run = pressOn(input.runs.get(name), 0, target, canUse(core, control), pause)
  input.runs.set(name, run)
  return run.target === target
}

/** One thumb taps a button, and then whatever has taken its place. A stick is no tap, and `none` only names the device. */
function runNameOf({ actions }: InputState, control: string): string {
  const steers = actions.some(({ binding }) => binding.axis && binding.controls.includes(control))
  return control.startsWith('touch:') && control !== 'touch:none' && !steers ? 'touch' : control
}

/** The player has moved the selection, and so has seen it. */
export function noteAiming(core: Core): void {
  const target = targetOf(core)
  for (const [name, run] of core.input.runs) if (endsByAiming(run, target)) core.input.runs.delete(name)
}

/** A run's time is counted back from now, so that a game at rest has one state. */
export function ageRuns({ input, session, settings }: Core): void {
  const { runs, controls } = input
  if (runs.size === 0) return
  for (const [name, run] of runs) {
    const held = controls.some((one) => (one.fresh || one.value >= DOWN) && runNameOf(input, one.name) === name)
    const aged = { ...run, at: run.at - session.delta }
    // That setting asks for a rest, and a control that is held has none.
    const at = held ? (settings.skipGuardSeconds > 0 ? 0 : holdOn(aged, 0).at) : aged.at
    if (-at < Math.max(SLOWEST_SKIP_BEAT, settings.skipGuardSeconds)) runs.set(name, { ...run, at })
    else runs.delete(name)
  }
}
