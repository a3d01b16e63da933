import type { Atlas } from './atlas.js'
import { following, leastTaken } from './perform.js'
import { identityOf, type Play, type Route, routesBefore, startAfter, type Trouble } from './play.js'
import type { Stage } from './stage.js'

/** The most steps to spend on one fault. */
const MOST_STEPS = 4000

export interface Sighting {
  readonly play: Play
  readonly trouble: Trouble
}

export function isShorter(a: Sighting, b: Sighting): boolean {
  const scenes = routesBefore(a.play.start).length - routesBefore(b.play.start).length
  return (scenes || a.trouble.picks - b.trouble.picks) < 0
}

/** The list without each half, then without each quarter, and so on. It follows the list as that gets shorter. */
function* cutsOf<Item>(current: () => readonly Item[]): Generator<Item[]> {
  for (let size = current().length; size >= 1; size = size > 1 ? Math.ceil(size / 2) : 0) {
    for (let end = current().length; end > 0; end = Math.min(end - size, current().length))
      yield current().toSpliced(Math.max(0, end - size), Math.min(size, end))
  }
}

/** Looks for a way to the same fault with fewer scenes before it, and then with fewer choices. */
export async function shorten(stage: Stage, atlas: Atlas, sighting: Sighting): Promise<Sighting> {
  const limit = stage.steps + MOST_STEPS
  const { scene, start } = sighting.play
  let best = sighting
  const planOf = (): string[] => best.play.route.plan.slice(0, best.trouble.picks)

  function* candidates(): Generator<Route> {
    for (const before of cutsOf(() => routesBefore(best.play.start)))
      yield { scene, start: startAfter(before, start.seed), plan: planOf() }
    const direct = atlas.shortestPlan(scene, planOf().at(-1) ?? '')
    if (direct) yield { scene, start: best.play.start, plan: direct }
    for (const plan of cutsOf(planOf)) yield { scene, start: best.play.start, plan }
  }

  for (const route of candidates()) {
    if (stage.steps > limit) break
    const { play } = await stage.put(route, { choose: following(route.plan, leastTaken) })
    const trouble = play.troubles.find((other) => identityOf(other) === identityOf(sighting.trouble))
    if (trouble && isShorter({ play, trouble }, best)) best = { play, trouble }
  }
  return best
}
