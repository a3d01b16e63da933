import type { Cradl } from '../../src/cradl.js'
import type { Feature } from '../../src/systems/core.js'
import type { ConversationsApi } from '../../src/systems/story/api.js'
import type { Host, HostOptions } from '../../src/testing/host.js'
import type { Step } from '../../src/testing/steps.js'
import { COMMANDS } from './disturbances.js'
import { CHOICES, keepLedger, Ledger, ONE_OUTCOME, type Outcome, QUESTS, watchOneOutcome } from './one-outcome.js'
import { type Move, newHost, play, TICK } from './stage.js'

const READ_ON: Step = { do: 'advance' }
const CAST: Step[] = [{ do: 'bind', entity: 'gate', name: 'Gate' }, { do: 'possess' }, { do: 'visualsApplied' }]

/** A scene to check for one outcome. */
export class Quest {
  readonly play: Step
  /** What sets the game up for it, and starts it. */
  readonly start: readonly Step[]
  /** All that must leave its outcome as it is. */
  readonly interruptions: readonly Step[]
  /** The outcome of watching it, by choice. */
  readonly watched: Record<string, Outcome> = {}
  /** The way to its start, and to just after each press of a player who watches it. */
  readonly openings: Move[][] = []

  constructor(readonly id: string) {
    this.play = { do: 'play', cutscene: id }
    this.start = [...COMMANDS, { do: 'command', name: 'pay' }, this.play]
    this.interruptions = [
      this.play,
      READ_ON,
      { do: 'choose', index: 0 },
      { do: 'choose', index: 1 },
      { do: 'skip' },
      { do: 'stop' },
      { do: 'seek', time: 0 },
      { do: 'seek', time: 0.75, fireSkipped: true },
      { do: 'arrive', level: 'gulf', via: 'travel' },
      { do: 'reload' },
    ]
    this.openings.push([...CAST, ...this.start])
    for (const [index, text] of CHOICES.entries()) this.watched[text] = this.watch(index)
  }

  /** Puts the invariant on each install of a host, the ones after a reload too. */
  oneOutcome(onBroken: (invariant: string) => void): Feature {
    return {
      name: 'oneOutcome',
      components: [Ledger],
      install: (_core, cradl) => void watchOneOutcome(cradl as never, this.watched, () => onBroken(ONE_OUTCOME)),
    }
  }

  newHost({ features = [], ...options }: Partial<HostOptions> = {}): Host {
    const checked = this.oneOutcome((name) => host.invariants.note(name))
    const host: Host = newHost({ ...options, features: [checked, ...features] })
    return host
  }

  private watch(choice: number): Outcome {
    const host = newHost()
    const outcome = keepLedger(host.cradl as never)
    const moves = [...this.openings[0]]
    for (play(host, moves); host.cradl.playbacks.length > 0; host.tick(TICK)) {
      if (moves.length > 100) throw new Error(`"${this.id}" does not end when it is watched.`)
      const { dialogue } = host.cradl as Cradl & ConversationsApi
      if (dialogue?.complete) {
        const press: Step = dialogue.choices.length > 0 ? { do: 'choose', index: choice } : READ_ON
        host.apply(press)
        moves.push(press)
        this.openings.push([...moves])
      }
      moves.push('tick')
    }
    return outcome()
  }
}

export const quests = QUESTS.map((id) => new Quest(id))
