import { batch } from '@preact/signals'
import type { JSX } from 'preact'
import { compiled } from '../stage/content.js'
import { game } from '../stage/game.js'
import { viewMode } from '../stage/posed.js'
import { answers } from '../stage/prompt.js'
import { recordedBinding, recording } from '../stage/recording.js'
import { retakes } from '../stage/rehearsal.js'
import { resetSpots, spots } from '../stage/spots.js'
import { level, playing, storyEntry, subject, trial } from '../state/view.js'
import { Button } from '../ui/controls.js'
import { BackToGame } from './back-to-game.js'
import { is3d } from './projection.js'

const HINTS = {
  camera: 'Drag a binding or the picture to set a key. Ctrl+wheel keys the zoom.',
  overview: 'Drag a binding or the camera’s frame to set a key. Drag to pan, wheel to zoom.',
}

function hint(): string {
  if (recording.value) return 'Recording: fly with WASD or a click. Esc makes the path.'
  if (trial.value) return 'This is the game: Space skips, and WASD flies after the hand-off.'
  if (storyEntry.value) return 'The conversation plays as it is written now, saved or not.'
  if (is3d() && viewMode.value === 'overview')
    return 'Drag to circle, Shift+drag to slide, wheel to near. Drag a handle to move it, or its arrow to lift it.'
  const elsewhere = game && subject.value.kind === 'intro' && game.cradl.player.level !== level.id.value
  return elsewhere ? 'The game is in another level. Go there to see this intro in its place.' : HINTS[viewMode.value]
}

function startTrial(from: 'arrival' | 'skip' | 'end'): void {
  batch(() => {
    playing.value = false
    trial.value = { from }
  })
}

function startRecording(): void {
  batch(() => {
    recording.value = true
    if (!game) startTrial('arrival')
  })
}

const TRIALS = [
  { from: 'arrival', icon: 'pad', label: 'Arrival', tip: 'Play it as a player meets it, from the loading screen' },
  { from: 'skip', icon: 'skip', label: 'Skip', tip: 'Skip at the playhead' },
  { from: 'end', icon: 'end', label: 'Hand-off', tip: 'Play the last moments, and take control' },
] as const

function Trials(): JSX.Element {
  return (
    <>
      <span class="caption">Try</span>
      {TRIALS.map(({ from, ...button }) => (
        <Button
          key={from}
          {...button}
          worded
          disabled={recording.value || (from !== 'arrival' && !compiled.value)}
          onClick={() => startTrial(from)}
        />
      ))}
      <Button
        icon="stop"
        label="Stop the trial"
        tip="Stop the trial (Esc)"
        disabled={!trial.value}
        onClick={() => (trial.value = null)}
      />
    </>
  )
}

export function Footer(): JSX.Element {
  return (
    <div class="toolbar">
      <p class="hint">{hint()}</p>
      <div class="cluster">
        {spots.value.size > 0 && (
          <Button icon="undo" label="Put the marks back" tip="Put back what you stood elsewhere" onClick={resetSpots} />
        )}
        {storyEntry.value ? (
          <Button label="From the top" disabled={trial.value !== null} onClick={() => retakes.value++} />
        ) : (
          <Button
            class="record"
            label="Record"
            tip={`Play, and have the pawn’s movement become the path of ${recordedBinding()}`}
            disabled={!compiled.value || trial.value !== null}
            onClick={startRecording}
          />
        )}
        {game ? <BackToGame /> : <Trials />}
      </div>
    </div>
  )
}

/** The handles lie over the dialogue box and the keys are the editor's, so a scene that waits is answered here. */
export function Answers(): JSX.Element | null {
  if (answers.value.length === 0) return null
  const answer = (give: () => void) => (): void => {
    if (!storyEntry.value) playing.value = true
    give()
  }
  return (
    <fieldset class="answers" aria-label="The scene waits">
      {answers.value.map(({ label, give }, index) => (
        <Button key={index} label={label} onClick={answer(give)} />
      ))}
    </fieldset>
  )
}
