import type { JSX } from 'preact'
import { handOffState, trialLog } from '../stage/report.js'
import { Section } from '../ui/controls.js'

/** What a trial has handed back to the player so far, and what the game has been told. */
export function Trial(): JSX.Element {
  return (
    <div class="trial">
      <Section title="Trial" icon="pad">
        <dl class="readout">
          {handOffState().map(([name, value, done]) => (
            <div key={name} class={done ? '' : 'waiting'}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        <h3>Events</h3>
        <ol aria-live="polite">
          {trialLog.value.map(({ id, text }) => (
            <li key={id}>{text}</li>
          ))}
        </ol>
      </Section>
      <p class="hint">Escape goes back to editing.</p>
    </div>
  )
}
