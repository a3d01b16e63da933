import type { Feature } from '../../src/systems/core.js'
import { dialogueOf } from '../../src/testing/dialogue.js'
import type { Host, HostOptions } from '../../src/testing/host.js'
import type { Step } from '../../src/testing/steps.js'
import { CHOICES, keepLedger, Ledger, ONE_OUTCOME, type Outcome, watchOneOutcome } from './one-outcome.js'
import { type Move, newHost, play, TICK } from './stage.js'

export const PLAY_QUEST: Step = { do: 'play', cutscene: 'quest' }

export const QUEST_OPENING: Move[] = [
  { do: 'bind', entity: 'gate', name: 'Gate' },
  { do: 'possess' },
  { do: 'visualsApplied' },
  PLAY_QUEST,
]

const READ_ON: Step = { do: 'advance' }

/** All that must leave the outcome as it is. */
export const QUEST_STEPS: readonly Step[] = [
  PLAY_QUEST,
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

function watching(choice: number): Outcome {
  const host = newHost()
  const outcome = keepLedger(host.cradl as never)
  for (play(host, QUEST_OPENING); host.cradl.playbacks.length > 0; host.tick(TICK))
    host.apply(dialogueOf(host.cradl)?.choices.length ? { do: 'choose', index: choice } : READ_ON)
  return outcome()
}

export const WATCHED = Object.fromEntries(CHOICES.map((text, index) => [text, watching(index)]))

/** Puts the invariant on each install of a host, the ones after a reload too. */
export function oneOutcome(onBroken: (invariant: string) => void): Feature {
  return {
    name: 'oneOutcome',
    components: [Ledger],
    install: (_core, cradl) => void watchOneOutcome(cradl as never, WATCHED, () => onBroken(ONE_OUTCOME)),
  }
}

export function newQuestHost({ features = [], ...options }: Partial<HostOptions> = {}): Host {
  const host: Host = newHost({ ...options, features: [oneOutcome((name) => host.invariants.note(name)), ...features] })
  return host
}

/** The quest as it begins, at each of its lines, and after each choice. Each is a place to be disturbed in. */
export const QUEST_OPENINGS: Move[][] = (() => {
  const readOn: Move[] = [...Array<Move>(4).fill('tick'), READ_ON]
  const atChoice = [...QUEST_OPENING, ...readOn, ...readOn]
  const chosen = [0, 1].map((index): Move[] => [...atChoice, { do: 'choose', index }])
  return [QUEST_OPENING, [...QUEST_OPENING, ...readOn], ...chosen, [...chosen[0], ...readOn]]
})()
