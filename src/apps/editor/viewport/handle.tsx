// biome-ignore-all lint/a11y/noStaticElementInteractions: whatever a handle does, the details panel does by keyboard.
import type { Place } from 'cradl'
import type { ComponentChildren, JSX } from 'preact'
import { draggedPlace, lineThrough, raisedPlace, toScreen } from './projection.js'

/** Where a drag of so many pixels takes a handle. */
export type Carry = (dx: number, dy: number) => Place

interface HandleProps {
  readonly place: Place
  readonly name: string
  readonly tip: string
  readonly class: string
  /** Its shape, about 0, 0. */
  readonly children: ComponentChildren
  onDrag(down: PointerEvent, carry: Carry, lifts: boolean): void
  onDblClick?(): void
}

const GRIP = 11
const STEM = 26

/** A point to drag. In 3D it keeps its height, an arrow above it lifts it, and a plumb line shows where the ground is. */
export function Handle({ place, name, tip, children, onDrag, onDblClick, ...rest }: HandleProps): JSX.Element | null {
  const point = toScreen(place)
  if (!point) return null
  const isDeep = place.z !== undefined
  const press = (lifts: boolean) => (down: PointerEvent) => {
    if (down.button === 0)
      onDrag(down, (dx, dy) => (lifts ? raisedPlace(place, dy) : draggedPlace(place, dx, dy)), lifts)
  }
  return (
    <g class={`world-handle ${rest.class}`} aria-label={name}>
      {isDeep && <path class="plumb" d={lineThrough([place, { ...place, y: 0 }])} />}
      <g transform={`translate(${point.x.toFixed(1)} ${point.y.toFixed(1)})`}>
        {isDeep && (
          <g class="lift" onPointerDown={press(true)}>
            <title>Drag to raise or lower it</title>
            <circle class="reach" cy={-STEM} r={GRIP} />
            <path d={`M0 -7V${4 - STEM}m-4 0h8l-4 -8z`} />
          </g>
        )}
        <g class="slide" onPointerDown={press(false)} onDblClick={onDblClick}>
          <title>{tip}</title>
          <circle class="reach" r={GRIP} />
          {children}
        </g>
      </g>
    </g>
  )
}
