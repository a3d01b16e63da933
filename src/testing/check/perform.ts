import { query } from 'bitecs'
import type { Playback } from '../../index.js'
import type { Install } from './game.js'
import { type Option, Play, type Route } from './play.js'
import type { Circle } from './progress.js'
import type { Session } from './session.js'

/** A time at which a scene could be disturbed: as it starts, at a choice, just after one, or just after an effect. */
export interface Moment {
  readonly kind: 'start' | 'choice' | 'chosen' | 'effect'
  /** The same in every play that comes there. */
  readonly key: string
}

export interface Player {
  /** Undefined gives the play up. */
  choose(options: readonly Option[], play: Play): Option | undefined
  /** Asked before each move, with the moments that have come since the last. True if it did something in the move's place. */
  interrupt?(moments: readonly Moment[], session: Session, play: Play): Promise<boolean>
  /** Asked once nothing runs. True if it started the scene again. */
  resume?(session: Session, play: Play): boolean
}

/** A listener may start the next scene from a promise, a tick after the last has ended. */
const IDLE_TICKS = 2

const isLoop = (cradl: Install, { kind, id }: Playback): boolean =>
  kind === 'cutscene' && !!cradl.content.cutscenes?.[id]?.loop

/** Starts the route's scene, and plays it to its end. */
export function perform(session: Session, route: Omit<Route, 'plan'>, player: Player): Promise<Play> {
  const { scene } = route
  const play = recordOf(session, route)
  if (scene.kind === 'intro') session.arrive(scene.id, 'menu')
  else session.act({ do: 'play', cutscene: scene.id }, (cradl) => cradl.play(scene.id))
  return playOut(session, play, player)
}

export function recordOf(session: Session, { start, scene }: Omit<Route, 'plan'>): Play {
  const earlier = new Set(session.cradl.playbacks.filter(({ foreground }) => !foreground).map(({ id }) => id))
  const isAside = (playback: Playback): boolean =>
    playback.id !== scene.id && (earlier.has(playback.id) || isLoop(session.cradl, playback))
  const play = new Play(start, scene, session, isAside)
  session.listener = play
  return play
}

/** Plays on until the scene has ended, and all that it started. */
export async function playOut(session: Session, play: Play, player: Player): Promise<Play> {
  const momentsSinceLast = momentsOf(play)
  for (let idle = 0; idle < IDLE_TICKS; ) {
    play.noteState()
    const effects = play.effects.length
    await session.tick()
    const { cradl } = session
    const running = [...cradl.playbacks, ...cradl.queue].filter(
      (playback) => !play.isAside(playback) && playback.lap === 0,
    )
    // A game may read the tick's events after it, and not listen.
    play.noteState(play.effects[effects])
    play.progress.tick()
    for (const { id, time } of running) play.progress.played(id, time)
    idle = running.length > 0 || player.resume?.(session, play) ? 0 : idle + 1
    const circle = play.progress.circle(session.standsIn)
    if (circle) return giveUp(play, circle, cradl.playback)
    if (session.travel() || cradl.screen.loading || !running.some(({ phase }) => phase === 'playing')) continue

    const dialogue = cradl.dialogue?.background === false ? cradl.dialogue : null
    const options = dialogue?.choices.length
      ? play.optionsOf(dialogue.choices, dialogue.text).filter(({ index }) => !dialogue.choiceLocked[index])
      : []
    const moments = momentsSinceLast(options)
    if (await player.interrupt?.(moments, session, play)) continue
    if (options.length > 0) {
      const option = player.choose(options, play)
      if (!option) return play
      play.pick(option, options)
      session.act({ do: 'choose', index: option.index }, (game) => game.choose?.(option.index))
    } else if (dialogue) session.act({ do: 'advance' }, (game) => game.advance?.())
    else for (const name of signalsAwaited(cradl)) session.act({ do: 'signal', name }, (game) => game.signal(name))
  }
  play.finished = !play.doubt
  play.readVariables(play.written)
  return play
}

function signalsAwaited({ world, components: { Wait } }: Install): string[] {
  return Array.from(query(world, [Wait]), (entity) => Wait[entity]?.signal ?? []).flat()
}

function momentsOf(play: Play): (options: readonly Option[]) => Moment[] {
  const seen = { picks: 0, effects: 0, states: 1 }
  return (options) => {
    const { scene, picks, effects, states } = play
    const last = picks.at(-1)?.key
    const all: [Moment['kind'], unknown][] = [
      ['start', scene.id],
      ['chosen', picks.length > seen.picks && last],
      ['effect', effects.length > seen.effects && JSON.stringify([effects.at(-1)?.name, effects.at(-1)?.at])],
      ['effect', states.length > seen.states && JSON.stringify([last, states.at(-1)?.at])],
      ['choice', options[0]?.key],
    ]
    Object.assign(seen, { picks: picks.length, effects: effects.length, states: states.length })
    const moments = all.flatMap(([kind, what]) => (what ? [{ kind, key: `${kind} ${what}` }] : []))
    const fresh = moments.filter(({ key }) => !play.moments.has(key))
    for (const { key } of fresh) play.moments.add(key)
    return fresh
  }
}

function giveUp(play: Play, { lines, keys, closed }: Circle, foreground: Playback | null): Play {
  const [first] = lines.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0))
  const where = {
    at: first ?? { file: play.scene.file },
    picks: play.picks.findLastIndex(({ key }) => !keys.has(key)) + 1,
  }
  if (!foreground || !closed) {
    play.doubt = { ...where, cause: 'the check gave up here, as the scene went on and on' }
  } else if (keys.size > 0) {
    play.troubles.push({
      ...where,
      cause: 'the scene never ends from here: no choice leads out, and a skip makes none',
    })
  } else if (!foreground.skippable) {
    play.troubles.push({ ...where, cause: 'the scene never ends from here, and it cannot be skipped' })
  } else play.doubt = { ...where, cause: 'the scene goes round from here until it is skipped' }
  return play
}

/**
 * Takes the plan's choices in turn, and passes over those that are not on offer, so that a plan still fits a story
 * that has gone a little differently. `otherwise` chooses where it has none.
 */
export function following(plan: readonly string[], otherwise: Player['choose']): Player['choose'] {
  let next = 0
  return (options, play) => {
    for (let step = next; step < plan.length; step++) {
      const option = options.find(({ key }) => key === plan[step])
      if (!option) continue
      next = step + 1
      return option
    }
    return otherwise(options, play)
  }
}

/** Gets out of any loop that has a way out, as each choice in it has its turn. Of those that are due, `cost` decides. */
export function leastTaken(options: readonly Option[], play: Play, cost = (_key: string): number => 0): Option {
  const least = Math.min(...options.map(({ key }) => play.progress.timesTaken(key)))
  const due = options.filter(({ key }) => play.progress.timesTaken(key) === least)
  // In a fixed order, the turns would hide all that depends on their order.
  if (least > 1) return due[Math.floor(((play.picks.length ** 2 * Math.SQRT2) % 1) * due.length)]
  return due.reduce((best, option) => (cost(option.key) < cost(best.key) ? option : best))
}
