import { coreOf } from '../../src/create.js'
import { catchUp } from '../../src/systems/perform.js'
import type { Host } from '../../src/testing/host.js'
import { awaitPromise, clearingSteps, leftAfterDispose } from '../../src/testing/invariants/promise.js'
import type { Step } from '../../src/testing/steps.js'
import { type Disturbance, disturbancesOf } from './disturbances.js'
import { fingerprint } from './fingerprint.js'
import { Snapshot } from './snapshot.js'
import { type Move, newHost, OPENINGS, play, TICK } from './stage.js'

export interface Failure {
  readonly broken: readonly string[]
  readonly moves: readonly Move[]
}

export interface Level {
  /** How many disturbances lead to these states, at the fewest. */
  readonly depth: number
  readonly newStates: number
  readonly transitions: number
  /** False if time ran out before every state of the depth before had been disturbed. */
  readonly complete: boolean
}

/** A state, by the way to it: its parent's moves, then its own, then some ticks. */
interface State {
  readonly parent: State | null
  readonly moves: readonly Move[]
  readonly ticks: number
  readonly print: number
}

/** No snapshot brings observers back, so each of these is tried on a replay of its own. */
const REPLACES_OBSERVERS: readonly Step['do'][] = ['reload', 'resetWorld']

/** Far more than any scene here takes. */
const MOST_TICKS = 500

/** Searches the real systems, breadth first in disturbances. Ticks between disturbances are free. */
export class Search {
  failure: Failure | null = null
  /** The phases in which a first disturbance is tried. */
  readonly phases = new Set<string>()
  private readonly seen = new Set<number>()
  /** States with every cause cleared, from which the promise has been seen to hold. */
  private readonly kept = new Set<number>()
  private frontier: State[] = []
  private transitions = 0

  constructor(
    private readonly disturbances: readonly Disturbance[],
    private readonly createHost: () => Host = newHost,
    private readonly openings: readonly Move[][] = OPENINGS,
  ) {}

  /** Yields each depth in turn, until there is a failure, no new state, or no time. */
  *levels(hasTime: () => boolean = () => true): Generator<Level> {
    for (const opening of this.openings) {
      const host = this.createHost()
      this.visit(host, new Snapshot(host), null, opening, opening)
    }
    let complete = true
    for (let depth = 0; ; depth++) {
      yield { depth, newStates: this.frontier.length, transitions: this.transitions, complete }
      if (this.failure || !complete || this.frontier.length === 0) return
      const states = this.frontier
      this.frontier = []
      this.transitions = 0
      complete = states.every((state) => hasTime() && this.disturb(state, depth))
    }
  }

  private disturb(state: State, depth: number): boolean {
    const host = this.replay(state)
    if (fingerprint(host) !== state.print)
      throw new Error(`A restored state differs from its replay: ${JSON.stringify(movesTo(state))}`)
    if (depth === 0) this.phases.add(host.cradl.playback?.phase ?? 'none')
    const snapshot = new Snapshot(host)
    for (const steps of disturbancesOf(host, this.disturbances)) {
      if (!REPLACES_OBSERVERS.includes(steps[0].do)) this.visit(host, snapshot, state, steps, steps)
      else {
        const other = play(this.replay(state), steps)
        fingerprint(other)
        this.visit(other, new Snapshot(other), state, steps, [])
      }
    }
    // Dispose comes last, for the same reason.
    snapshot.restore()
    host.cradl.dispose()
    this.fail(leftAfterDispose(host), state, [{ do: 'dispose' }])
    return this.failure === null
  }

  /** A fingerprint takes in an emptied world, so the replay must do that where the search did. */
  private replay(state: State | null): Host {
    if (!state) return this.createHost()
    const host = play(this.replay(state.parent), state.moves)
    catchUp(coreOf(host.cradl))
    return play(host, ticksOf(state.ticks))
  }

  /** Makes the moves, of which the snapshot lacks those `toMake`, then ticks for as long as that leads anywhere new. */
  private visit(
    host: Host,
    snapshot: Snapshot,
    parent: State | null,
    moves: readonly Move[],
    toMake: readonly Move[],
  ): void {
    try {
      this.follow(host, snapshot, parent, moves, toMake)
    } catch (cause) {
      throw new Error(`It threw after ${JSON.stringify([...movesTo(parent), ...moves])}`, { cause })
    }
  }

  private follow(
    host: Host,
    snapshot: Snapshot,
    parent: State | null,
    moves: readonly Move[],
    toMake: readonly Move[],
  ): void {
    snapshot.restore()
    play(host, toMake)
    this.transitions++
    let ticks = 0
    for (let print = fingerprint(host); !this.seen.has(print) && !this.failure; print = fingerprint(host)) {
      this.seen.add(print)
      this.frontier.push({ parent, moves, ticks, print })
      host.tick(TICK)
      this.transitions++
      ticks++
      this.fail(host.invariants.violations, parent, moves, ticks)
      if (ticks > MOST_TICKS) throw new Error('Ticks never lead to a state that has been seen')
    }
    // From each new state that a tick has led to.
    while (--ticks > 0 && !this.failure) {
      snapshot.restore()
      this.checkPromise(play(host, [...toMake, ...ticksOf(ticks)]), parent, [...moves, ...ticksOf(ticks)])
    }
  }

  private checkPromise(host: Host, parent: State | null, way: Move[]): void {
    const clearing = clearingSteps(host)
    const print = fingerprint(play(host, clearing))
    if (this.kept.has(print)) return
    const passed = [print]
    let ticks = 0
    const broken = awaitPromise(host, TICK, () => {
      host.tick(TICK)
      ticks++
      passed.push(fingerprint(host))
      return this.kept.has(passed[ticks])
    })
    for (const state of passed) this.kept.add(state)
    this.fail([...host.invariants.violations, ...broken], parent, [...way, ...clearing], ticks)
  }

  private fail(broken: readonly string[], parent: State | null, moves: readonly Move[], ticks = 0): void {
    if (broken.length === 0 || this.failure) return
    this.failure = { broken: [...broken], moves: [...movesTo(parent), ...moves, ...ticksOf(ticks)] }
  }
}

function ticksOf(count: number): Move[] {
  return Array<Move>(count).fill('tick')
}

function movesTo(state: State | null): Move[] {
  return state ? [...movesTo(state.parent), ...state.moves, ...ticksOf(state.ticks)] : []
}
