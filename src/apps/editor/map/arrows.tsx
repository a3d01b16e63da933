import type { JSX } from 'preact'
import type { Arrow, Drawing } from './drawing.js'
import { active, litWay, spotsById } from './state.js'

function Paths({ arrows, kind }: { arrows: readonly Arrow[]; kind: string }): JSX.Element {
  return (
    <g class={kind}>
      <marker
        id={`map-${kind}`}
        viewBox="0 0 8 8"
        refX="7.5"
        refY="4"
        markerWidth="9"
        markerHeight="9"
        markerUnits="userSpaceOnUse"
        orient="auto"
      >
        <path d="M0 0 8 4 0 8z" />
      </marker>
      {arrows.map(({ from, to, path, back }) => (
        <path key={`${from} ${to}`} class={back ? 'arrow back' : 'arrow'} d={path} marker-end={`url(#map-${kind})`} />
      ))}
    </g>
  )
}

/** Those that leave the active spot or come to it, and those between the choices that lead to its fault. */
function Lit({ arrows }: { arrows: readonly Arrow[] }): JSX.Element {
  const [spot, way] = [active.value, litWay.value]
  const passed = new Set([spot?.knot, ...Array.from(way, (id) => spotsById.value.get(id)?.spot.knot)])
  return (
    <>
      <Paths kind="lit" arrows={arrows.filter(({ from, to }) => from === spot?.id || `${to}#0` === spot?.id)} />
      <Paths kind="way" arrows={arrows.filter(({ from, to }) => way.has(from) && passed.has(to))} />
    </>
  )
}

export function Arrows({ drawing: { arrows, width, height } }: { drawing: Drawing }): JSX.Element {
  return (
    <svg class="arrows" width={width} height={height} aria-hidden="true">
      <Paths kind="plain" arrows={arrows} />
      <Lit arrows={arrows} />
    </svg>
  )
}
