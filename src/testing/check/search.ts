import { Atlas } from './atlas.js'
import type { Attempt, Attempts } from './attempt.js'
import { Goals } from './goals.js'
import { Handovers } from './handovers.js'
import { following, leastTaken, type Player } from './perform.js'
import { identityOf, type Play, RANK, type Scene, type Start } from './play.js'
import type { Performance, Stage } from './stage.js'

/** Plays of each scene that try its choices in every combination, which for a small scene is all of them. */
const MOST_COMBINATIONS = 32
const MOST_REPLAYS = 4
/** How many choices a brief play goes on for, past its plan. */
const BRIEF_PICKS = 2

/** What a search ran out of. */
export type SearchEnd = 'ideas' | 'patience' | 'budget'

/** Plays scenes again and again, each time seeking something that no play has come by. */
export class Search {
  readonly atlas = new Atlas()
  /** The scenes that have not been played at all. */
  readonly unplayed: Set<Scene>
  private readonly untaken = new Map<string, Attempt & { readonly rank: number }>()
  private readonly wornOut = new Set<Scene>()
  private readonly unhurried = new Set<Scene>()
  private readonly confirmed = new Set<string>()
  private readonly goals: Goals
  private readonly handovers: Handovers
  private lastGain = 0
  private readonly newGame: Start = { seed: 0 }

  constructor(
    private readonly stage: Stage,
    private readonly scenes: readonly Scene[],
    private readonly onPlay: (play: Play) => void,
  ) {
    this.unplayed = new Set(scenes)
    this.goals = new Goals(this.atlas, (scene) => scene.repeats && !this.wornOut.has(scene))
    this.handovers = new Handovers(!stage.subject.standsIn)
  }

  /** The scene of each choice that has been offered, and never taken. */
  get untakenIn(): Scene[] {
    return [...this.untaken].flatMap(([key, { scene }]) => (this.atlas.taken.has(key) ? [] : [scene]))
  }

  /** `patience` is how many steps may go to guesses that gain nothing. */
  async run(budget: number, patience: number): Promise<SearchEnd> {
    const [tour, replays, combinations] = [this.tour(), this.replays(), this.combinations()].map((attempts) =>
      this.source(attempts),
    )
    const handover = (): Promise<boolean> => this.attempt(this.handovers.others.shift())
    const climb = (): Promise<boolean> => this.climb()
    const inTurn = [climb, handover, replays, climb, combinations]
    while (this.stage.steps < budget) {
      let played = (await this.attempt(this.surest())) || (await tour())
      if (played) this.lastGain = this.stage.steps
      else if (this.stage.steps > this.lastGain + patience) return 'patience'
      for (let turn = 0; turn < inTurn.length && !played; turn++) {
        inTurn.push(inTurn.shift() as typeof climb)
        played = await inTurn[0]()
      }
      if (!played) return 'ideas'
    }
    return 'budget'
  }

  /** One that is bound to come by something new, or nearly. */
  private surest(): Attempt | undefined {
    for (const scene of this.unplayed) return { start: this.newGame, scene, plan: [] }
    for (const [key, attempt] of this.untaken) {
      this.untaken.delete(key)
      return attempt
    }
    return this.handovers.promising.shift()
  }

  /** Each scene after the one before it in the pack, which is often the order of the game. */
  private *tour(): Attempts {
    let start = this.newGame
    for (const scene of this.scenes.length > 1 ? this.scenes : []) {
      const { play, left } = yield { start, scene, plan: [], leaves: true }
      if (play.finished) start = left
    }
  }

  /** A scene that reads what it writes is another scene the next time. */
  private *replays(): Attempts {
    const readsOwn = ({ reads, written }: Play): boolean => [...written].some((cell) => reads.has(cell))
    const changing = new Map(
      this.atlas.plays
        .filter((play) => play.finished && play.scene.repeats && readsOwn(play))
        .reverse()
        .map((play) => [play.scene, play]),
    )
    for (const [scene, { start: first, route }] of [...changing].reverse()) {
      let start: Start = { seed: first.seed, after: route }
      for (let count = 0; count < MOST_REPLAYS; count++) {
        const { play, left } = yield { start, scene, plan: [], leaves: true }
        if (!play.finished || play.troubles.length > 0) break
        start = left
      }
    }
  }

