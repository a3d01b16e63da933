import { type Branch, CHANCE } from '../../assets/story/trace.js'
import type { Atlas } from './atlas.js'
import type { Attempts } from './attempt.js'
import { type Play, RANK, routesBefore, type Scene, startAfter } from './play.js'

const MOST_DONORS = 12
const MOST_SEEDS = 200
/** A goal that keeps getting nearer keeps its turn, but this many tries count as one miss, so that it cannot keep it for ever. */
const TRIES_TO_A_MISS = 20

/** A condition that has only gone one way, with the play in which it came nearest to the other. */
export interface Goal {
  readonly branch: Branch
  readonly play: Play
  /** How many choices had been made by then. */
  readonly picks: number
  /** Of two plays that come as near, the one that meddled less is the better: a flag that is cleared twice is further off. */
  readonly writes: number
  readonly attempts: Attempts
  readonly effort: { tries: number; misses: number; turn: number }
}

/** Finds the way to what lies behind a condition, by changing one thing at a time and keeping what comes nearer. */
export class Goals {
  private readonly open = new Map<string, Goal>()

  constructor(
    private readonly atlas: Atlas,
    private readonly canReplay: (scene: Scene) => boolean,
  ) {}

  /** Gives the goals that the play is the first or the nearest to. */
  add(play: Play): Goal[] {
    const found = [...play.progress.nearest, ...starvations(play)]
    return found.flatMap(([key, { branch, picks }]) => {
      const known = this.open.get(`${play.rank} ${key}`)
      const isNoNearer = (rank: number): boolean =>
        rank < play.rank && (this.open.get(`${rank} ${key}`)?.branch.gap ?? Infinity) <= branch.gap
      if (
        this.isMet({ branch, play }) ||
        (known && known.branch.gap < branch.gap) ||
        Object.values(RANK).some(isNoNearer)
      )
        return []
      const writes = play.writes
        .slice(0, picks + 1)
        .filter((cells) => branch.reads.some((cell) => cells.has(cell))).length
      if (known?.branch.gap === branch.gap && known.writes <= writes) return []
      const effort = Object.assign(known?.effort ?? { tries: 0, turn: 0 }, { misses: 0 })
      const goal = { branch, play, picks, writes, effort, attempts: this.changesTo(play, picks, branch, effort) }
      this.open.set(`${play.rank} ${key}`, goal)
      return [goal]
    })
  }

  /** The goal whose turn it is. */
  next(): Goal | undefined {
    const effortOf = ({ effort }: Goal): number => effort.misses + effort.tries / TRIES_TO_A_MISS
    let next: Goal | undefined
    for (const goal of this.open.values()) {
      if (effortOf(goal) >= (next ? effortOf(next) : Infinity)) continue
      if (this.isMet(goal)) this.drop(goal)
      else next = goal
    }
    if (next) Object.assign(next.effort, { tries: next.effort.tries + 1, misses: next.effort.misses + 1 })
    return next
  }

  /** It stays known, so that only a nearer play takes it up again. */
  drop({ effort }: Goal): void {
    effort.misses = Infinity
  }

  private isMet({ branch, play }: Pick<Goal, 'branch' | 'play'>): boolean {
    return this.atlas.hasSeen(branch.id, !branch.holds, play.rank)
  }

  private *changesTo(play: Play, upTo: number, branch: Branch, effort: Goal['effort']): Attempts {
    const { start, scene } = play
    const plan = play.route.plan.slice(0, upTo)
    const cells = this.atlas.behind(branch.reads)
    const writers = [...cells].flatMap((id) => [...(this.atlas.writers.get(id) ?? [])])
    const writing = new Set(writers.map(([key]) => key))

    // From the choice that helped last, and backwards.
    const firstTurn = effort.turn
    for (let turn = firstTurn; turn < firstTurn + upTo; turn++) {
      const index = upTo - 1 - (turn % upTo)
      const { key, among } = play.picks[index]
      for (const { key: other } of among) {
        if (other === key || !(writing.has(key) || writing.has(other))) continue
        effort.turn = turn
        yield { start, scene, plan: plan.with(index, other), brief: true }
        if (this.atlas.next.get(other)?.has(key))
          yield { start, scene, plan: plan.toSpliced(index, 0, other), brief: true }
      }
    }
    for (const [key, { route, picks }] of writers.slice(0, MOST_DONORS)) {
      if (route.scene === scene && picks > 0 && !plan.includes(key))
        yield { start, scene, plan: [...route.plan.slice(0, picks), ...plan], brief: true }
      const isAgain = route.scene === scene || routesBefore(start).some((before) => before.scene === route.scene)
      if (isAgain && !this.canReplay(route.scene)) continue
      const { play: donor, left } = yield { ...route, start, leaves: true }
      if (donor.finished) yield { start: left, scene, plan, brief: true }
    }
    for (let seed = 1; cells.has(CHANCE.id) && seed <= MOST_SEEDS; seed++)
      yield { start: startAfter(routesBefore(start), seed), scene, plan, brief: true }
  }
}

/** A story runs out of content where all its choices are left out at once, which no one condition says. */
function starvations({ picks }: Play): [string, { branch: Branch; picks: number }][] {
  const met = new Set<string>()
  return picks.flatMap(({ among }, index) => {
    const isHub = among.some(({ key }) => met.has(key))
    for (const { key } of among) met.add(key)
    if (!among.every(({ offer }) => offer?.guard || (offer?.once && isHub))) return []
    const guards = among.flatMap(({ offer }) => offer?.guard ?? [])
    if (guards.length === 0) return []
    const gap = guards.reduce((sum, guard) => sum + guard.gap, among.length - guards.length)
    const id = `none of ${guards[0].id}`
    return [
      [
        id,
        {
          branch: { id, holds: true, gap, side: 0, reads: guards.flatMap(({ reads }) => reads), values: [] },
          picks: index,
        },
      ],
    ]
  })
}
