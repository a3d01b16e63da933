import type { Subject } from './game.js'
import { following, leastTaken, type Player, perform } from './perform.js'
import { type Play, type Route, routesBefore, type Start } from './play.js'
import { type Saved, Session } from './session.js'

const MOST_CHARACTERS = 8_000_000
/** One save in so many is never dropped. */
const LASTING_SAVE = 16

const sizeOf = ({ saved }: Start): number => (saved?.scenes?.length ?? 0) + (saved?.state.length ?? 0)

/** Puts on plays of a game's scenes, each in a game of its own, and counts the work. */
export class Stage {
  steps = 0
  plays = 0
  private saves = 0
  private characters = 0
  private readonly passing: Start[] = []
  private newState?: string
  private startsFromState?: boolean

  constructor(readonly subject: Subject) {}

  /** Plays the scene from its start. With `whole`, no save stands in for the scenes before, so the session has every step. */
  async put(route: Omit<Route, 'plan'>, player: Player, { whole = false, leaves = false } = {}): Promise<Performance> {
    const session = await this.open(route, whole)
    const play = await perform(session, route, player)
    const left = { seed: route.start.seed, after: play.route }
    if (leaves && play.finished) await this.keep(session, left)
    this.close(session)
    return {
      play,
      steps: session.steps,
      ticks: session.ticks,
      left,
    }
  }

  async boot(seed: number, saved?: Saved): Promise<Session> {
    const session = new Session(this.subject, seed)
    await session.boot(saved)
    if (!saved) this.newState ??= session.state
    return session
  }

  close(session: Session): void {
    session.close()
    this.steps += session.work
    this.plays++
  }

  /** False for a `boot` that gives a new game whatever it is given. Such a game is reloaded while it runs. */
  async canStartFrom(state: string): Promise<boolean> {
    if (state === this.newState) return true
    if (this.startsFromState === undefined) {
      const session = new Session(this.subject, 0)
      await session.boot({ state })
      this.startsFromState = session.state !== this.newState
      session.close()
    }
    return this.startsFromState
  }

  /** Saves the game, to stand in for the scenes that led to it. Old saves make way, but for a few to replay from. */
  private async keep(session: Session, start: Start): Promise<void> {
    if (!(await this.canStartFrom(session.state))) return
    start.saved = session.save()
    if (++this.saves % LASTING_SAVE === 0) return
    this.passing.push(start)
    this.characters += sizeOf(start)
    while (this.characters > MOST_CHARACTERS) {
      const oldest = this.passing.shift() as Start
      this.characters -= sizeOf(oldest)
      oldest.saved = undefined
    }
  }

  /** A game in which the scene is about to begin. */
  async open({ start, scene }: Omit<Route, 'plan'>, whole = false): Promise<Session> {
    const before = start.saved && !whole ? [] : routesBefore(start)
    const from = whole ? -1 : before.findLastIndex((route) => route.start.saved)
    const session = await this.boot(start.seed, whole ? undefined : (start.saved ?? before[from]?.start.saved))
    if (start.after || scene.kind !== 'intro') await session.settle()
    for (const route of before.slice(Math.max(from, 0)))
      await perform(session, route, { choose: following(route.plan, leastTaken) })
    if (start.after && !start.saved && !whole) await this.keep(session, start)
    return session
  }
}

export interface Performance {
  readonly play: Play
  readonly steps: Session['steps']
  readonly ticks: number
  /** What it leaves for another scene to start from. */
  readonly left: Start
}
