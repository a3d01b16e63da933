import { defineComponent } from '../../components/define.js'
import { Sandboxed } from '../../components/sandboxed.js'
import type { CameraPose, Place } from '../../sequence/types.js'
import type { Callback, Core } from '../core.js'
import { reportThrow } from '../report.js'
import { rootOf } from '../scene/state.js'
import { actorOf } from '../world/actors.js'

/** The game is asked on every tick, so a throw is told once: to the session in each level, or to a rehearsal. */
export const ToldOfThrow = defineComponent('ToldOfThrow')

/** Asks the host where the actor of an entity stands. */
export function poseOf(core: Core, entity: number | null): Place | undefined {
  return entity === null ? undefined : poseOfActor(core, actorOf(core, entity))
}

export function poseOfActor(core: Core, actor: unknown): Place | undefined {
  if (actor == null) return undefined
  try {
    const pose = core.game.poseOf?.(actor)
    return pose && Number.isFinite(pose.x + pose.y) ? pose : undefined
  } catch (error) {
    return reportOnce(core, 'poseOf', 'an entity', error)
  }
}

export function cameraOf(core: Core): CameraPose | undefined {
  try {
    const given = core.game.cameraOf?.()
    if (!given) return undefined
    const { x, y, zoom = 1, roll = 0 } = given
    if (!(Number.isFinite(x + y + zoom + roll) && zoom > 0)) return undefined
    return given.zoom === undefined || given.roll === undefined ? { ...given, x, y, zoom, roll } : (given as CameraPose)
  } catch (error) {
    return reportOnce(core, 'poseOf', 'the camera', error)
  }
}

export function isInGame(core: Core, actor: unknown): boolean {
  try {
    return core.game.isInGame?.(actor) ?? false
  } catch (error) {
    return reportOnce(core, 'observer', 'isInGame', error) ?? false
  }
}

/** A rehearsal has the screen to itself, and asks of actors that the game may never ask of, so it is the one to be told. */
function reportOnce(core: Core, callback: Callback, subject: string, error: unknown): undefined {
  const sandboxed = core.ecs.query(Sandboxed).at(-1)
  const entity = sandboxed ? rootOf(core, sandboxed.entity) : core.session.entity
  if (core.ecs.has(entity, ToldOfThrow)) return
  core.ecs.add(ToldOfThrow, { entity })
  reportThrow(core, callback, subject, error, entity)
}
