import { sameName } from '../../common/names.js'
import { PlaybackRequest, PlaybackState } from '../../components/playback.js'
import type { SeekOptions } from '../../components/playback-view.js'
import { asName, checkNumber, checkPositive } from '../checks.js'
import type { Core } from '../core.js'
import type { PlaybackTarget } from '../core-actions.js'
import { reportProblem as report } from '../report.js'
import { asRoles } from '../stage/bindings.js'
import { recastScene } from '../stage/layers.js'
import { assignRole } from '../stage/roles.js'
import { attempt, endScene } from './end.js'
import { runOn } from './prepare.js'
import { cutsceneId } from './presets.js'
import { runnerOn } from './runners.js'
import { foregroundScene, hasStarted, isSkippable } from './state.js'
import { Awaited, Ticket } from './ticket.js'

const DEFAULT_PAUSE = 'host'

/** One scene by its serial, all of a cutscene, or else the foreground one. */
function targetsOf(core: Core, { playback, cutscene }: PlaybackTarget = {}): PlaybackState[] {
  const { ecs } = core
  if (playback !== undefined && cutscene === undefined)
    return Array.from(ecs.find(Ticket, playback), ({ state }) => state)
  const isTarget = ({ entity, kind, id }: PlaybackRequest): boolean =>
    cutscene === undefined ? entity === foregroundScene(core) : kind === 'cutscene' && sameName(id, cutscene)
  const requests = ecs.query(PlaybackRequest).filter(isTarget)
  // One that new content has dropped plays on, and must still answer to its id.
  if (cutscene !== undefined && requests.length === 0) cutsceneId(core, cutscene)
  return requests.map(({ entity }) => ecs.of(entity, PlaybackState))
}

/** The scene that a skip would apply to now. */
export function skippableScene(core: Core): Ticket | undefined {
  const ticket = core.ecs.get(foregroundScene(core), Ticket)
  return ticket && !ticket.state.outcome && hasStarted(ticket.state) && isSkippable(core, ticket.request)
    ? ticket
    : undefined
}

export function skip(core: Core, target?: PlaybackTarget): void {
  const request = skippableScene(core)?.request
  // A host may pass this as a click handler, with an event for a target.
  if (request && (target?.playback ?? request.serial) === request.serial) runOn(core, request.entity, 'skip')
}

export function stop(core: Core, target?: PlaybackTarget): void {
  for (const { entity } of targetsOf(core, target)) endScene(core, entity, 'aborted')
}

export function pause(core: Core, reason = DEFAULT_PAUSE, target?: PlaybackTarget): void {
  const name = asName('reason', reason)
  for (const { pauses } of targetsOf(core, target)) pauses.add(name)
}

export function resume(core: Core, reason = DEFAULT_PAUSE, target?: PlaybackTarget): void {
  const name = asName('reason', reason)
  for (const { pauses } of targetsOf(core, target)) pauses.delete(name)
}

export function setRate(core: Core, rate: number, target?: PlaybackTarget): void {
  checkPositive('rate', rate)
  for (const state of targetsOf(core, target)) state.rate = rate
}

export function seek(core: Core, seconds: number, options?: PlaybackTarget & SeekOptions): void {
  checkNumber('seek time', seconds, 0)
  for (const state of targetsOf(core, options)) {
    // Only its own handle can say where a scene is to start.
    if (state.outcome || (hasStarted(state) ? state.phase !== 'playing' : options?.playback === undefined)) continue
    const running = runnerOn(core, state.entity)
    attempt(core, state.entity, () => running?.[0].seek?.(core, running[1], seconds, options?.fireSkipped === true))
  }
}

export function recast(core: Core, bindings: Readonly<Record<string, unknown>>, target?: PlaybackTarget): void {
  const roles = asRoles(core, bindings)
  for (const { entity } of targetsOf(core, target)) {
    for (const [name, actor] of roles) assignRole(core, entity, name, actor)
    recastScene(core, entity)
  }
}

export function reportProblem(core: Core, message: string, of?: PlaybackTarget): void {
  const [ticket] = core.ecs.find(Ticket, of?.playback)
  report(core, message, ticket?.entity)
}

export function awaitEnd(core: Core, target?: PlaybackTarget): void {
  for (const { entity } of targetsOf(core, target)) core.ecs.add(Awaited, { entity })
}
