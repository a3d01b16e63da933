import type { DirectionCall } from '../../assets/story/port.js'
import { readArguments } from '../../assets/story/signature.js'
import { ownValue } from '../../common/maps.js'
import { Direction } from '../../components/direction.js'
import { Owned } from '../../components/owned.js'
import type { Haste } from '../../components/playback.js'
import type { Core, Runner } from '../core.js'
import { messageOf, reportProblem } from '../report.js'
import { startRunner } from '../scene/runners.js'
import { isSandboxed } from '../scene/state.js'
import { EPSILON } from '../timers.js'
import { command, commandNamed } from './command.js'
import { type DirectionKind, Stage } from './stage.js'
import { DIRECTIONS } from './table.js'

/** A story starts these, lets their time pass and finishes them, so that the next begins at the very moment that one ends. */
export const directionRunner: Runner<Direction> = {
  plays: 'call',
  component: Direction,
  start: (core, { id, call, at }: Pick<Direction, 'id' | 'call' | 'at'>, entity) => ({
    id,
    call,
    at,
    // The game would not hear of a sandboxed scene's command, so there a built-in that it replaces stands in.
    command:
      !ownValue(DIRECTIONS, call.name) || (commandNamed(core, call.name) !== undefined && !isSandboxed(core, entity)),
    awaited: !call.background,
    state: null,
    claims: null,
    elapsed: 0,
    seconds: null,
  }),
  park(core, direction) {
    const stage = new Stage(core, direction)
    if (direction.state) carry(stage, (kind) => kind.resume?.(stage, direction.state))
  },
  finish: (core, direction, why) => finish(new Stage(core, direction, why === 'end' ? undefined : why)),
  describe(_core, { call, at, awaited, elapsed, seconds }) {
    const left = seconds === null ? '' : `, for ${(seconds - elapsed).toFixed(1)} s more`
    return `${awaited ? 'Waits for' : 'Meanwhile:'} ${[call.name, ...call.args].join(' ')} (${at})${left}.`
  },
}

function kindOf(direction: Direction): DirectionKind {
  return direction.command ? command : (ownValue(DIRECTIONS, direction.call.name) ?? command)
}

/** Nothing in a direction can stop its scene: a fault is reported, and the direction is dropped. */
function carry<Result>(stage: Stage, work: (kind: DirectionKind) => Result): Result | undefined {
  try {
    return work(kindOf(stage.direction))
  } catch (error) {
    drop(stage, error)
    return undefined
  }
}

function drop({ core, direction, troupe }: Stage, error: unknown): void {
  reportProblem(core, `${direction.at}: ${direction.call.name}: ${messageOf(error)}`, troupe.entity)
  if (core.ecs.holds(Direction, direction)) core.ecs.despawn(direction.entity)
}

/** Those that the story has under way, oldest first. */
export function directionsOf({ ecs }: Core, story: number): Direction[] {
  const { data } = ecs.store(Direction)
  const directions: Direction[] = []
  for (const part of ecs.of(story, Owned).parts) if (data[part]) directions.push(data[part])
  return directions
}

/** Gives whether the story must now wait. */
export function addDirection(
  core: Core,
  story: number,
  id: string,
  call: DirectionCall,
  at: string,
  unwatched?: Haste,
): boolean {
  const direction = startRunner(core, directionRunner, core.ecs.spawn(story), { id, call, at })
  const stage = new Stage(core, direction, unwatched)
  if (kindOf(direction).interrupts?.(stage)) {
    direction.awaited = true
    // The game is about to move the actors itself.
    for (const other of directionsOf(core, story))
      if (other !== direction) finish(new Stage(core, other, unwatched ?? 'skip'))
    if (unwatched === 'leave') return true
  }
  begin(stage)
  return (
    direction.awaited &&
    (core.ecs.holds(Direction, direction) || directionsOf(core, story).some(({ awaited }) => awaited))
  )
}

