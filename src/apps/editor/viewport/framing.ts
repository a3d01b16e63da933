import type { CameraPose, Place, Point } from 'cradl'
import { objectsIn } from '../../../assets/json-edit/tree.js'
import { centreOfView } from '../sequence/camera.js'
import { distance, minus, plus } from '../sequence/places.js'
import { pointsOf } from '../sequence/route.js'
import { compiled } from '../stage/content.js'
import { game } from '../stage/game.js'
import { overview, posed, viewportSize } from '../stage/posed.js'
import { pathInWorld } from '../stage/world-path.js'
import { sequence } from '../state/view.js'
import { overlooking } from './orbit.js'
import { turned, viewHeight } from './projection.js'
import { shot } from './shot.js'

const PACK_ASPECT = 16 / 9

/** The corners, in the world, of what a camera shows the player. */
export function frameCorners(camera: CameraPose): Point[] {
  const aspect = game ? viewportSize.value.width / viewportSize.value.height : PACK_ASPECT
  const half = viewHeight() / 2 / camera.zoom
  return [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([across, down]) => {
    const { x, y } = turned({ x: across * half * aspect, y: down * half }, camera.roll)
    return { x: camera.x + x, y: camera.y + y }
  })
}

/** Frames the camera, and every binding and path of the sequence, in the overview. */
export function fitOverview(): void {
  const [{ camera, places }, data] = [posed.value, sequence.value ?? {}]
  const things = [
    ...(compiled.value?.bindings ?? []).flatMap((binding) => places.get(binding) ?? []),
    ...objectsIn(data.paths).flatMap((path) => pointsOf(pathInWorld(data, path))),
  ]
  const { pose = camera, target = centreOfView(pose) } = shot.value ?? {}
  const points: Place[] = [...things, ...(camera.z === undefined ? frameCorners(camera) : [pose, target])]
  const [least, most] = [Math.min, Math.max].map((pick) =>
    points.reduce(
      (best: Place, { x, y, z = 0 }) => ({ x: pick(best.x, x), y: pick(best.y, y), z: pick(best.z ?? 0, z) }),
      points[0],
    ),
  )
  const [size, { width, height }] = [minus(most, least), viewportSize.value]
  const middle = plus(least, { x: size.x / 2, y: size.y / 2, z: (size.z ?? 0) / 2 })
  if (camera.z !== undefined) overview.value = overlooking(pose, middle, distance(most, least) / 2)
  else
    overview.value = {
      x: middle.x,
      y: middle.y,
      zoom: (0.8 * viewHeight()) / Math.max(size.y, (size.x * height) / width),
      roll: 0,
    }
}
