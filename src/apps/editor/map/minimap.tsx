import type { JSX } from 'preact'
import { drag } from '../ui/drag.js'
import { boxInView, camera, pan, paneSize } from './camera.js'
import type { Drawing } from './drawing.js'
import { kindOf } from './marks.js'
import { marks } from './state.js'

/** The most of the pane that it may cover. */
const SHARE = { width: 0.45, height: 0.22, upright: 0.7, across: 0.14 }

function Window(): JSX.Element {
  return <rect class="window" {...boxInView()} />
}

/** The whole map in small, with the part that is in view. A press goes there. */
export function Minimap({ drawing }: { drawing: Drawing }): JSX.Element {
  const [{ width, height, cards }, pane] = [drawing, paneSize.value]
  const scale = Math.max(
    Math.min((SHARE.width * pane.width) / width, (SHARE.height * pane.height) / height),
    Math.min((SHARE.across * pane.width) / width, (SHARE.upright * pane.height) / height),
  )
  function press(down: PointerEvent): void {
    const { left, top } = (down.currentTarget as Element).getBoundingClientRect()
    const goTo = ({ clientX, clientY }: PointerEvent): void => {
      const { x, y, zoom } = camera.value
      pan((x - (clientX - left) / scale) * zoom, (y - (clientY - top) / scale) * zoom, drawing)
    }
    goTo(down)
    drag(down, { move: (_dx, _dy, event) => goTo(event) })
  }
  return (
    <div class="minimap">
      <svg
        width={width * scale}
        height={height * scale}
        viewBox={`0 0 ${width} ${height}`}
        aria-hidden="true"
        onPointerDown={press}
      >
        {cards.map(({ knot, spots: _, ...box }) => (
          <rect key={knot.name} data-kind={kindOf(marks.value.knots.get(knot.name))} {...box} />
        ))}
        <Window />
      </svg>
    </div>
  )
}
