import type { JSX } from 'preact'
import { Button, Section } from '../ui/controls.js'
import type { Found } from './check.js'
import { choose, drawing, openFound, searchLonger, spotOfLine, verdict } from './state.js'
import { spotAt } from './structure.js'
import { nameOfKnot, sentence } from './wording.js'

const MOST_LISTED = 200
const MOST_STEPS = 4
const TITLES = { fault: 'Faults', warning: 'Warnings', unreached: 'Never reached' }

/** The scene and its last few choices. */
function wayOf({ cutscene, choices, after, seed }: Found): string {
  const steps = choices.length > MOST_STEPS ? ['…', ...choices.slice(-MOST_STEPS)] : choices
  const before = [...(seed ? [`With storySeed ${seed}`] : []), ...after.map((scene) => `After ${scene.cutscene}`)]
  return [...before, `In ${[cutscene, ...steps].join(' → ')}`].join('. ')
}

function Finding({ found }: { found: Found }): JSX.Element {
  const { kind, file, line, cause, cutscene } = found
  const spot = drawing.value && spotAt(drawing.value, found)
  return (
    <li data-kind={kind}>
      <button type="button" onClick={() => openFound(found)}>
        <code>
          {line === null ? file : `${file}:${line}`}
          {spot && ` ${nameOfKnot(spot.knot)}`}
        </code>
        {sentence(cause)}
        {cutscene !== null && <small>{wayOf(found)}</small>}
      </button>
      {spot && <Button icon="level" label="Show on the map" onClick={() => choose(spotOfLine(found))} />}
    </li>
  )
}

/** All that the check says of the pack, in every story. */
export function Findings(): JSX.Element {
  const { found = [], summary, outgrew } = verdict.value ?? {}
  return (
    <aside class="details findings" aria-label="Findings">
      <Section title="Check" icon="check">
        {(summary ?? ['Playing every scene down its branches, as cradl check does, with your unsaved edits.']).map(
          (words) => (
            <p key={words} class="hint">
              {words}
            </p>
          ),
        )}
        {outgrew !== undefined && <Button label="Search longer" onClick={searchLonger} />}
      </Section>
      {Object.entries(TITLES).map(([kind, title]) => {
        const own = found.filter((finding) => finding.kind === kind)
        return (
          own.length > 0 && (
            <Section key={kind} title={title} tools={<span class="caption">{own.length}</span>}>
              <ol>
                {own.slice(0, MOST_LISTED).map((finding, index) => (
                  <Finding key={index} found={finding} />
                ))}
              </ol>
              {own.length > MOST_LISTED && (
                <p class="hint">And {own.length - MOST_LISTED} more, which cradl check lists.</p>
              )}
            </Section>
          )
        )
      })}
    </aside>
  )
}
