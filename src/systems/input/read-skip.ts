import { Tags } from '../../common/tags.js'
import type { Control } from '../../components/input.js'
import { skip } from '../playback/actions.js'
import { skippablePlayback } from '../playback/skipping.js'
import type { Runtime } from '../runtime.js'
import { reached } from '../timers.js'
import { DOWN, SKIP } from './context.js'

export function canSkip(runtime: Runtime): boolean {
  return runtime.input.mapped === Tags.LevelIntro && skippablePlayback(runtime) !== null
}

/** Turns a press of the skip control, or a long enough hold, into a skip. */
export function readSkip(runtime: Runtime): void {
  const { input } = runtime
  const control = input.controls.length > 0 && canSkip(runtime) ? skipControl(runtime) : undefined
  input.skipHeld = control && !control.fresh ? input.skipHeld + runtime.delta : 0
  if (!control || !reached(input.skipHeld, runtime.settings.holdToSkipSeconds)) return
  control.spent = true
  control.spentInSystem = true
  input.skipHeld = 0
  skip(runtime)
}

function skipControl({ input }: Runtime): Control | undefined {
  const bound = input.map[Tags.LevelIntro]?.[SKIP]?.controls
  return input.controls.find(
    ({ name, spent, fresh, value }) => !spent && (fresh || value >= DOWN) && bound?.includes(name),
  )
}
