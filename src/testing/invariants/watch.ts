import type { CradlEvent } from '../../components/events.js'
import type { Cradl } from '../../cradl.js'
import type { Rig } from '../../rig/port.js'
import type { Fact } from '../../systems/runtime.js'
import { type FullRuntime, fullRuntimeOf } from './full-runtime.js'
import { STATE_INVARIANTS } from './state.js'
import { Teardowns } from './teardowns.js'

export interface InvariantWatch {
  /** Each invariant that has broken, once, with the tick on which it first did. */
  readonly violations: readonly string[]
  /** Throws if there is any. */
  check(): void
  stop(): void
}

/** Checks the invariants on every tick from now on. Call it before the first arrival or cutscene. */
export function watchInvariants(cradl: Cradl): InvariantWatch {
  if (cradl.playback || cradl.preview.captured) throw new Error('Call watchInvariants before the first arrival.')
  return new Invariants(cradl)
}

const stateInvariants = Object.entries(STATE_INVARIANTS)

export class Invariants implements InvariantWatch {
  readonly violations: string[]
  readonly teardowns: Teardowns
  /** The rigs in the last frame that the renderer acknowledged. */
  captured: readonly [cockpit: Rig | null, pilot: Rig | null] | null = null
  ticks: number
  readonly stop: () => void
  private readonly runtime: FullRuntime

  /** `before` is the watch of the install that this one was reloaded from. */
  constructor(cradl: Cradl, before?: Invariants) {
    this.violations = before?.violations ?? []
    this.ticks = before?.ticks ?? 0
    this.runtime = fullRuntimeOf(cradl)
    this.teardowns = new Teardowns(this.runtime)
    this.stop = cradl.tap((fact) => this.onFact(fact))
    cradl.onDispose(this.stop)
  }

  check(): void {
    if (this.violations.length > 0) throw new Error(`CRADL broke an invariant:\n${this.violations.join('\n')}`)
  }

  private onFact(fact: Fact): void {
    if (fact.kind === 'settled') this.ticks++
    if (fact.kind === 'settled' || fact.kind === 'round') this.checkTick(fact.events)
    if (fact.kind !== 'action') return
    const { scene, preview } = this.runtime
    this.teardowns.noteRequests()
    if (['arrive', 'loseCapture', 'setContent'].includes(fact.name)) this.captured = null
    if (fact.name === 'acknowledgeCapture' && preview.wantsCapture && fact.args[0] === preview.revision) {
      this.captured = [scene.cockpit.rig, scene.pilot.rig]
    }
  }

  private checkTick(events: readonly CradlEvent[]): void {
    const broken = this.teardowns.check(events)
    for (const [name, holds] of stateInvariants) if (!holds(this.runtime)) broken.push(name)
    if (this.runtime.preview.ready && !this.showsCurrentRigs())
      broken.push('ready implies a captured frame of the current rigs')
    for (const name of broken) {
      if (!this.violations.some((violation) => violation.endsWith(name)))
        this.violations.push(`tick ${this.ticks - 1}: ${name}`)
    }
  }

  private showsCurrentRigs(): boolean {
    const { cockpit, pilot } = this.runtime.scene
    return [cockpit, pilot].every(
      ({ rig, load }, index) => this.captured?.[index] === rig && (rig !== null || load === null),
    )
  }
}
