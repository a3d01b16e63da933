import type { JSX } from 'preact'
import { type Json, objectsAt, type Path } from '../../../assets/json-edit/tree.js'
import type { Point } from '../../../sequence/types.js'
import { handlePoints, handlesIn, moveHandle } from '../sequence/curve.js'
import { beginGesture } from '../state/editing.js'
import { drag } from '../ui/drag.js'

interface HandlesProps {
  readonly ease: Json | undefined
  /** The keys or shots whose ease the handles set. */
  readonly paths: readonly Path[]
  readonly from: Point
  readonly to: Point
  onDrag?(dragging: boolean): void
}

/** The two Bézier handles of a stretch, in an SVG whose units are pixels. */
export function EaseHandles({ ease, paths, from, to, onDrag }: HandlesProps): JSX.Element | null {
  const handles = handlesIn(ease)
  if (!handles) return null
  const pull = (down: PointerEvent, which: number): void => {
    const gesture = beginGesture('Shape ease', paths)
    onDrag?.(true)
    drag(down, {
      move: (dx, dy) =>
        gesture.update((data) => {
          for (const key of objectsAt(data, paths)) {
            key.ease = moveHandle(handles, which, dx / (to.x - from.x || 1), dy / (to.y - from.y))
          }
        }),
      end() {
        onDrag?.(false)
        gesture.end()
      },
      cancel() {
        onDrag?.(false)
        gesture.cancel()
      },
    })
  }
  return (
    <g class="handles">
      {handlePoints(handles, from, to).map(({ x, y }, which) => (
        <g key={which ? 'in' : 'out'}>
          <line x1={[from, to][which].x} y1={[from, to][which].y} x2={x} y2={y} />
          <circle
            class={which ? 'handle in' : 'handle out'}
            cx={x}
            cy={y}
            r={4}
            onPointerDown={(event) => pull(event, which)}
          />
        </g>
      ))}
    </g>
  )
}
