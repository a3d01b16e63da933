import { computed, useComputed } from '@preact/signals'
import type { ComponentChildren, JSX } from 'preact'
import { type JsonObject, objectsIn, textOr } from '../../../assets/json-edit/tree.js'
import { resolvePath } from '../../../assets/paths.js'
import { count } from '../../../common/count.js'
import { ensure } from '../../../common/maps.js'
import { scriptPlace } from '../script/place.js'
import { sequenceEntries } from '../shell/sidebar.js'
import { documentAt, packEntries } from '../state/pack.js'
import { Icon } from '../ui/icon.js'
import type { Card } from './drawing.js'
import { kindOf } from './marks.js'
import { choose, chosen, drawing, hovered, litWay, marks, matches, openSpot, spotOfLine, spotsById } from './state.js'
import type { Spot } from './structure.js'
import { nameOfKnot, nameOfSpot, remarksOn } from './wording.js'

const MOST_INDENT = 5

/** By knot, the scenes that begin there, or that wait on it. */
const entrances = computed(() => {
  const scenes = new Map<string, Set<string>>()
  const enter = (scene: string, file: string, { story, knot }: JsonObject): void => {
    if (resolvePath(file, textOr(story)) === drawing.value?.story)
      ensure(scenes, textOr(knot), () => new Set()).add(scene)
  }
  for (const { id, data } of packEntries('cutscenes')) enter(id, '', data)
  for (const { name, path } of sequenceEntries.value.filter((entry) => entry.path))
    for (const wait of objectsIn(documentAt(path)?.parsed.value?.waits)) enter(name, path, wait)
  return scenes
})

export const atCaret = computed(() => (scriptPlace.value ? spotOfLine(scriptPlace.value) : undefined))
/** The one spot that Tab stops at. */
const tabStop = computed(() =>
  spotsById.value.has(chosen.value ?? '') ? chosen.value : spotsById.value.keys().next().value,
)

function SpotButton({ spot, children }: { spot: Spot; children: ComponentChildren }): JSX.Element {
  const { id, depth, opens, text } = spot
  const mark = marks.value.spots.get(id)
  const kind = kindOf(mark)
  // Worked out here, so that a move of the pointer draws only the spots that it changes.
  const states = useComputed(() =>
    [
      chosen.value === id && 'chosen',
      atCaret.value === id && 'at-caret',
      litWay.value.has(id) && 'on-way',
      matches.value.has(id) && 'match',
    ]
      .filter(Boolean)
      .join(' '),
  )
  const isTabStop = useComputed(() => tabStop.value === id)
  const classes = [
    depth === 0 ? 'head' : 'choice',
    mark?.shut && 'shut',
    opens && depth === 1 && 'opens',
    depth > 0 && !text && 'fallback',
    states.value,
  ]
  return (
    <button
      type="button"
      class={classes.filter(Boolean).join(' ')}
      style={{ '--indent': Math.min(MOST_INDENT, depth - 1) }}
      data-spot={id}
      data-kind={kind}
      tabIndex={isTabStop.value ? 0 : -1}
      aria-label={[nameOfSpot(spot), ...remarksOn(mark)].join(': ')}
      onClick={() => {
        chosen.value = id
        openSpot(spot)
      }}
      onFocus={({ currentTarget }) => currentTarget.matches(':focus-visible') && choose(id)}
      onPointerEnter={() => (hovered.value = id)}
      onPointerLeave={() => (hovered.value = undefined)}
    >
      {children}
      {kind === 'unreached' ? !mark?.shut && <b class="missed">{mark?.missed}</b> : kind && <Icon name="warning" />}
    </button>
  )
}

function Choice({ spot }: { spot: Spot }): JSX.Element {
  const { sticky, conditional, ends, jumps } = spot
  return (
    <SpotButton spot={spot}>
      <i>{sticky ? '+' : '∗'}</i>
      <span>{nameOfSpot(spot)}</span>
      {conditional && <small>if</small>}
      {jumps && <Icon name="loop" />}
      {ends && <small>end</small>}
    </SpotButton>
  )
}

export function KnotCard({ card }: { card: Card }): JSX.Element {
  const { x, y, width, height, knot, spots } = card
  const [head, ...choices] = spots
  const [outer, stitch] = knot.name.split('.')
  const mark = marks.value.knots.get(knot.name)
  const scenes = entrances.value.get(knot.name)
  const notes = [
    scenes ? [...scenes].join(', ') : stitch && outer,
    spots.length < knot.spots.length && count(knot.spots.length - 1, 'choice'),
    (spots.length < knot.spots.length ? knot.spots : [head]).some(({ ends }) => ends) && 'end',
  ]
  const state = mark?.lines && mark.missed === mark.lines && kindOf(mark) === 'unreached' ? 'dead' : kindOf(mark)
  return (
    <fieldset
      class="knot"
      data-kind={state}
      aria-label={nameOfKnot(knot.name)}
      style={{ left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` }}
    >
      <SpotButton spot={head}>
        {scenes && <Icon name="play" />}
        <span>
          <strong>{stitch ?? nameOfKnot(outer)}</strong>
          <small>{notes.filter(Boolean).join(' · ')}</small>
        </span>
        {mark?.lines ? <u style={{ '--share': `${100 - (100 * mark.missed) / mark.lines}%` }} /> : null}
      </SpotButton>
      {choices.map((spot) => (
        <Choice key={spot.id} spot={spot} />
      ))}
    </fieldset>
  )
}
