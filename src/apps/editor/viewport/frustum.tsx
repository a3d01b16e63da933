import type { JSX } from 'preact'
import { distance } from '../sequence/places.js'
import { viewportSize } from '../stage/posed.js'
import { dragShot } from './camera-gestures.js'
import { Handle } from './handle.js'
import { lineThrough, shownCamera } from './projection.js'
import { frustumOf, shot } from './shot.js'

/** Of the way from the overview's eye to the camera, so that it is drawn about as large from anywhere. */
const DEPTH = 0.12
/** From nearer than this, the overview is looking through the camera, and cannot show it. */
const WITHIN = 0.05

/** A 3D camera in the overview: where it stands, what it shows, and what it looks at. */
export function Frustum(): JSX.Element | null {
  const shown = shot.value
  const away = shown ? distance(shown.pose, shownCamera()) : 0
  if (!shown || away < WITHIN) return null
  const [{ binding, pose, target }, { width, height }] = [shown, viewportSize.value]
  const place = { x: pose.x, y: pose.y, z: pose.z }
  const [first, second, third, fourth, top] = frustumOf(pose, DEPTH * away, width / height)
  const edges = [
    [first, place, third],
    [second, place, fourth],
    [first, top, second],
  ]
  return (
    <g class="frustum">
      <path class="glass" d={lineThrough([first, second, third, fourth, first])} />
      <path d={edges.map(lineThrough).join('')} />
      {target && (
        <>
          <path class="sight" d={lineThrough([place, target])} />
          <Handle
            class="target"
            name={`Aim of ${binding}`}
            tip={`Drag to aim ${binding}`}
            place={target}
            onDrag={(down, carry) => dragShot(down, shown, 'target', carry)}
          >
            <circle r={5} />
            <path d="M-9 0H9M0 -9V9" />
          </Handle>
        </>
      )}
      <Handle
        class="eye"
        name={binding}
        tip={`Drag to move ${binding}`}
        place={place}
        onDrag={(down, carry) => dragShot(down, shown, 'camera', carry)}
      >
        <circle r={6} />
        <text x={11} y={4}>
          {binding}
        </text>
      </Handle>
    </g>
  )
}
