import type { Cell } from '../../assets/story/trace.js'
import { ensure } from '../../common/maps.js'
import type { Play, Route, Scene } from './play.js'
import { outcomeKey } from './progress.js'

const FURTHEST_AHEAD = 100

/** A play of a scene that wrote something, cut off after the choice that did. */
export interface Writer {
  readonly route: Route
  readonly picks: number
}

/** All that the plays so far have shown of a game's scenes. Lines and cells go by their ids, as each boot may compile anew. */
export class Atlas {
  readonly lines = new Set<string>()
  /** The plays that were the first to come by something, which between them come by everything. */
  readonly plays: Play[] = []
  /** By choice, how often it has been taken. */
  readonly taken = new Map<string, number>()
  /** By choice or by scene, the choices that have been offered next. */
  readonly next = new Map<string, Set<string>>()
  /** By cell, and then by the choice or the scene that wrote it. */
  readonly writers = new Map<string, Map<string, Writer>>()
  /** By choice, and by the outcome of a condition, the lowest rank of a play that came by it. */
  private readonly ranks = new Map<string, number>()
  private readonly effects = new Set<string>()
  private readonly scenes = new Set<Scene>()
  private readonly sources = new Map<string, Set<string>>()

  hasSeen(id: string, holds: boolean, rank = Infinity): boolean {
    return this.hasTaken(outcomeKey(id, holds), rank)
  }

  hasTaken(key: string, rank: number): boolean {
    return this.ranks.has(key) && (this.ranks.get(key) as number) <= rank
  }

  isNews({ scene, picks, effects, progress }: Play): boolean {
    return (
      !this.scenes.has(scene) ||
      picks.some(({ key }) => !this.taken.has(key)) ||
      effects.some(({ name }) => !this.effects.has(name)) ||
      [...progress.lines.keys()].some(({ id }) => !this.lines.has(id)) ||
      [...progress.nearest.values()].some(({ branch }) => !this.hasSeen(branch.id, branch.holds))
    )
  }

  /** True if the play came by something new. */
  add(play: Play): boolean {
    const { scene, picks, effects, progress, route } = play
    const isNews = this.isNews(play)
    if (isNews) this.plays.push(play)
    this.scenes.add(scene)
    for (const { id } of progress.lines.keys()) this.lines.add(id)
    for (const { name } of effects) this.effects.add(name)
    const outcomes = Array.from(progress.nearest.values(), ({ branch }) => outcomeKey(branch.id, branch.holds))
    for (const key of [...route.plan, ...outcomes]) if (!this.hasTaken(key, play.rank)) this.ranks.set(key, play.rank)
    for (const [cell, from] of play.sources)
      for (const { id } of from) ensure(this.sources, cell.id, () => new Set()).add(id)
    play.writes.forEach((cells, index) => {
      const from = picks[index - 1]?.key ?? scene.id
      if (index > 0) this.taken.set(from, (this.taken.get(from) ?? 0) + 1)
      for (const { key } of picks[index]?.among ?? []) ensure(this.next, from, () => new Set()).add(key)
      for (const { id } of cells)
        ensure(
          ensure(this.writers, id, () => new Map()),
          from,
          () => ({ route, picks: index }),
        )
    })
    return isNews
  }

  /** Gives for a choice the most untaken ones that one way on from it is known to pass, as the atlas stands now. */
  harvests(): (key: string) => number {
    const known = new Map<string, number>()
    const harvestOf = (key: string, depth = 0): number => {
      if (known.has(key) || depth > FURTHEST_AHEAD) return known.get(key) ?? 0
      // A way that comes round to it again gains nothing more.
      known.set(key, 0)
      const next = [...(this.next.get(key) ?? [])]
      const harvest =
        Number(next.some((other) => !this.taken.has(other))) +
        Math.max(0, ...next.map((other) => harvestOf(other, depth + 1)))
      known.set(key, harvest)
      return harvest
    }
    return harvestOf
  }

  /** The cells, with all that their values are made from. */
  behind(cells: readonly Cell[]): Set<string> {
    const found = new Set(cells.map(({ id }) => id))
    for (const id of found) for (const source of this.sources.get(id) ?? []) found.add(source)
    return found
  }

  /** The fewest choices that have been seen to follow one another, from the scene's start up to this one. */
  shortestPlan(scene: Scene, key: string): string[] | undefined {
    const cameFrom = new Map([[scene.id, '']])
    for (const from of cameFrom.keys()) for (const to of this.next.get(from) ?? []) ensure(cameFrom, to, () => from)
    if (!cameFrom.has(key)) return undefined
    const plan: string[] = []
    for (let step = key; step !== scene.id; step = cameFrom.get(step) as string) plan.unshift(step)
    return plan
  }
}
