import type { StoryLine } from '../../../assets/story/port.js'
import { type Cell, type SourceLine, traced } from '../../../assets/story/trace.js'
import { isLocked } from '../../../systems/dialogue/choices.js'
import { type Hunch, Hunches } from './hunches.js'
import { type Entry, type Halt, Reader, type Setting, type Snapshot, type Start } from './reader.js'
import type { Target } from './script.js'
import { Tries } from './tries.js'

/** A scene to begin, or the index of a choice to take. */
export type Step = Entry | number

export interface Goal extends Setting {
  readonly target: Target
  /** By knot, how many diverts it is from the target's. */
  readonly distances: ReadonlyMap<string, number>
  /** The texts of choices to take wherever they are on offer. */
  readonly wanted: readonly string[]
}

export interface Explored {
  /** Undefined if it did not get there. */
  readonly steps?: readonly Step[]
  readonly hunches: readonly Hunch[]
  /** The first fault of the story's that it ran into. */
  readonly fault?: Error
  /** True if it stopped with ways left to try. */
  readonly gaveUp: boolean
}

/** A step that has yet to be tried. */
interface Lead {
  readonly from: Snapshot
  readonly steps: readonly Step[]
  /** The same for every try of one choice, or of one scene. */
  readonly key: string
  readonly written: ReadonlyMap<Cell, unknown>
  readonly wanted: readonly string[]
  /** For its choices that were not asked for. While this is 0, it is the very way that the writer wants. */
  readonly detour: number
  readonly distance: number
  /** How many choices in a row have seemed to lead away. A tunnel's seem so, and come back. */
  readonly astray: number
}

const MOST_TRIES_OF_A_CHOICE = 3
const MOST_ASTRAY = 3
const MOST_SCENES = 4
const MOST_SUSPECTS = 6
const LINES_A_DIVERT = 100
/** What makes a lead wait, against 1 for each choice that it has made by itself. */
const COST = { repeat: 1000, astray: 100, divert: 10, unwanted: 3 }

/** A check gives a choice as the player reads it, without its markup. */
const saysSame = ({ text }: StoryLine, wanted: string): boolean =>
  text === wanted || text.replace(/<[^>]*>/g, '') === wanted

/**
 * Looks for steps from one start to the target. Each choice is tried once before any is tried again, so the work grows
 * with the story's length, and not with its number of ways. A try counts as new when it differs in something that a
 * condition near the target reads. It yields after each step. With `chained`, each entry may follow a scene's end.
 */
export function* explore(
  goal: Goal,
  start: Start,
  entries: readonly Entry[],
  { mostSteps, chained = false }: { readonly mostSteps: number; readonly chained?: boolean },
): Generator<void, Explored> {
  const { script, target, distances } = goal
  const reader = new Reader(goal, start)
  const first = new Map(script.outline.variables.map((name) => [name, reader.story.get(name)]))
  const hunches = new Hunches((line) => linesAway(goal, line))
  const tries = new Tries()
  const leads: Lead[] = []
  let standsAt: Snapshot | undefined = reader.snapshot()
  let fault: Error | undefined

  function offerScenes(from: Snapshot, { steps, wanted, detour }: Pick<Lead, 'steps' | 'wanted' | 'detour'>): void {
    const shared = { from, written: hunches.written, wanted, distance: 0, astray: 0 }
    for (const [index, entry] of entries.entries()) {
      leads.push({ ...shared, steps: [...steps, entry], key: `scene ${index}`, detour: detour + index })
    }
  }

  function offerChoices(from: Snapshot, lead: Lead, choices: readonly StoryLine[]): void {
    const asked = lead.wanted.findIndex((text) => choices.some((choice) => saysSame(choice, text) && !isLocked(choice)))
    for (const [index, choice] of choices.entries()) {
      const isWanted = asked >= 0 && saysSame(choice, lead.wanted[asked])
      const { file, line = 0 } = choice.position ?? {}
      const distance = distances.get(script.knotOf(choice.position))
      const leadsAway = distance === undefined || (distance === 0 && line > target.line)
      const next: Lead = {
        from,
        steps: [...lead.steps, index],
        key: `${file}:${line}`,
        written: hunches.written,
        wanted: isWanted ? lead.wanted.toSpliced(asked, 1) : lead.wanted,
        detour: lead.detour + (isWanted ? 0 : asked < 0 ? 1 : COST.unwanted),
        distance: distance ?? lead.distance,
        astray: leadsAway && !isWanted && !chained ? lead.astray + 1 : 0,
      }
      if (!isLocked(choice) && next.astray <= MOST_ASTRAY) leads.push(next)
    }
  }

  function costOf(lead: Lead): number {
    const { detour, distance, astray } = lead
    if (detour === 0) return 0
    const repeats = tries.countOf(lead)
    if (repeats >= (chained ? MOST_SCENES : 1) * MOST_TRIES_OF_A_CHOICE) return Infinity
    return COST.repeat * repeats + COST.astray * astray + COST.divert * distance + detour
  }

  function nextLead(): Lead | undefined {
    while (tries.suspects.length < MOST_SUSPECTS && leads.every((lead) => tries.countOf(lead) > 0)) {
      const more = hunches.suspects(tries.suspects)
      if (more.length === 0) break
      tries.suspect(more)
    }
    return takeCheapest(leads, costOf)
  }

  function follow({ from, steps, written }: Lead): Halt | undefined {
    hunches.written = new Map(written)
    try {
      if (from !== standsAt) reader.restore(from)
      standsAt = undefined
      return traced(hunches, () => {
        reader.take(steps[steps.length - 1])
        return reader.readTo(target)
      })
    } catch (error) {
      fault ??= error as Error
      return undefined
    }
  }

  offerScenes(standsAt, { steps: [], wanted: goal.wanted, detour: 0 })
  let lead = nextLead()
  for (let count = 0; lead && count < mostSteps; count++, lead = nextLead()) {
    tries.add(lead)
    const halt = follow(lead)
    if (halt?.arrived) return { steps: lead.steps, hunches: [], gaveUp: false }
    const goesOn = chained && lead.steps.filter((step) => typeof step !== 'number').length < MOST_SCENES
    if (halt && (halt.choices.length > 0 || goesOn)) {
      standsAt = reader.snapshot()
      if (halt.choices.length > 0) offerChoices(standsAt, lead, halt.choices)
      else offerScenes(standsAt, { ...lead, detour: lead.detour + 1 })
    }
    yield
  }
  return { hunches: hunches.all((name) => first.get(name) ?? start.values[name] ?? 0), fault, gaveUp: !!lead }
}

/** About how far a line is before the target. What comes after it has little say. */
function linesAway({ script, target, distances }: Goal, near: SourceLine | undefined): number {
  const distance = near ? (distances.get(script.knotOf(near)) ?? distances.size) : 0
  const lines = target.line - (near?.line ?? target.line)
  return distance > 0 ? distance * LINES_A_DIVERT : lines < 0 ? LINES_A_DIVERT - lines : lines
}

/** The earliest of those that cost least. Undefined if none has a cost. */
export function takeCheapest<Item>(items: Item[], costOf: (item: Item) => number): Item | undefined {
  const costs = items.map(costOf)
  const least = costs.reduce((a, b) => Math.min(a, b), Infinity)
  return least === Infinity ? undefined : items.splice(costs.indexOf(least), 1)[0]
}
