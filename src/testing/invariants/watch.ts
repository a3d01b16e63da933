import { PreviewReadiness, PreviewScene } from '../../components/preview.js'
import type { CradlCore } from '../../cradl.js'
import { coreOf } from '../../create.js'
import type { Rig } from '../../rig/port.js'
import type { Core, Fact } from '../../systems/core.js'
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
export function watchInvariants(cradl: CradlCore): InvariantWatch {
  if (cradl.playback || coreOf(cradl).ecs.query(PreviewReadiness)[0]?.captured)
    throw new Error('Call watchInvariants before the first arrival.')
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
  private readonly core: Core

  /** `before` is the watch of the install that this one was reloaded from. */
  constructor(cradl: CradlCore, before?: Invariants) {
    this.violations = before?.violations ?? []
    this.ticks = before?.ticks ?? 0
    this.core = coreOf(cradl)
    this.teardowns = new Teardowns(this.core)
    this.stop = cradl.tap((fact) => this.onFact(fact))
    cradl.onDispose(this.stop)
  }

  check(): void {
    if (this.violations.length > 0) throw new Error(`CRADL broke an invariant:\n${this.violations.join('\n')}`)
  }

  note(broken: string): void {
    if (!this.violations.some((violation) => violation.endsWith(broken)))
      this.violations.push(`tick ${this.ticks - 1}: ${broken}`)
  }

  private onFact(fact: Fact): void {
    if (fact.kind === 'settled') this.ticks++
    if (fact.kind === 'settled' || fact.kind === 'round') this.checkTick()
    if (fact.kind !== 'action') return
    const [[scene], [preview]] = [this.core.ecs.query(PreviewScene), this.core.ecs.query(PreviewReadiness)]
    this.teardowns.noteRequests()
    if (['arrive', 'loseCapture', 'setContent'].includes(fact.name)) this.captured = null
    if (fact.name === 'acknowledgeCapture' && preview.wantsCapture && fact.args[0] === preview.revision) {
      this.captured = [scene.cockpit.rig, scene.pilot.rig]
    }
  }

  private checkTick(): void {
    const broken = this.teardowns.check()
    for (const [name, holds] of stateInvariants) if (!holds(this.core)) broken.push(name)
    if (this.core.ecs.query(PreviewReadiness)[0]?.ready && !this.showsCurrentRigs())
      broken.push('ready implies a captured frame of the current rigs')
    for (const name of broken) this.note(name)
  }

  private showsCurrentRigs(): boolean {
    const [{ cockpit, pilot }] = this.core.ecs.query(PreviewScene)
    return [cockpit, pilot].every(
      ({ rig, load }, index) => this.captured?.[index] === rig && (rig !== null || load === null),
    )
  }
}
