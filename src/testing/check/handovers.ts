import { type Cell, GAME } from '../../assets/story/trace.js'
import { ensure } from '../../common/maps.js'
import type { Attempt } from './attempt.js'
import type { Goal } from './goals.js'
import type { Play, Scene, Start } from './play.js'

/** How many of the values that scenes leave in one cell are tried on every scene that reads it. */
const MOST_VALUES = 3
/** The game's whole state is one cell. */
const MOST_STATES = 50

interface Flow {
  readonly readers: Set<Scene>
  /** By value, the first scene's end to leave it. */
  readonly left: Map<string, Start>
  /** By value, the scenes with a condition that looks for it. */
  readonly wanted: Map<string, Set<Scene>>
}

/** Starts each scene from what the others leave, where it reads something that they wrote. */
export class Handovers {
  /** A value that a condition looks for has been left. */
  readonly promising: Attempt[] = []
  readonly others: Attempt[] = []
  private readonly flows = new Map<string, Flow>()
  private readonly queued = new Map<Start, Map<Scene, Attempt[]>>()

  /** `readsGame` if any scene may depend on the game's state, through its listeners or a script. */
  constructor(private readonly readsGame: boolean) {}

  add(play: Play, left: Start, goals: readonly Goal[]): void {
    for (const cell of this.readsGame ? [GAME, ...play.reads] : play.reads) {
      const { readers, left: starts } = this.flowOf(cell)
      if (readers.has(play.scene)) continue
      readers.add(play.scene)
      for (const start of [...starts.values()].slice(0, mostOf(cell))) this.queue(this.others, start, play.scene)
    }
    for (const { branch } of goals) {
      for (const flow of branch.reads.map((cell) => this.flowOf(cell))) {
        // A flag by itself is compared with nothing.
        for (const value of [!branch.holds, ...branch.values].map(String)) {
          ensure(flow.wanted, value, () => new Set()).add(play.scene)
          this.queue(this.promising, flow.left.get(value), play.scene)
        }
      }
    }
    if (play.finished) for (const cell of play.written) this.leave(cell, play, left)
  }

  private leave(cell: Cell, play: Play, start: Start): void {
    const { readers, left, wanted } = this.flowOf(cell)
    const value = String(cell === GAME ? play.states.at(-1)?.state : play.variables.get(cell))
    if (left.has(value)) return
    left.set(value, start)
    for (const scene of wanted.get(value) ?? []) this.queue(this.promising, start, scene)
    if (left.size <= mostOf(cell)) for (const scene of readers) this.queue(this.others, start, scene)
  }

  private queue(attempts: Attempt[], start: Start | undefined, scene: Scene): void {
    if (!start || start.after?.scene === scene) return
    const queued = ensure(this.queued, start, () => new Map())
    // One that waits among the others may yet turn out to be promising.
    if (queued.get(scene) === attempts || queued.get(scene) === this.promising) return
    queued.set(scene, attempts)
    attempts.push({ start, scene, plan: [] })
  }

  private flowOf({ id }: Cell): Flow {
    return ensure(this.flows, id, () => ({ readers: new Set(), left: new Map(), wanted: new Map() }))
  }
}

const mostOf = (cell: Cell): number => (cell === GAME ? MOST_STATES : MOST_VALUES)
