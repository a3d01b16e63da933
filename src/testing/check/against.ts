import { findingOf } from './findings.js'
import type { Finding, Subject } from './game.js'
import { countsOf, describeCount, describeValue, pathOfDifference } from './outcome.js'
import { following, leastTaken, type Player, perform, playOut, recordOf } from './perform.js'
import type { Effect, Happening, Option, Pick, Play, Scene } from './play.js'
import { scenesOf } from './scenes.js'
import type { Session } from './session.js'
import { Stage } from './stage.js'

/** A save that a player of the old pack could have, with what had happened by then. */
interface Savepoint extends Happening {
  readonly scenes: string
  readonly effects: number
  readonly kept: ReadonlySet<string>
}

export interface Patched {
  /** Each stands at the first line of the old pack whose save shows it. */
  readonly faults: readonly Finding[]
  readonly saves: number
  /** Those after which the new pack offers other choices, so that only their problems could be looked for. */
  readonly uncompared: number
}

/** Makes the same choices in a story that has been edited: by their text, or by their place where one was reworded. */
function repeating(picks: readonly Pick[]): Player['choose'] {
  let next = 0
  const without = (options: readonly Option[], others: readonly Option[]): Option[] =>
    options.filter(({ text }) => others.every((other) => other.text !== text))
  return (options) => {
    const pick = picks[next++]
    if (!pick) return undefined
    const twinsBefore = pick.among.filter(({ text, index }) => text === pick.text && index < pick.index).length
    const [gone, come] = [without(pick.among, options), without(options, pick.among)]
    const reworded = gone.length === come.length ? come[gone.findIndex(({ index }) => index === pick.index)] : undefined
    return options.filter(({ text }) => text === pick.text)[twinsBefore] ?? reworded
  }
}

/** Each offer of a choice counts as an effect, so that one which is hidden, or on offer again, shows. */
function effectsOf({ effects, picks }: Play, upTo?: Savepoint): Omit<Effect, keyof Happening>[] {
  const offers = picks
    .slice(0, upTo?.picks)
    .flatMap(({ among }) => among.map(({ text }) => ({ name: `the offer of "${text}"` })))
  return [...effects.slice(0, upTo?.effects), ...offers]
}

/** What both packs give a player who watches is due to one who changes packs midway, and no more than either gives. */
function lossesOf(old: Play, fresh: Play, savepoint: Savepoint, resumed: Play): string[] {
  const [inOld, inFresh] = [old, fresh].map((play) => countsOf(effectsOf(play)))
  const got = countsOf([...effectsOf(old, savepoint), ...effectsOf(resumed)])
  const counts = [...new Set([...inOld.keys(), ...got.keys()])].flatMap((name) => {
    const [count, ...due] = [got, inOld, inFresh].map((counted) => counted.get(name) ?? 0)
    const nearest = Math.min(Math.max(count, Math.min(...due)), Math.max(...due))
    return count === nearest ? [] : [describeCount(name, count, nearest)]
  })
  const values = [...fresh.variables].flatMap(([cell, due]) => {
    const [, before] = [...old.variables].find(([{ variable }]) => variable?.name === cell.variable?.name) ?? []
    const now = resumed.variables.get(cell)
    const isWrong = !pathOfDifference(due, before) && pathOfDifference(due, now)
    return isWrong ? [describeValue(`the variable "${cell.variable?.name}"`, now, due)] : []
  })
  const kept = [...old.kept.keys()].filter(
    (name) => fresh.kept.has(name) && !savepoint.kept.has(name) && !resumed.kept.has(name),
  )
  return [...counts, ...values, ...kept.map((name) => `the kept ${name} is lost`)]
}

