import { signal } from '@preact/signals'
import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { ADDITIONS } from '../commands/add.js'
import { keySelection, keyTime } from '../commands/keys.js'
import { deleteSelection, duplicateSelection } from '../commands/selection.js'
import {
  autoKey,
  duration,
  looping,
  playhead,
  playing,
  seek,
  selection,
  snapping,
  snapStep,
  togglePlay,
} from '../state/view.js'
import { Button, Select, Tabs, Toggle } from '../ui/controls.js'
import { Icon } from '../ui/icon.js'
import { MenuButton } from '../ui/menu.js'
import { panel, zoomBy } from './geometry.js'

const SNAP_STEPS = [0.01, 0.05, 0.1, 0.25, 0.5, 1].map((step) => [step, `${step} s`] as const)
export const addMenuOpen = signal(false)

export function Timecode(): JSX.Element {
  const [typed, setTyped] = useState<string>()
  const commit = ({ currentTarget: { value } }: { currentTarget: HTMLInputElement }): void => {
    if (typed !== undefined && value.trim() !== '' && Number.isFinite(Number(value))) seek(Number(value))
    setTyped(undefined)
  }
  return (
    <div class="timecode">
      <input
        aria-label="Playhead"
        value={typed ?? playhead.value.toFixed(2)}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onBlur={commit}
        onKeyDown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
      />
      <span>/ {duration.value.toFixed(2)} s</span>
    </div>
  )
}

function AddMenu(): JSX.Element {
  const items = Object.values(ADDITIONS).map(({ label, icon, add }) => ({ label, icon, choose: () => add(keyTime()) }))
  return (
    <MenuButton open={addMenuOpen} items={items} tip="Add at the playhead (A)">
      <Icon name="plus" />
      Add
    </MenuButton>
  )
}

export function TimelineToolbar(): JSX.Element {
  const nothing = selection.value.paths.length === 0
  return (
    <div class="toolbar timeline-tools">
      <div class="cluster">
        <AddMenu />
        <Tabs label="Timeline" state={panel} tabs={{ keys: 'Keys', curves: 'Curves' }} />
        <Button
          icon="key"
          label="Key the selected tracks"
          tip="Key the selected tracks (K)"
          disabled={nothing}
          onClick={keySelection}
        />
        <Toggle
          label="Auto-key"
          tip="On, a change sets a key at the playhead. Off, it moves the keys that are there, and adds none"
          state={autoKey}
        />
        <Button
          icon="copy"
          label="Duplicate"
          tip="Duplicate (Ctrl+D)"
          disabled={nothing}
          onClick={duplicateSelection}
        />
        <Button icon="trash" label="Delete" tip="Delete (Del)" disabled={nothing} onClick={deleteSelection} />
      </div>
      <div class="cluster">
        <Button icon="start" label="Go to start" tip="Go to start (Home)" onClick={() => seek(0)} />
        <Button
          class="transport"
          icon={playing.value ? 'pause' : 'play'}
          label={playing.value ? 'Pause' : 'Play'}
          tip="Play or pause (Space)"
          onClick={togglePlay}
        />
        <Button icon="end" label="Go to end" tip="Go to end (End)" onClick={() => seek(duration.value)} />
        <Toggle icon="loop" label="Loop" tip="Loop (L)" state={looping} />
      </div>
      <div class="cluster">
        <Toggle icon="magnet" label="Snap" tip="Snap (S). Hold Alt to drag freely" state={snapping} />
        <Select
          label="Snap step"
          value={snapStep.value}
          options={SNAP_STEPS}
          onChange={(step) => (snapStep.value = step)}
        />
        <Button icon="minus" label="Zoom out" tip="Zoom out (−)" onClick={() => zoomBy(1 / 1.5)} />
        <Button icon="plus" label="Zoom in" tip="Zoom in (+, or Ctrl+wheel)" onClick={() => zoomBy(1.5)} />
        <Button icon="fit" label="Fit" tip="Fit the sequence (F)" onClick={() => zoomBy(0)} />
      </div>
    </div>
  )
}