function begin(stage: Stage): void {
  const { core, direction } = stage
  const started = carry(stage, (kind) =>
    kind.start(stage, direction.command ? {} : readArguments(direction.call, kind)),
  )
  for (const rival of stage.ousted.splice(0)) finish(new Stage(core, rival, stage.unwatched))
  if (!started) return
  direction.state = started
  direction.seconds = started.seconds === undefined ? 0 : started.seconds
  if (direction.seconds !== null) pass(stage, 0)
  if (direction.seconds !== null && direction.seconds < EPSILON) finish(stage)
}

/** False if it cannot end yet. */
function finish(stage: Stage): boolean {
  const { core, direction } = stage
  if (!direction.state && stage.unwatched === 'skip') begin(stage)
  if (!core.ecs.holds(Direction, direction)) return true
  if (!direction.state || carry(stage, (kind) => kind.finish?.(stage, direction.state)) === false) return false
  if (core.ecs.holds(Direction, direction)) core.ecs.despawn(direction.entity)
  return true
}

/** True if that brings it to its end. */
function pass(stage: Stage, seconds: number): boolean {
  const { direction } = stage
  direction.elapsed += seconds
  if (direction.seconds !== null && direction.elapsed > direction.seconds - EPSILON) return true
  try {
    kindOf(direction).show?.(stage, direction.state, direction.elapsed)
  } catch (error) {
    drop(stage, error)
  }
  return false
}

function leftOf({ seconds, elapsed }: Direction): number {
  return seconds === null ? Infinity : Math.max(0, seconds - elapsed)
}

export function needsRound(core: Core, direction: Direction, seconds: number): boolean {
  return direction.seconds === null && kindOf(direction).needsRound?.(new Stage(core, direction), seconds) === true
}

/** Finds out which of those that last until something happens have ended, within the seconds that are about to pass. */
export function pollDirections(core: Core, directions: readonly Direction[], seconds: number): void {
  for (const direction of directions) {
    if (direction.seconds !== null || !core.ecs.holds(Direction, direction)) continue
    const stage = new Stage(core, direction)
    if (!direction.state) begin(stage)
    const ago =
      direction.seconds === null && direction.state
        ? carry(stage, (kind) => kind.endedAgo?.(stage, direction.state))
        : undefined
    if (ago !== undefined) direction.seconds = direction.elapsed + Math.max(0, seconds - ago)
  }
}

/** Lets time pass, but no further than to the end of those that the story waits for. Gives the seconds that have passed. */
export function passDirections(
  core: Core,
  directions: readonly Direction[],
  seconds: number,
  unwatched?: Haste,
): number {
  let longest = -1
  for (const direction of directions) if (direction.awaited) longest = Math.max(longest, leftOf(direction))
  const step = longest < 0 ? seconds : Math.min(seconds, longest)
  const stage = new Stage(core, directions[0], unwatched)
  const ended: Direction[] = []
  for (const direction of directions) {
    stage.direction = direction
    if (pass(stage, step)) ended.push(direction)
  }
  // In the order in which they ended, whatever the length of the step.
  ended.sort((a, b) => b.elapsed - (b.seconds as number) - (a.elapsed - (a.seconds as number)))
  for (const direction of ended) {
    stage.direction = direction
    finish(stage)
  }
  return step
}

/**
 * Takes the story's directions to where watching would have, as far as the end of those that it waits for, or of `all`.
 * False if one cannot end yet. The rest have been finished then.
 */
export function hurryDirections(core: Core, story: number, why: Haste, all: boolean): boolean {
  const open = directionsOf(core, story).filter(({ seconds, awaited }) => seconds === null && (awaited || all))
  const stopped = open.filter((direction) => !finish(new Stage(core, direction, why)))
  const timed = directionsOf(core, story).filter(({ seconds }) => seconds !== null)
  const due = timed.filter(({ awaited }) => awaited || all || stopped.length > 0)
  for (const direction of due) direction.awaited = true
  if (due.length > 0) passDirections(core, timed, Infinity, why)
  return stopped.length === 0
}
