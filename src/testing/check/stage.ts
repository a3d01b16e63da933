import type { Subject } from './game.js'
import { following, leastTaken, type Player, perform } from './perform.js'
import { type Play, type Route, routesBefore, type Start } from './play.js'
import { type Saved, Session } from './session.js'

/** Puts on plays of a game's scenes, each in a game of its own, and counts the work. */
export class Stage {
  steps = 0
  plays = 0
  private newState?: string
  private startsFromState?: boolean

  constructor(readonly subject: Subject) {}

  /** Plays the scene from its start. With `whole`, no save stands in for the scenes before, so the session has every step. */
  async put(route: Omit<Route, 'plan'>, player: Player, { whole = false, leaves = false } = {}): Promise<Performance> {
    const session = await this.open(route, whole)
    const play = await perform(session, route, player)
    const saved = leaves && play.finished ? await this.keep(session) : undefined
    this.close(session)
    return {
      play,
      steps: session.steps,
      ticks: session.ticks,
      left: { seed: route.start.seed, after: play.route, saved },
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

  private async keep(session: Session): Promise<Saved | undefined> {
    return (await this.canStartFrom(session.state)) ? session.save() : undefined
  }

  /** A game in which the scene is about to begin. */
  async open({ start, scene }: Omit<Route, 'plan'>, whole = false): Promise<Session> {
    const before = start.saved && !whole ? [] : routesBefore(start)
    const from = whole ? -1 : before.findLastIndex((route) => route.start.saved)
    const session = await this.boot(start.seed, whole ? undefined : (start.saved ?? before[from]?.start.saved))
    if (start.after || scene.kind !== 'intro') await session.settle()
    for (const route of before.slice(Math.max(from, 0)))
      await perform(session, route, { choose: following(route.plan, leastTaken) })
    if (start.after && !whole) start.saved ??= await this.keep(session)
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