/** Plays it again, and saves at each line, second and effect that is not among the `known`, and before and after it. */
async function saveAlong(
  stage: Stage,
  route: Play,
  known: Set<string>,
): Promise<{ old: Play; before: string; savepoints: Savepoint[] }> {
  const savepoints: Savepoint[] = []
  const note = (session: Session, play: Play, ...moment: unknown[]): false => {
    const key = JSON.stringify([play.scene.id, ...moment])
    if (known.has(key)) return false
    known.add(key)
    const { scenes } = session.save()
    savepoints.push({ ...play.onShow(), scenes, effects: play.effects.length, kept: new Set(play.kept.keys()) })
    return false
  }
  const session = await stage.open(route)
  const before = session.save().scenes
  const old = await perform(session, route, {
    choose: following(route.route.plan, leastTaken),
    async interrupt(_moments, session, play) {
      const { dialogue, playbacks } = session.cradl
      const second = Math.floor(playbacks.find(({ id }) => id === play.scene.id)?.time ?? 0)
      return note(
        session,
        play,
        ...(dialogue ? [play.onShow().at, dialogue.text, dialogue.choices] : [second, play.effects.length]),
      )
    },
    resume: (session, play) => note(session, play, play.picks.at(-1)?.key),
  })
  stage.close(session)
  return { old, before, savepoints }
}

/** Takes saves all through the plays of an old pack, restores each in the new pack, and plays on with the same choices. */
export async function checkPatch(plays: readonly Play[], oldSubject: Subject, subject: Subject): Promise<Patched> {
  const [oldStage, stage] = [new Stage(oldSubject), new Stage(subject)]
  const scenes = await scenesOf(stage)
  const known = new Set<string>()
  const faults = new Map<string, Finding>()
  let uncompared = 0

  /** The scene may have another id now, which the restore knows. */
  async function renamed({ scene, start }: Play, midway: Savepoint): Promise<Scene | undefined> {
    const session = await stage.boot(start.seed, { state: 'null', scenes: midway.scenes })
    await session.tick()
    const ids = [scene.id, ...session.cradl.playbacks.map(({ id }) => id)]
    stage.close(session)
    return ids.map((id) => scenes.find((other) => other.kind === scene.kind && other.id === id)).find(Boolean)
  }

  async function resume(old: Play, scene: Scene, { scenes, picks }: Savepoint, fresh?: Play): Promise<Play> {
    const session = await stage.boot(old.start.seed)
    const play = recordOf(session, { start: old.start, scene })
    session.restore(scenes)
    await playOut(session, play, { choose: repeating(old.picks.slice(picks)) })
    play.readVariables(fresh?.variables.keys() ?? [])
    stage.close(session)
    return play
  }

  const sound = plays.filter((play) => play.finished && play.troubles.length === 0)
  for (const [index, route] of sound.entries()) {
    const { old, before, savepoints } = await saveAlong(oldStage, route, known)
    if (savepoints.length === 0) continue
    const scene = await renamed(old, savepoints[0])
    const start = { seed: old.start.seed, saved: { state: 'null', scenes: before } }
    const fresh = scene && (await stage.put({ start, scene }, { choose: repeating(old.picks) })).play
    const isComparable = fresh?.finished && fresh.picks.length === old.picks.length
    for (const saved of savepoints) {
      const resumed = await resume(old, scene ?? old.scene, saved, fresh)
      // The new pack's own errors are found by checking it.
      const problems = resumed.troubles.filter(
        ({ at, cause }) => at.line === undefined || !fresh?.troubles.some((other) => other.cause === cause),
      )
      const followed = resumed.finished && resumed.picks.length === old.picks.length - saved.picks
      const losses = !isComparable
        ? []
        : followed
          ? lossesOf(old, fresh, saved, resumed)
          : ['the same choices cannot be made']
      if (!isComparable) uncompared++
      for (const cause of problems.length > 0
        ? problems.map((problem) => problem.cause.replace(/^(The|A) /, (word) => word.toLowerCase()))
        : losses) {
        const key = problems.length > 0 ? cause : `${old.scene.id} ${cause}`
        if (!faults.has(key))
          faults.set(key, findingOf(oldSubject, old, { ...saved, cause: `after a save here, ${cause}` }))
      }
    }
    subject.onProgress?.({
      stage: 'patch',
      plays: stage.plays,
      steps: index + 1,
      budget: sound.length,
      lines: known.size,
      faults: faults.size,
    })
  }
  return { faults: [...faults.values()], saves: known.size, uncompared }
}
