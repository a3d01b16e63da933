import type { JSX } from 'preact'
import { count } from '../../../common/count.js'
import { Icon } from '../ui/icon.js'
import type { Found } from './check.js'
import { kindOf } from './marks.js'
import { active, checkNews, drawing, marks } from './state.js'
import { nameOfKnot, nameOfSpot, remarksOn, sentence } from './wording.js'

const STAGES = { search: 'Searching', disturb: 'Skipping and reloading', patch: '' }

/** How far the check has got, or what it came to. */
export function CheckStatus(): JSX.Element {
  const { verdict, progress, failure } = checkNews.value
  if (failure)
    return (
      <p class="check-status" data-kind="fault">
        The check could not run: {failure.cause}
      </p>
    )
  if (!verdict) {
    return (
      <p class="check-status">
        <progress aria-label="Check" {...(progress && { value: progress.steps, max: progress.budget })} />
        {progress ? `${STAGES[progress.stage]}: ${progress.lines} of ${count(progress.total, 'line')}` : 'Checking'}
      </p>
    )
  }
  const amount = (kind: Found['kind']): number => verdict.found.filter((found) => found.kind === kind).length
  const reached = verdict.lines.filter((line) => line.reached).length
  const phrases = [
    sentence(count(amount('fault'), 'fault')),
    amount('warning') > 0 && count(amount('warning'), 'warning'),
    verdict.lines.length > 0 && `${reached} of ${count(verdict.lines.length, 'line')} reached`,
  ]
  return (
    <p
      class="check-status"
      data-kind={amount('fault') > 0 ? 'fault' : undefined}
      role="status"
      title={verdict.summary.join(' ')}
    >
      <Icon name={amount('fault') > 0 ? 'warning' : 'check'} />
      <span>{phrases.filter(Boolean).join(', ')}</span>
    </p>
  )
}

/** The active spot in full, since a card cuts its words short. */
export function SpotStatus(): JSX.Element {
  const [spot, undrawn] = [active.value, drawing.value?.undrawn]
  if (!spot && undrawn)
    return (
      <p class="spot-status hint">
        The story is too large to draw {count(undrawn, 'link')}. Point at a knot or a choice to see where it leads.
      </p>
    )
  if (!spot)
    return (
      <p class="spot-status hint">
        Click a knot or a choice to stage it, or use the arrow keys and Enter. Drag to move; pinch or Ctrl+wheel zooms.
      </p>
    )
  const mark = marks.value.spots.get(spot.id)
  return (
    <p class="spot-status">
      <code>{`${spot.file}:${spot.line}`}</code>
      <span>{nameOfSpot(spot)}</span>
      <span data-kind={kindOf(mark)}>{remarksOn(mark).join(' · ')}</span>
      {spot.leadsTo.length > 0 && <span class="hint">→ {spot.leadsTo.map(nameOfKnot).join(', ')}</span>}
    </p>
  )
}
