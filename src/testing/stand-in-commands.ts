import type { DirectionsApi } from '../systems/directions/api.js'
import { reached } from '../systems/timers.js'
import type { Step } from './steps.js'

interface StandIn {
  readonly name: string
  readonly gameplay?: boolean
  readonly seconds?: number
  readonly result?: 'ok' | 'fail' | 'hang'
}

/** Stands in for a game's commands, on the scenario's clock and not on that of promises. */
export class StandInCommands {
  private readonly given = new Map<string, StandIn>()
  private pending: { left: number; readonly settle: () => void }[] = []

  /** Which have been given, and how long each call has left. */
  get state(): unknown {
    return [[...this.given.keys()].sort(), this.pending.map(({ left }) => left)]
  }

  /** With no stories, the step does not apply. */
  give(cradl: object, step: Step): void {
    const { name, gameplay, seconds = 0, result = 'ok' } = step as unknown as StandIn
    const failure = new Error('it was scripted to fail')
    const later = (resolve: () => void, reject: (error: Error) => void): void =>
      void this.pending.push({
        left: result === 'hang' ? Infinity : seconds,
        settle: result === 'fail' ? () => reject(failure) : resolve,
      })
    const handler = (): unknown => {
      // biome-ignore lint/suspicious/noThenProperty: a real promise would settle after the whole scenario.
      if (seconds > 0 || result === 'hang') return { then: later }
      if (result === 'fail') throw failure
      return undefined
    }
    this.given.set(name, { name, gameplay, seconds, result })
    ;(cradl as Partial<DirectionsApi>).command?.(name, handler, { gameplay })
  }

  /** To the install that follows a reload. */
  giveAgain(cradl: object): void {
    this.pending = []
    for (const standIn of this.given.values()) this.give(cradl, { do: 'command', ...standIn })
  }

  /** Lets one tick pass. With `Infinity`, it settles even those that hang. */
  advance(seconds: number): void {
    const due = this.pending.filter(({ left }) => reached(seconds, left))
    this.pending = this.pending.filter((call) => !due.includes(call))
    for (const call of this.pending) call.left -= seconds
    for (const { settle } of due) settle()
  }
}
