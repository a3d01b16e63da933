// biome-ignore-all lint/a11y/noStaticElementInteractions: the keys are those of the buttons within.
import { untracked, useComputed, useSignalEffect } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { ownValue } from '../../../common/maps.js'
import { showScript } from '../script/place.js'
import { Button, SearchBox, Tabs } from '../ui/controls.js'
import { useSize } from '../ui/size.js'
import { Arrows } from './arrows.js'
import { begin, boxInView, camera, paneSize, showAll, zoomBy } from './camera.js'
import { atCaret, KnotCard } from './card.js'
import { boxOf, type Drawing, SIZES } from './drawing.js'
import { listenForGestures } from './gestures.js'
import { Minimap } from './minimap.js'
import {
  choose,
  chooseNext,
  chooseNextFinding,
  chosen,
  detail,
  drawing,
  followStory,
  marksAreFresh,
  matches,
  sought,
  spotsById,
  undrawable,
} from './state.js'
import { CheckStatus, SpotStatus } from './status.js'
import { HEADINGS, stepFrom } from './steps.js'

const ZOOM_STEP = 1.4
/** In panes. Of a smaller map, a minimap would hide more than it shows. */
const MINIMAP_FROM = 2

/** The story and detail that the camera was placed for. It stays where it is through edits, and while another page shows. */
let framed: string | undefined

function frame(drawn: Drawing): void {
  const key = `${drawn.detail} ${drawn.story}`
  if (framed === key) return
  framed = key
  const [knot] = (chosen.value ?? '').split('#')
  const first = [chosen.value, chosen.value && `${knot}#0`, atCaret.value, `${drawn.knots[0]?.name}#0`]
    .map((id) => spotsById.value.get(id ?? ''))
    .find(Boolean)
  if (first) begin(drawn, boxOf(first.card, first.row))
}

function onKeyDown(event: KeyboardEvent, drawn: Drawing): void {
  const { key, ctrlKey, metaKey, altKey, currentTarget } = event
  const [from, heading] = [spotsById.value.get(chosen.value ?? ''), ownValue(HEADINGS, key)]
  const keys: Record<string, () => void> = {
    home: () => choose(`${drawn.knots[0]?.name}#0`),
    n: chooseNextFinding,
    f: () => showAll(drawn),
    '+': () => zoomBy(ZOOM_STEP),
    '=': () => zoomBy(ZOOM_STEP),
    '-': () => zoomBy(1 / ZOOM_STEP),
  }
  const run = heading
    ? from
      ? () => choose(stepFrom(from, heading, drawn))
      : keys.home
    : ownValue(keys, key.toLowerCase())
  if (!run || ctrlKey || metaKey || altKey) return
  event.preventDefault()
  run()
  const spot = (currentTarget as HTMLElement).querySelector<HTMLElement>(`[data-spot="${chosen.value}"]`)
  if (spot !== event.target) spot?.focus()
}

function Canvas({ drawn }: { drawn: Drawing }): JSX.Element {
  const pane = useRef<HTMLDivElement>(null)
  useSize(pane, paneSize)
  useLayoutEffect(() => listenForGestures(pane.current as HTMLElement, () => drawing.value as Drawing), [])
  useLayoutEffect(() => frame(drawn), [drawn])
  const caret = useRef(atCaret.peek())
  useSignalEffect(() => {
    if (atCaret.value !== caret.current) untracked(() => choose(atCaret.value))
    caret.current = atCaret.value
  })
  // As a signal, it moves the map without drawing the cards again.
  const transform = useComputed(() => {
    const { x, y } = boxInView()
    const { zoom } = camera.value
    return `transform: translate(${Math.round(-x * zoom)}px, ${Math.round(-y * zoom)}px) scale(${zoom})`
  })
  const isLarge = useComputed(() => {
    const [view, { width = 0, height = 0 } = {}] = [boxInView(), drawing.value]
    return Math.max(width / view.width, height / view.height) > MINIMAP_FROM
  })
  const classes = useComputed(
    () => `map-pane${marksAreFresh.value ? '' : ' stale'}${undrawable.value ? ' broken' : ''}`,
  )
  return (
    <>
      <div
        ref={pane}
        class={classes}
        tabIndex={-1}
        style={{ '--head': `${SIZES.head}px`, '--row': `${SIZES.row}px` }}
        onKeyDown={(event) => onKeyDown(event, drawn)}
      >
        <div class="map-sheet" style={transform}>
          <Arrows drawing={drawn} />
          {drawn.cards.map((card) => (
            <KnotCard key={card.knot.name} card={card} />
          ))}
        </div>
      </div>
      {isLarge.value && <Minimap drawing={drawn} />}
    </>
  )
}

function Tools(): JSX.Element {
  const onKey = ({ key }: KeyboardEvent): unknown => key === 'Enter' && chooseNext(matches.value)
  return (
    <div class="toolbar">
      <CheckStatus />
      <div class="cluster">
        <div onKeyDown={onKey}>
          <SearchBox label="Find a knot or choice" state={sought} />
        </div>
        <Tabs label="Detail" state={detail} tabs={{ choices: 'Choices', knots: 'Knots' }} />
        <Button icon="skip" label="Next finding" tip="Next finding (N)" onClick={chooseNextFinding} />
        <Button class="zoom" icon="minus" label="Zoom out" tip="Zoom out (-)" onClick={() => zoomBy(1 / ZOOM_STEP)} />
        <Button class="zoom" icon="plus" label="Zoom in" tip="Zoom in (+)" onClick={() => zoomBy(ZOOM_STEP)} />
        <Button
          icon="fit"
          label="Show it all"
          tip="Show it all (F)"
          onClick={() => drawing.value && showAll(drawing.value)}
        />
      </div>
    </div>
  )
}

function Undrawable(): JSX.Element | null {
  if (!undrawable.value) return null
  const { file, line, cause } = undrawable.value
  return (
    <div class="undrawable" role="alert">
      <p>The story cannot be drawn as it stands: {cause}</p>
      {line !== undefined && <Button label={`${file}:${line}`} onClick={() => showScript({ file, line })} />}
    </div>
  )
}

/** A story's knots and choices, with what the check finds on them. It fills its parent. */
export function StoryMap({ story }: { story: string }): JSX.Element {
  useLayoutEffect(() => followStory(story), [story])
  const drawn = drawing.value
  return (
    <section class="story-map" aria-label="Story map">
      <Tools />
      <div class="map-well">
        {drawn?.cards.length ? (
          <Canvas drawn={drawn} />
        ) : (
          !undrawable.value && <p class="empty">{drawn ? 'The story has no lines yet.' : 'Drawing…'}</p>
        )}
        <Undrawable />
      </div>
      <SpotStatus />
    </section>
  )
}
