import { batch } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { objectsIn } from '../json/tree.js'
import { pointsOf } from '../sequence/route.js'
import { playable } from '../stage/content.js'
import { ASPECT, guides, muted, overview, posed, VIEW_HEIGHT, viewMode, viewportSize } from '../stage/posed.js'
import { Projector } from '../stage/projector.js'
import { packEntries } from '../state/pack.js'
import { language, level, loadout, open, pilot, playing, sequence, subject, trial } from '../state/view.js'
import { Button, Tabs, Toggle } from '../ui/controls.js'
import { useSize } from '../ui/size.js'
import { Chooser } from './choices.js'
import { Gizmos } from './gizmos.js'
import { Trouble } from './trouble.js'

/** Frames the camera, every binding and every path in the overview. */
function fitOverview(): void {
  const { camera, places } = posed.value
  const half = VIEW_HEIGHT / 2 / camera.zoom
  const points = [
    ...[-1, 1].map((side) => [camera.x + side * half * ASPECT, camera.y + side * half]),
    ...[...places.values()].map(({ x, y }) => [x, y]),
    ...objectsIn(sequence.value?.paths).flatMap(pointsOf),
  ]
  const [[left, right], [top, bottom]] = [0, 1].map((axis) =>
    [Math.min, Math.max].map((pick) => points.reduce((best, point) => pick(best, point[axis]), points[0][axis])),
  )
  const { width, height } = viewportSize.value
  const zoom = (0.8 * VIEW_HEIGHT) / Math.max(bottom - top, ((right - left) * height) / width)
  overview.value = { x: (left + right) / 2, y: (top + bottom) / 2, zoom, roll: 0 }
}

function startTrial(from: 'arrival' | 'skip' | 'end'): void {
  batch(() => {
    playing.value = false
    trial.value = { from }
  })
}

function Footer(): JSX.Element {
  const empty = !playable.value.sequence
  const hints = {
    camera: 'Drag a binding or the picture to set a key. Ctrl+wheel keys the zoom.',
    overview: 'Drag a binding or the camera’s frame to set a key. Drag to pan, wheel to zoom.',
  }
  return (
    <div class="toolbar">
      <p class="hint">
        {trial.value ? 'This is the game: Space skips, and WASD flies after the hand-off.' : hints[viewMode.value]}
      </p>
      <div class="cluster">
        <span class="caption">Try</span>
        <Button
          icon="pad"
          worded
          label="Arrival"
          tip="Play it as a player meets it, from the loading screen"
          onClick={() => startTrial('arrival')}
        />
        <Button
          icon="skip"
          worded
          label="Skip"
          tip="Skip at the playhead"
          disabled={empty}
          onClick={() => startTrial('skip')}
        />
        <Button
          icon="end"
          worded
          label="Hand-off"
          tip="Play the last moments, and take control"
          disabled={empty}
          onClick={() => startTrial('end')}
        />
        <Button
          icon="stop"
          label="Stop the trial"
          tip="Stop the trial (Esc)"
          disabled={!trial.value}
          onClick={() => (trial.value = null)}
        />
      </div>
    </div>
  )
}

export function Viewport(): JSX.Element {
  const screen = useRef<HTMLDivElement>(null)
  const free = viewMode.value === 'overview' && !trial.value
  useSize(screen, viewportSize)
  useLayoutEffect(() => {
    const projector = new Projector(screen.current as HTMLElement)
    return () => projector.dispose()
  }, [])
  useLayoutEffect(() => {
    if (viewMode.value === 'overview') fitOverview()
  }, [viewMode.value])
  return (
    <section class="viewport" aria-label="Preview">
      <div class="toolbar">
        <div class="cluster">
          <Chooser label="Level" section="levels" choice={{ id: level.id, choose: (id) => open(subject.value, id) }} />
          <Chooser label="Ship" section="loadouts" choice={loadout} none="None" />
          <Chooser label="Pilot" section="pilots" choice={pilot} none="None" />
          {packEntries('languages').length > 0 && (
            <Chooser label="Language" section="languages" choice={language} none="As written" />
          )}
        </div>
        <div class="cluster">
          {free && <Button icon="fit" label="Frame everything" onClick={fitOverview} />}
          <Tabs label="View" state={viewMode} tabs={{ camera: 'Camera', overview: 'Overview' }} />
          <Toggle icon="level" label="Show handles" tip="Show handles (G)" state={guides} />
          <Toggle icon={muted.value ? 'muted' : 'sounds'} label="Mute" tip="Mute (M)" state={muted} />
        </div>
      </div>
      <div class="well">
        <div class={`screen${free ? ' free' : ''}${trial.value ? ' live' : ''}`}>
          <div class="picture" ref={screen} />
          {!trial.value && <Gizmos />}
        </div>
        <Trouble faults={playable.value.faults} />
      </div>
      <Footer />
    </section>
  )
}
