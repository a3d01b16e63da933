import { Blocking } from '../../components/direction.js'
import { OnScreen } from '../../components/screen.js'
import { blendCameras } from '../../sequence/camera-blend.js'
import type { CameraPose, Place, Quaternion } from '../../sequence/types.js'
import type { Core } from '../core.js'
import { cameraOf, poseOf } from '../player/ask-game.js'
import { pawnOf } from '../player/pawn.js'
import { isSetAside, sceneOf } from '../scene/state.js'
import type { Troupe } from './blocking.js'
import { placeIn } from './places.js'

/** About what a pixel is worth in a 3D shot of a person. */
const METRES_A_PIXEL = 0.01

/** What shows at this moment, without any shake. Null if nobody says. */
export function cameraNow(core: Core, troupe: Troupe): CameraPose | null {
  const others = core.ecs
    .query(OnScreen)
    .findLast(({ entity, picture }) => entity !== troupe.blocking.entity && picture.camera)
  const camera = directedCamera(core, troupe) ?? others?.picture.camera ?? cameraOf(core)
  return camera ? blendCameras(camera, camera, 0) : null
}

/** Null while the scene's directions leave the camera alone. */
export function directedCamera(core: Core, troupe: Troupe): CameraPose | null {
  const { camera } = troupe.blocking
  if (!camera) return null
  const own = cameraOf(core)
  const place = camera.target === null ? undefined : placeIn(core, troupe, camera.target)
  const aimed = place ? aimedAt(core, place, own, isPart(camera.target)) : own
  if (!aimed) return camera.from
  const goal = { ...aimed, zoom: camera.zoom ?? aimed.zoom }
  return camera.from && camera.share < 1 ? blendCameras(camera.from, goal, camera.share) : goal
}

const isPart = (target: unknown): boolean => typeof target === 'string' && target.includes('/')

/**
 * The game's own camera, moved so that the place is in the middle. In 3D it sees it as it does the player: from that
 * angle and distance, and as far above its feet. A part, such as `Guard/Head`, is looked at `exactly`.
 */
function aimedAt(core: Core, place: Place, own: CameraPose | undefined, exactly: boolean): CameraPose {
  if (own?.z === undefined || !own.quaternion) return { zoom: 1, roll: 0, ...own, x: place.x, y: place.y }
  const ahead = lineOfSight(own.quaternion)
  const pawn = poseOf(core, pawnOf(core))
  const subject = pawn ?? place
  const offset = [subject.x - own.x, subject.y - own.y, (subject.z ?? 0) - own.z]
  const distance = Math.abs(offset.reduce((sum, part, axis) => sum + part * ahead[axis], 0))
  const aboveFeet = pawn && !exactly ? own.y + ahead[1] * distance - pawn.y : 0
  return {
    ...own,
    x: place.x - ahead[0] * distance,
    y: place.y + aboveFeet - ahead[1] * distance,
    z: (place.z ?? 0) - ahead[2] * distance,
  }
}

function lineOfSight({ x, y, z, w }: Quaternion): number[] {
  return [-2 * (x * z + w * y), -2 * (y * z - w * x), 2 * (x * x + y * y) - 1]
}

/** A shake adds to whatever camera shows, so it comes after the screen has been derived. */
export function shakeCamera(core: Core): void {
  const { screen, ecs } = core
  for (const { entity, shake } of ecs.query(Blocking)) {
    const camera = shake && !isSetAside(core, sceneOf(core, entity)) && (screen.camera ?? cameraOf(core))
    if (!camera) continue
    const scale = camera.z === undefined ? 1 / camera.zoom : METRES_A_PIXEL
    const [x, y] = [shake.x * scale, shake.y * scale]
    const before = camera.shake ?? { x: 0, y: 0, roll: 0 }
    screen.camera = {
      ...camera,
      x: camera.x + x,
      y: camera.y + y,
      shake: { ...before, x: before.x + x, y: before.y + y },
    }
  }
}
