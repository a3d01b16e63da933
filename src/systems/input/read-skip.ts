import { Tags } from '../../common/tags.js'
import type { ConversationRows } from '../../components/conversation.js'
import type { ActionState, Control, InputState } from '../../components/input.js'
import type { TablesOf } from '../../components/stores.js'
import { skipPlayback, skippablePlayback } from '../playback/skip.js'
import type { Runtime } from '../runtime.js'
import { reached } from '../timers.js'
import { DOWN, SKIP, SKIP_CONVERSATION } from './context.js'

export function canSkip(runtime: Runtime): boolean {
  const { mapped } = runtime.input
  const entry = skippablePlayback(runtime)
  if (!entry || mapped !== Tags.Conversation) return entry !== null && mapped === Tags.LevelIntro
  // Skip never chooses, and the controls of a paused conversation belong to whatever paused it.
  const talk = (runtime.tables as Partial<TablesOf<ConversationRows>>).Conversation?.get(entry.request.entity)
  return !talk?.choices.length && entry.playhead.pauses.size === 0
}

/** Turns a press of a skip control, or a long enough hold, into a skip. */
export function readSkip(runtime: Runtime): void {
  const { input } = runtime
  if (input.streaks.length > 0) ageStreaks(runtime)
  const control = input.controls.length > 0 && canSkip(runtime) ? skipControl(input) : undefined
  input.skipHeld = control && !control.fresh ? input.skipHeld + runtime.delta : 0
  const entry = control && skippablePlayback(runtime)
  if (!entry || !reached(input.skipHeld, runtime.settings.holdToSkipSeconds)) return
  control.spent = true
  control.spentInSystem = true
  input.skipHeld = 0
  skipPlayback(runtime, entry)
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
  const carriesOn = (name: string): boolean =>
    input.streaks.some((streak) => streak.name === name && streak.context !== input.mapped)
  return live.find(({ name }) => skipControls(input).includes(name) && !carriesOn(name))
}

function ageStreaks({ input, settings, delta }: Runtime): void {
  const { streaks, controls } = input
  for (let index = streaks.length - 1; index >= 0; index--) {
    const streak = streaks[index]
    const inUse = controls.some(({ name, fresh, value }) => name === streak.name && (fresh || value >= DOWN))
    streak.rested = inUse ? 0 : streak.rested + delta
    if (reached(streak.rested, settings.skipGuardSeconds)) streaks.splice(index, 1)
  }
}
