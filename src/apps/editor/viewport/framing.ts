import type { CameraPose, Point } from 'cradl'
import { objectsIn } from '../../../assets/json-edit/tree.js'
import { pointsOf } from '../sequence/route.js'
import { compiled } from '../stage/content.js'
import { game } from '../stage/game.js'
import { overview, posed, viewportSize } from '../stage/posed.js'
import { pathInWorld } from '../stage/world-path.js'
import { sequence } from '../state/view.js'
import { turned, viewHeight } from './projection.js'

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

/** Frames the camera, and every binding and path of the sequence, in the overview. In 3D, it starts from the camera. */
export function fitOverview(): void {
  const [{ camera, places }, data] = [posed.value, sequence.value ?? {}]
  if (camera.z !== undefined) {
    overview.value = camera
    return
  }
  const actors = (compiled.value?.bindings ?? []).flatMap((binding) => places.get(binding) ?? [])
  const points = [
    ...[...frameCorners(camera), ...actors].map(({ x, y }) => [x, y]),
    ...objectsIn(data.paths).flatMap((path) => pointsOf(pathInWorld(data, path))),
  ]
  const [[left, right], [top, bottom]] = [0, 1].map((axis) =>
    [Math.min, Math.max].map((pick) => points.reduce((best, point) => pick(best, point[axis]), points[0][axis])),
  )
  const { width, height } = viewportSize.value
  const zoom = (0.8 * viewHeight()) / Math.max(bottom - top, ((right - left) * height) / width)
  overview.value = { x: (left + right) / 2, y: (top + bottom) / 2, zoom, roll: 0 }
}
