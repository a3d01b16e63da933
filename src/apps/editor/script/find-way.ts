import type { StoryLine } from '../../../assets/story/port.js'
import { isLocked } from '../../../systems/dialogue/choices.js'
import { type Explored, explore, type Goal, type Step, takeCheapest } from './explore.js'
import { type Entry, type Halt, Reader, type Setting, type Start, type Values } from './reader.js'
import type { Target } from './script.js'

export interface Request extends Setting {
  readonly target: Target
  /** The story as the game has it. */
  readonly game: Start
  /** What the writer has set. No way changes these. */
  readonly values: Values
  readonly cutscene?: string
  readonly choices?: readonly string[]
  /** The way to the same line before an edit. It is kept if it still leads there, which spares a search. */
  readonly last?: Way
}

export interface Way {
  readonly start: Start
  /** The values that had to be other than the game's. */
  readonly assumed: Values
  /** True if it could only be found in a new game. */
  readonly anew: boolean
  readonly steps: readonly Step[]
}

export type Search = { readonly way: Way } | ({ readonly way?: undefined } & Pick<Explored, 'fault' | 'gaveUp'>)

/** Steps are counted, and not timed, so that every machine finds the same way. */
const STEPS = { ofAStart: 500, ofAPlan: 700 }
/** In source lines: how much nearer to the target a condition must be, to be worth one more assumed value. */
const LINES_AN_ASSUMPTION = 25
const MOST_ASSUMED = 4

interface Plan {
  readonly entries: readonly Entry[]
  readonly anew?: boolean
  readonly chained?: boolean
}

/**
 * Finds the most natural way to a line: from a cutscene as the game stands, else with other values, else after other
 * scenes, else in a new game, else from the top of its knot. It yields after each step, so that a page stays alive.
 */
export function* findWay(request: Request): Generator<void, Search> {
  const { script, target, entries, cutscene, game } = request
  const distances = script.distancesTo(target.knot)
  const goal: Goal = { ...request, distances, wanted: request.choices ?? [] }
  const kept = request.last && (yield* retrace(goal, request.last))
  if (kept) return { way: kept }
  // A function may be called from anywhere.
  const rankOf = (entry: Entry): number =>
    (distances.get(entry.knot ?? '') ?? (target.title?.isFunction ? distances.size : Infinity)) -
    (entry.cutscene === cutscene ? distances.size : 0)
  const leading = entries
    .filter((entry) => (target.written ? rankOf(entry) < Infinity : (entry.knot ?? '') === target.knot))
    .sort((a, b) => rankOf(a) - rankOf(b))
  const own = target.title?.hasParameters ? [] : [{ knot: target.knot || undefined }]
  const plans: Plan[] = [
    { entries: leading },
    { entries: leading.length > 0 ? [...new Set([...leading, ...entries])] : [], chained: true },
    { entries: leading, anew: true },
    { entries: own },
    { entries: own, anew: true },
  ]
  let failure: Search = { gaveUp: false }
  for (const plan of plans) {
    if (plan.entries.length === 0 || (plan.anew && game.state === null)) continue
    const found = yield* follow(goal, request, plan)
    if (found.way) return found
    failure = { gaveUp: found.gaveUp, fault: found.fault ?? failure.fault }
  }
  return failure
}

/** Takes the same steps, while they are still the wanted choices. It keeps no state to go back to, which a search must. */
function* retrace(goal: Goal, last: Way): Generator<void, Way | undefined> {
  const reader = new Reader(goal, last.start)
  let halt: Halt = { arrived: false, choices: [] }
  const isWanted = (choice?: StoryLine): boolean => !!choice && !isLocked(choice) && goal.wanted.includes(choice.text)
  for (const step of last.steps) {
    const isOpen = typeof step === 'number' ? isWanted(halt.choices[step]) : halt.choices.length === 0
    if (halt.arrived || !isOpen) return undefined
    try {
      reader.take(step)
      halt = reader.readTo(goal.target)
    } catch {
      // The search reports the story's fault, unless it finds a way round.
      return undefined
    }
    yield
  }
  return halt.arrived ? last : undefined
}

/** Explores with the values as they are, and then with those that its conditions suggest, the nearest first. */
function* follow(goal: Goal, { game, values }: Request, plan: Plan): Generator<void, Search> {
  const { entries, anew = false, chained } = plan
  const base = anew ? { state: null, values: {} } : game
  const queue = [{ assumed: {} as Values, cost: 0 }]
  const known = new Set<string>()
  let [left, gaveUp] = [STEPS.ofAPlan, false]
  let fault: Error | undefined
  while (queue.length > 0 && left > 0) {
    const { assumed } = takeCheapest(queue, ({ cost }) => cost) as (typeof queue)[number]
    const start = { state: base.state, values: { ...base.values, ...assumed, ...values } }
    const exploring = explore(goal, start, entries, { mostSteps: Math.min(left, STEPS.ofAStart), chained })
    let result = exploring.next()
    for (; !result.done; result = exploring.next(), left--) yield
    const { steps, hunches } = result.value
    if (steps) return { way: { start, assumed, anew, steps } }
    fault ??= result.value.fault
    gaveUp ||= result.value.gaveUp
    const count = Object.keys(assumed).length + 1
    for (const hunch of chained || count > MOST_ASSUMED ? [] : hunches) {
      const next = { ...assumed, [hunch.name]: hunch.value }
      const key = JSON.stringify(Object.entries(next).sort())
      if (Object.hasOwn({ ...values, ...assumed }, hunch.name) || known.has(key)) continue
      known.add(key)
      queue.push({ assumed: next, cost: hunch.linesAway + count * LINES_AN_ASSUMPTION })
    }
  }
  return { fault, gaveUp: gaveUp || queue.length > 0 }
}

/** Choices on the way, and the one that was taken. */
export interface Fork {
  readonly choices: readonly StoryLine[]
  readonly taken: number
}

export interface Arrival {
  /** It stands just after the halt's line. */
  readonly reader: Reader
  readonly halt: Halt
  /** The last is the scene that the target is in. */
  readonly scenes: readonly { readonly entry: Entry; readonly forks: readonly Fork[] }[]
}

/** Reads a fresh copy of the story down a way that was found. */
export function goDown(setting: Setting, { start, steps }: Way, target: Target): Arrival {
  const reader = new Reader(setting, start)
  const scenes: { entry: Entry; forks: Fork[] }[] = []
  let halt: Halt = { arrived: false, choices: [] }
  for (const step of steps) {
    if (typeof step === 'number') scenes[scenes.length - 1].forks.push({ choices: halt.choices, taken: step })
    else scenes.push({ entry: step, forks: [] })
    reader.take(step)
    halt = reader.readTo(target)
  }
  return { reader, halt, scenes }
}
