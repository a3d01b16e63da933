import { differenceOf } from './outcome.js'
import { following, leastTaken, type Moment, type Player } from './perform.js'
import { type Play, RANK, type Trouble } from './play.js'
import type { Session } from './session.js'
import type { Stage } from './stage.js'

/** Something that a player may do to a scene, which must not change its outcome. */
interface Disturbance {
  readonly name: 'skipped' | 'reloaded' | 'left'
  /** The moments at which it is tried in every play. */
  readonly always: readonly Moment['kind'][]
  /** Those at which one play is enough. */
  readonly once: readonly Moment['kind'][]
  /** False if it cannot be done now. */
  apply(session: Session, play: Play, stage: Stage): boolean | Promise<boolean>
}

const DISTURBANCES: readonly Disturbance[] = [
  {
    name: 'skipped',
    always: ['start', 'chosen'],
    once: ['effect'],
    apply: (session) => session.skip(),
  },
  {
    name: 'reloaded',
    always: [],
    once: ['start', 'choice', 'effect'],
    async apply(session, _play, stage) {
      await session.reload(await stage.canStartFrom(session.state))
      return true
    },
  },
  {
    name: 'left',
    always: ['start', 'chosen'],
    once: ['choice', 'effect'],
    apply(session, { scene, rank }) {
      const { content, player, playback, playbacks, queue } = session.cradl

      // An intro, a loop and a scene that has not begun are rightly given up. Only on a first play does `seen` tell the end.
      const runsOn =
        scene.kind === 'cutscene' && !content.cutscenes?.[scene.id]?.loop && queue.length === 0 && rank !== RANK.again
      const isOnStage = (playback ? [playback] : playbacks).some(({ id }) => id === scene.id)
      if (!runsOn || !isOnStage || session.cradl.seen(scene.id)) return false
      session.arrive(player.level ?? Object.keys(content.levels).at(0) ?? 'elsewhere')
      return true
    },
  },
]

/** A fault, and how to play it again. */
export interface Upset extends Trouble {
  readonly watched: Play
  player(): Player
}

/** A player who makes the watched play's choices, and disturbs it at those moments. `done` gets each that it used. */
function disturber(
  stage: Stage,
  watched: Play,
  how: Disturbance,
  isDue: (moment: Moment) => boolean,
  done: Set<string>,
): Player {
  let isAway = false
  return {
    choose: following(watched.route.plan, leastTaken),
    resume(session, { scene }) {
      const comesBack = isAway && !session.cradl.seen(scene.id)
      isAway = false
      if (comesBack) session.act({ do: 'play', cutscene: scene.id }, (cradl) => cradl.play(scene.id))
      return comesBack
    },
    async interrupt(moments, session, play) {
      const due = moments.filter(isDue)
      if (due.length === 0 || !(await how.apply(session, play, stage))) return false
      for (const { key } of due) done.add(key)
      isAway = how.name === 'left'
      return true
    },
  }
}

/** Plays each of the plays again, skipped, reloaded and left. True if it had tried every moment before the steps ran out. */
export async function disturb(
  stage: Stage,
  plays: readonly Play[],
  budget: number,
  onPlay: (upset?: Upset) => void,
): Promise<boolean> {
  const tried = new Map(DISTURBANCES.map((how) => [how, new Set<string>()]))
  const reported = new Set<string>()

  async function attempt(watched: Play, how: Disturbance, isDue: (moment: Moment) => boolean) {
    const done = new Set<string>()
    const { play } = await stage.put(watched, disturber(stage, watched, how, isDue, done))
    return { done, difference: done.size > 0 ? differenceOf(watched, play, how.name === 'left') : undefined }
  }

  /** The first moment that is enough by itself, or else them all. */
  async function blame(watched: Play, how: Disturbance, all: ReadonlySet<string>, found: Trouble): Promise<Upset> {
    let [moments, trouble] = [all, found]
    for (const key of all.size > 1 ? all : []) {
      const { difference } = await attempt(watched, how, (moment) => moment.key === key)
      if (!difference) continue
      ;[moments, trouble] = [new Set([key]), difference]
      break
    }
    const player = (): Player => disturber(stage, watched, how, ({ key }) => moments.has(key), new Set())
    return { ...trouble, cause: `when the scene is ${how.name}, ${trouble.cause}`, watched, player }
  }

  /** True if it tried a moment that no play had. */
  async function tryOnce(watched: Play, how: Disturbance, isFirst: boolean): Promise<boolean> {
    const known = tried.get(how) as Set<string>
    const isUntried = (key: string): boolean => how.once.some((kind) => key.startsWith(kind)) && !known.has(key)
    const isAlways = ({ kind }: Moment): boolean => isFirst && how.always.includes(kind)
    if (!(isFirst && how.always.length > 0) && ![...watched.moments].some(isUntried)) return false
    const before = known.size
    const { done, difference } = await attempt(watched, how, (moment) => isAlways(moment) || isUntried(moment.key))
    for (const key of done) known.add(key)
    // What a skip loses, leaving mostly does too, and one mend does for both.
    const place = JSON.stringify(difference?.at ?? null)
    onPlay(difference && !reported.has(place) ? await blame(watched, how, done, difference) : undefined)
    reported.add(place)
    return !difference && (isFirst || known.size > before)
  }

  /** A rough play is watched first. */
  async function watch(play: Play): Promise<Play | undefined> {
    const watched = play.rough ? (await stage.put(play, { choose: following(play.route.plan, leastTaken) })).play : play
    return watched.finished && !watched.rough && watched.troubles.length === 0 ? watched : undefined
  }

  let tasks: { watched: Play; how: Disturbance }[] = []
  for (const play of plays) {
    if (stage.steps >= budget) return false
    const watched = play.finished && play.troubles.length === 0 && (await watch(play))
    for (const how of DISTURBANCES) if (watched && (await tryOnce(watched, how, true))) tasks.push({ watched, how })
  }
  while (tasks.length > 0) {
    const again: typeof tasks = []
    for (const task of tasks) {
      if (stage.steps >= budget) return false
      if (await tryOnce(task.watched, task.how, false)) again.push(task)
    }
    tasks = again
  }
  return true
}
