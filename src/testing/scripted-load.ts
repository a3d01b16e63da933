import type { Load } from '../assets/loader-port.js'
import { messageOf } from '../systems/report.js'
import { reached } from '../systems/timers.js'

/** How a load goes. It ends once both `seconds` and `ticks` have passed, each 0 by default. */
export interface LoadScript {
  readonly seconds?: number
  readonly ticks?: number
  readonly result?: 'ok' | 'fail' | 'hang'
  /** The error of a load that fails. */
  readonly cause?: string
  /** How many seconds a sound lasts. A voiced line goes on by itself after that. */
  readonly duration?: number
}

export class ScriptedLoad<Value> implements Load<Value> {
  status: Load<Value>['status'] = 'pending'
  value: Value | undefined = undefined
  error: string | undefined = undefined
  seconds = 0
  ticks = 0

  constructor(
    readonly kind: 'story' | 'file',
    readonly path: string,
    public script: LoadScript,
    private readonly produce: (script: LoadScript) => Value,
    private readonly onRelease: (load: ScriptedLoad<Value>) => void,
  ) {}

  endIfDue(): void {
    const { seconds = 0, ticks = 0, result = 'ok', cause = 'the load was scripted to fail' } = this.script
    if (this.status !== 'pending' || result === 'hang' || this.ticks < ticks || !reached(this.seconds, seconds)) return
    try {
      if (result === 'fail') throw new Error(cause)
      this.value = this.produce(this.script)
      this.status = 'done'
    } catch (error) {
      this.error = messageOf(error)
      this.status = 'failed'
    }
  }

  release(): void {
    this.onRelease(this)
  }
}
