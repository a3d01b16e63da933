import type { SourceLine } from '../../assets/story/trace.js'
import type { Atlas } from './atlas.js'
import { disturb } from './disturb.js'
import { byPlace, findingOf } from './findings.js'
import type { CheckedGame, CheckOptions, CheckProgress, Finding, Subject } from './game.js'
import { following, leastTaken, type Player } from './perform.js'
import { identityOf, RANK, routesBefore, type Scene } from './play.js'
import { scenesOf } from './scenes.js'
import { Search, type SearchEnd } from './search.js'
import { isShorter, type Sighting, shorten } from './shorten.js'
import { type Performance, Stage } from './stage.js'

const BUDGET = { least: 20_000, perScene: 100 }
/** With no budget given, a search also ends once this share of it has gained nothing. */
const PATIENCE = 0.2
/** With no game to get them wrong, skips and reloads seldom show a fault, so they get only this share of the budget. */
const STAND_IN_SHARE = 1 / 3
const OUT_OF_STEPS = 'the budget ran out before every choice of this scene had been taken'
const IF_REPLAYED = 'if a scene is played again, which "cadence": "once" would rule out: '

export interface Fault {
  readonly finding: Finding
  /** The keys of the choices that lead there, in the scenes before too. In a story, a choice's key is the id of its line. */
  readonly way: readonly string[]
  /** Every line that its play came by, in order. */
  readonly passed: readonly SourceLine[]
  /** Plays it again from a new game, for the steps that lead to it. */
  replay(): Promise<Performance>
}

export interface Checked {
  readonly faults: readonly Fault[]
  /** What is no fault for sure, and what the check could not follow. */
  readonly notes: readonly Finding[]
  readonly atlas: Atlas
  readonly scenes: readonly Scene[]
  readonly plays: number
  readonly budget: number
  /** What it had yet to do when its steps ran out. */
  readonly undone: {
    /** Those that were not played, or that have a choice which was not taken. */
    readonly scenes: readonly Scene[]
    readonly unplayed: number
    readonly choices: number
    readonly search: SearchEnd
    readonly disturbing: boolean
  }
}

/** Searches the scenes, and then plays what it found again, skipped, reloaded and left. */
export async function check(subject: Subject, { searchesOnly = false } = {}): Promise<Checked> {
  const stage = new Stage(subject)
  const scenes = await scenesOf(stage)
  const budget = subject.budget ?? BUDGET.least + BUDGET.perScene * scenes.length
  if (!(budget > 0)) throw new RangeError(`budget must be a number of steps above 0, and is ${budget}.`)
  const sightings = new Map<string, Sighting>()
  const replayed = new Map<string, Sighting>()
  const doubts = new Map<string, Sighting>()
  const faults: Fault[] = []
  let spent = 0
  const tell = (name: CheckProgress['stage']): void =>
    subject.onProgress?.({
      stage: name,
      plays: stage.plays,
      steps: Math.min(budget, Math.round(stage.steps - spent)),
      budget,
      lines: search.atlas.lines.size,
      faults: sightings.size + faults.length,
    })
  const faultOf = ({ play, trouble }: Sighting, player: () => Player): Fault => ({
    finding: findingOf(subject, play, trouble),
    way: [...routesBefore(play.start).flatMap(({ plan }) => plan), ...play.route.plan.slice(0, trouble.picks)],
    passed: [...play.progress.lines.keys()],
    replay: () => stage.put(play, player(), { whole: true }),
  })

  const search = new Search(stage, scenes, (play) => {
    for (const trouble of play.troubles) {
      // Only the game knows whether it plays a scene twice.
      if (play.rank === RANK.again) keepShorter(replayed, identityOf(trouble), { play, trouble })
      else keepShorter(sightings, identityOf(trouble), { play, trouble })
    }
    if (play.doubt && play.rank !== RANK.again)
      keepShorter(doubts, identityOf(play.doubt), { play, trouble: play.doubt })
    tell('search')
  })
  const searched = await search.run(budget, subject.budget ?? budget * PATIENCE)
  spent = stage.steps
  const disturbed =
    searchesOnly ||
    (await disturb(stage, search.atlas.plays, spent + budget * (subject.standsIn ? STAND_IN_SHARE : 1), (upset) => {
      if (upset) faults.push(faultOf({ play: upset.watched, trouble: upset }, upset.player))
      tell('disturb')
    }))
  spent = stage.steps
  for (const sighting of sightings.values()) {
    const short =
      !searchesOnly && stage.steps < spent + budget ? await shorten(stage, search.atlas, sighting) : sighting
    faults.push(faultOf(short, () => ({ choose: following(short.play.route.plan, leastTaken) })))
  }
  for (const [identity, { play, trouble }] of replayed) {
    if (!sightings.has(identity))
      keepShorter(doubts, play.scene.id, { play, trouble: { ...trouble, cause: `${IF_REPLAYED}${trouble.cause}` } })
  }
  return {
    faults: faults.sort((a, b) => byPlace(a.finding, b.finding)),
    notes: Array.from(doubts.values(), ({ play, trouble }) => findingOf(subject, play, trouble)).sort(byPlace),
    atlas: search.atlas,
    scenes,
    plays: stage.plays,
    budget,
    undone: {
      scenes: [...new Set([...search.unplayed, ...search.untakenIn])],
      unplayed: search.unplayed.size,
      choices: search.untakenIn.length,
      search: searched,
      disturbing: !disturbed,
    },
  }
}

function keepShorter(known: Map<string, Sighting>, key: string, sighting: Sighting): void {
  const other = known.get(key)
  if (!other || isShorter(sighting, other)) known.set(key, sighting)
}

/**
 * Plays every scene of your own game down its branches, and gives the faults: errors, places that never end, and any
 * other outcome when a scene is skipped, reloaded or left.
 */
export async function checkScenes<Game extends CheckedGame, State>(
  options: CheckOptions<Game, State>,
): Promise<Finding[]> {
  if (typeof options?.boot !== 'function' || typeof options.stateOf !== 'function')
    throw new TypeError(
      'checkScenes needs two functions: `boot`, which starts the game, and `stateOf`, which gives its state.',
    )
  const { faults, notes, undone } = await check({
    ...(options as CheckOptions),
    boot: (state) => options.boot(state as State),
  })
  const unfinished = undone.scenes.map(({ id, file }) => ({
    file,
    line: null,
    cause: OUT_OF_STEPS,
    cutscene: id,
    choices: [],
    after: [],
  }))
  for (const note of [...notes, ...unfinished]) options.onNote?.(note)
  return faults.map(({ finding }) => finding)
}
