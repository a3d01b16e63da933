import { query } from 'bitecs'
import type { Hold } from '../../components/holds.js'
import type { Inspected } from './inspected.js'

type Component<Data> = readonly (Data | undefined)[]

export interface HoldLine {
  /** What is held, such as `input` or `ambience`. */
  readonly what: string
  readonly reason: string
  readonly owner: Hold['owner']
  readonly age: string
  readonly note: string
}

export function seconds(value: number): string {
  return `${value.toFixed(1)} s`
}

export function percent(fraction: number): string {
  return `${Math.round(fraction * 100)}%`
}

export function rowsOf<Data>(cradl: Inspected, component: Component<Data>): Data[] {
  return Array.from(query(cradl.world, [component])).flatMap((entity) => component[entity] ?? [])
}

/** Oldest first. */
export function holdsOf<Data extends Hold>(cradl: Inspected, component: Component<Data>): Data[] {
  return rowsOf(cradl, component).sort((a, b) => a.since - b.since)
}

/** Finishes a sentence such as "Input is held …". */
export function heldBy(cradl: Inspected, hold: Hold): string {
  return `by the ${hold.owner} (${hold.reason}, ${seconds(cradl.time - hold.since)})`
}

export function listHolds(cradl: Inspected): HoldLine[] {
  function lines<Data extends Hold>(
    what: string,
    component: Component<Data>,
    note?: (hold: Data) => string,
  ): HoldLine[] {
    return holdsOf(cradl, component).map((hold) => ({
      what,
      reason: hold.reason,
      owner: hold.owner,
      age: seconds(cradl.time - hold.since),
      note: [note?.(hold), hold.outlastsTravel && 'outlasts travel'].filter(Boolean).join(', '),
    }))
  }

  const { LoadingHold, InputSuppression, HudHold, AmbienceSuppression, Fade, FeedBlock } = cradl.components
  return [
    ...lines('loading', LoadingHold),
    ...lines('input', InputSuppression),
    ...lines('HUD', HudHold),
    ...lines('ambience', AmbienceSuppression, (hold) => `covers ${hold.category}`),
    ...lines('fade', Fade, (fade) => `${percent(fade.level)} black${fade.target === 0 ? ', clearing' : ''}`),
    ...lines('feed', FeedBlock),
  ]
}
