import { observe, onAdd, onRemove } from 'bitecs'
import type { CradlEvent } from '../components/events.js'
import type { Cradl } from '../cradl.js'
import type { Step } from './steps.js'

const EVENT_TYPES = Object.keys({
  cue: true,
  travel: true,
  sound: true,
  command: true,
  line: true,
  letter: true,
  introEnded: true,
  cutsceneEnded: true,
  valueKept: true,
  haltMovement: true,
  action: true,
  feedBlockChanged: true,
  previewReadyChanged: true,
  problem: true,
} satisfies Record<CradlEvent['type'], true>) as CradlEvent['type'][]

interface Armed {
  readonly callback: string
  readonly subject: string | undefined
  readonly message: string
  /** What the callback does in place of throwing. */
  readonly step: Step | undefined
  /** How many matching calls go well first. */
  after: number
}

/** Makes the simulated host's callbacks throw, or call an action, once for each `throw` or `callFrom` step. */
export class Traps {
  readonly armed: Armed[] = []

  constructor(private readonly apply: (step: Step) => void) {}

  arm(step: Step): void {
    const { in: callback, for: subject, message = 'scripted throw', after = 0 } = step
    this.armed.push({ callback, subject, message, after, step: step.step } as Armed)
  }

  readonly spring = (callback: string, subject?: string): void => {
    for (const [index, trap] of this.armed.entries()) {
      if (trap.callback !== callback || (trap.subject ?? subject) !== subject || trap.after-- > 0) continue
      this.armed.splice(index, 1)
      if (!trap.step) throw new Error(trap.message)
      this.apply(trap.step)
      return
    }
  }

  /** Runs the host's own doings, in which a throw from its own callback would be its own affair. */
  unarmed(run: () => void): void {
    const armed = this.armed.splice(0)
    run()
    this.armed.push(...armed)
  }

  /** Listens and observes as a host would. The loader and `poseOf` call `spring` themselves. */
  setOn(cradl: Cradl): void {
    for (const type of EVENT_TYPES) cradl.on(type, () => this.spring('listener', type))
    this.observe(cradl)
  }

  observe(cradl: Cradl): void {
    const { Foreground, Actor, Override, LoadingHold } = cradl.components
    for (const component of [Foreground, Actor, Override, LoadingHold]) {
      for (const hook of [onAdd, onRemove]) observe(cradl.world, hook(component), () => this.spring('observer'))
    }
  }
}
