import { Sandboxed } from '../../components/playback.js'
import type { CameraPose, Place } from '../../sequence/types.js'
import type { Core } from '../core.js'
import { reportThrow } from '../report.js'
import { rootOf } from '../scene/state.js'
import { actorOf } from '../world/actors.js'
import { defineSideTable } from '../world/side-table.js'
import { LastPlace } from '../world/stand-in.js'

/** On a rehearsal that has been told of a throw from `poseOf` or `cameraOf`. */
const PoseOfReported = defineSideTable('PoseOfReported')

/** Asks the host where the actor of an entity stands. */
export function poseOf(core: Core, entity: number | null): Place | undefined {
  return entity === null ? undefined : poseOfActor(core, actorOf(core, entity))
}

export function poseOfActor(core: Core, actor: unknown): Place | undefined {
  if (actor == null) return undefined
  try {
    const pose = actor instanceof LastPlace ? actor : core.game.poseOf?.(actor)
    return pose && Number.isFinite(pose.x + pose.y) ? pose : undefined
  } catch (error) {
    return reportOnce(core, 'an entity', error)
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
    return reportOnce(core, 'the camera', error)
  }
}

/** A rehearsal has the screen to itself, and asks of actors that the game may never ask of, so it is the one to be told. */
function reportOnce(core: Core, subject: string, error: unknown): undefined {
  const { ecs, session } = core
  const sandboxed = ecs.query(Sandboxed).at(-1)
  const rehearsal = sandboxed && rootOf(core, sandboxed.entity)
  if (rehearsal === undefined ? session.poseOfReported : ecs.has(rehearsal, PoseOfReported)) return
  if (rehearsal === undefined) session.poseOfReported = true
  else ecs.add(PoseOfReported, { entity: rehearsal })
  reportThrow(core, 'poseOf', subject, error, rehearsal)
}