  private *combinations(): Attempts {
    const plans = new Map(this.scenes.map((scene) => [scene, [[]] as string[][]]))
    for (let round = 0; round < MOST_COMBINATIONS; round++) {
      for (const [scene, waiting] of plans) {
        const plan = waiting.shift()
        if (!plan) continue
        const { play } = yield { start: this.newGame, scene, plan }
        const keys = play.route.plan
        for (let index = plan.length; index < keys.length && waiting.length < MOST_COMBINATIONS; index++) {
          for (const { key } of play.picks[index].among)
            if (key !== keys[index]) waiting.push([...keys.slice(0, index), key])
        }
      }
    }
  }

  private async climb(): Promise<boolean> {
    for (let goal = this.goals.next(); goal; goal = this.goals.next()) {
      if (await this.source(goal.attempts)()) return true
      this.goals.drop(goal)
    }
    return false
  }

  private readonly lastOf = new WeakMap<Attempts, Performance>()

  /** A function that makes the next attempt, and says whether there was one. */
  private source(attempts: Attempts): () => Promise<boolean> {
    return async () => {
      const { value } = attempts.next(this.lastOf.get(attempts) as Performance)
      if (value) this.lastOf.set(attempts, await this.put(value))
      return value !== undefined
    }
  }

  private async attempt(attempt: Attempt | undefined): Promise<boolean> {
    if (attempt) await this.put(attempt)
    return attempt !== undefined
  }

  private async put(attempt: Attempt): Promise<Performance> {
    const { atlas } = this
    const performance = await this.hurry(attempt)
    const { play, left } = performance
    this.unplayed.delete(play.scene)
    if (play.rank === RANK.again && play.troubles.length > 0) this.wornOut.add(play.scene)
    const isNews = atlas.add(play)
    const nearer = this.goals.add(play)
    if (isNews || nearer.length > 0) this.lastGain = this.stage.steps
    this.handovers.add(play, left, nearer)
    const { route } = play
    for (const key of route.plan) if (this.untaken.get(key)?.rank === play.rank) this.untaken.delete(key)
    play.picks.forEach(({ among }, index) => {
      for (const { key } of among) {
        if (!atlas.hasTaken(key, play.rank) && !this.untaken.has(key))
          this.untaken.set(key, { ...route, rank: play.rank, plan: [...route.plan.slice(0, index), key] })
      }
    })
    this.onPlay(play)
    return performance
  }

  /**
   * Where no real game listens, a skip is the quickest way to the next choice. What goes wrong on the way is watched,
   * to see that it is not the skip's doing.
   */
  private async hurry(attempt: Attempt): Promise<Performance> {
    const hurries = this.stage.subject.standsIn && !this.unhurried.has(attempt.scene)
    const interrupt: Player['interrupt'] = async (_moments, session, play) => {
      if (!hurries || !session.skip()) return false
      // A line that is still appearing has not looked ahead for its choices, which is a sixth of the work.
      if (!play.rough) session.cradl.configure({ textSpeed: 1 })
      play.rough = true
      return true
    }
    const quick = await this.stage.put(
      attempt,
      { choose: following(attempt.plan, this.wandering(attempt)), interrupt },
      attempt,
    )
    const troubles = quick.play.troubles.map(identityOf)
    if (!quick.play.rough || troubles.every((trouble) => this.confirmed.has(trouble))) return quick
    const watched = await this.stage.put(attempt, { choose: following(quick.play.route.plan, leastTaken) }, attempt)
    for (const trouble of watched.play.troubles) this.confirmed.add(identityOf(trouble))
    if (!troubles.every((trouble) => this.confirmed.has(trouble))) this.unhurried.add(attempt.scene)
    return watched
  }

  /** Takes the choice that this play has taken least, and of those a new one, or the one that leads by most new ones. */
  private wandering({ brief }: Attempt): Player['choose'] {
    const { atlas } = this
    const harvestOf = atlas.harvests()
    const costOf = (key: string): number =>
      atlas.taken.has(key) ? -harvestOf(key) - 1 / (1 + (atlas.taken.get(key) as number)) : -Infinity
    let left = brief ? BRIEF_PICKS : Infinity
    return (options, play) => {
      const option = leastTaken(options, play, costOf)
      return left-- === 0 && atlas.taken.has(option.key) && !atlas.isNews(play) ? undefined : option
    }
  }
}
