// biome-ignore-all lint/a11y/noStaticElementInteractions: whatever a handle writes can be typed.
import type { Point } from 'cradl'
import type { JSX } from 'preact'
import { distance } from '../sequence/places.js'
import { game } from '../stage/game.js'
import { guides, posed, viewportSize } from '../stage/posed.js'
import { legibleNames } from '../viewport/legible.js'
import { toScreen } from '../viewport/projection.js'
import { proposeCamera } from './directing.js'
import { type Figure, figures, lookingFrom } from './figures.js'
import { dragFigure, dragged, viewGestures } from './gestures.js'
import { spell } from './write-direction.js'

/** Half of a fingertip. */
const REACH = 20
/** Anything taller, such as the ground, would cover the picture, so it gets a handle only where it stands. */
const TALLEST_SHARE = 0.6
const LETTER_WIDTH = 7.8

const at = ({ x, y }: Point): string => `translate(${x.toFixed(1)} ${y.toFixed(1)})`

interface HandleProps {
  readonly figure: Figure
  readonly foot: Point
  readonly named: boolean
  readonly lit: boolean
  onTap(event: PointerEvent): void
}

/** Handles overlap where actors stand close, and a press is meant for the one whose middle is nearest. */
function meantBy({ clientX: x, clientY: y }: PointerEvent, topmost: Figure): Figure {
  const pressed = document.elementsFromPoint(x, y).flatMap((handle) => {
    const figure = figures.value.find(({ name }) => name === handle.getAttribute('data-binding'))
    const { left, top, width, height } = handle.getBoundingClientRect()
    const away = distance({ x, y }, { x: left + width / 2, y: top + height / 2 })
    return figure?.isMark === topmost.isMark ? { figure, away } : []
  })
  return pressed.sort((a, b) => a.away - b.away)[0]?.figure ?? topmost
}

/** The handle's box and its name's baseline, from where the figure stands. */
function layoutOf({ body, isMark }: Figure, foot: Point): { box: NonNullable<Figure['body']>; drop: number } {
  const [top, tall] = [body?.y ?? 0, body?.height ?? 0].map((length) => length * posed.value.magnification)
  const fits = !isMark && tall > 0 && tall < viewportSize.value.height * TALLEST_SHARE
  const height = Math.max(2 * REACH, fits ? tall + 8 : 0)
  const [middle, width] = [fits ? top + tall / 2 - foot.y : 0, Math.max(2 * REACH, height * 0.7)]
  const box = { x: -width / 2, y: middle - height / 2, width, height }
  return { box, drop: isMark ? 19 : box.y + height + 12 }
}

function Handle({ figure, foot, named, lit, onTap }: HandleProps): JSX.Element {
  const { name, isMark } = figure
  const { box, drop } = layoutOf(figure, foot)
  const classes = [
    'figure',
    isMark && 'mark',
    isMark && game && 'fixed',
    named && 'named',
    figure.isUnderBox && 'under-box',
    lit && 'lit',
  ]
  return (
    <g class={classes.filter(Boolean).join(' ')} transform={at(foot)}>
      {isMark && <path d="M0 -6 6 0 0 6 -6 0Z" />}
      <rect
        data-binding={name}
        {...box}
        rx={isMark ? REACH : 10}
        onPointerDown={(event) => dragFigure(event, meantBy(event, figure), onTap)}
      />
      <text y={drop}>{name}</text>
    </g>
  )
}

/** The way that a dragged actor would go, with the line that letting go writes. */
function Arrow(): JSX.Element | null {
  if (!dragged.value) return null
  const { figure, place, written } = dragged.value
  const [from, to] = [toScreen(figure.place), toScreen(place)]
  if (!from || !to) return null
  const words = `>>> ${spell(written)}`
  const width = words.length * LETTER_WIDTH + 20
  const left = Math.max(4, Math.min(viewportSize.value.width - width - 4, to.x - width / 2))
  // Clear of the finger that drags.
  const top = to.y < 76 ? to.y + 34 : to.y - 66
  return (
    <g class="proposal">
      <line x1={from.x} y1={from.y} x2={to.x} y2={to.y} />
      <circle cx={to.x} cy={to.y} r={6} />
      <rect x={left} y={top} width={width} height={26} rx={7} />
      <text x={left + width / 2} y={top + 17.5}>
        {words}
      </text>
    </g>
  )
}

/** Lies over the picture. `onTap` gets a press that is no drag. */
export function Handles({ onTap }: { onTap(event: PointerEvent): void }): JSX.Element {
  const { width, height } = viewportSize.value
  const aim = lookingFrom.value && !dragged.value ? proposeCamera(lookingFrom.value) : undefined
  const sight = aim && toScreen(aim.place)
  const inView = figures.value.flatMap((figure) => {
    const foot = toScreen(figure.place)
    const isIn = foot && foot.x > -REACH && foot.y > -REACH && foot.x < width + REACH && foot.y < height + REACH
    return isIn ? { figure, foot } : []
  })
  const isCovered = ({ figure, foot }: (typeof inView)[number]): boolean =>
    figure.isMark && inView.some((other) => !other.figure.isMark && distance(other.foot, foot) < REACH)
  // Actors lie over marks, since they often stand on them.
  inView.sort((a, b) => Number(b.figure.isMark) - Number(a.figure.isMark))
  const named = legibleNames(
    inView
      .filter((shown) => !isCovered(shown))
      .map(({ figure, foot }) => ({ name: figure.name, x: foot.x, y: foot.y + layoutOf(figure, foot).drop }))
      .reverse(),
  )
  const lit = [dragged.value?.figure.name, (dragged.value ?? aim)?.on?.name]
  const classes = ['gizmos handles', !guides.value && !dragged.value && 'quiet', (dragged.value || aim) && 'busy']
  return (
    <svg class={classes.filter(Boolean).join(' ')} aria-label="Stage" {...viewGestures(onTap)}>
      {inView.map(({ figure, foot }) => (
        <Handle
          key={figure.name}
          {...{ figure, foot, onTap }}
          named={named.includes(figure.name)}
          lit={lit.includes(figure.name)}
        />
      ))}
      {sight && <path class="sight" d="M-20 0H-8M8 0H20M0 -20V-8M0 8V20" transform={at(sight)} />}
      <Arrow />
    </svg>
  )
}
