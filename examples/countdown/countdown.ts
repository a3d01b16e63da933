import { defineComponent, type Feature, type Row, type Runner, raise } from 'cradl'

interface Countdown extends Row {
  /** Seconds. */
  left: number
  /** The last whole number that was called out. */
  called: number | null
}

const Countdown = defineComponent<Countdown>('Countdown', { saved: true })

/** Calls out each second, and then "go". */
const runner: Runner<Countdown, { countdown: number }> = {
  plays: 'countdown',
  component: Countdown,
  start: (_core, { countdown }) => ({ left: countdown, called: null }),
  update(core, state, seconds) {
    state.left -= seconds
    const count = Math.ceil(state.left - 1e-9)
    if (count > 0 && count !== state.called) raise(core, state.entity, { type: 'cue', name: 'count', payload: count })
    state.called = count
    return state.left
  },
  // However the scene ends, this runs once: the race starts, whether or not the player sat through the count.
  finish(core, { entity }, why) {
    raise(core, entity, { type: 'cue', name: 'go', ...(why !== 'end' && { skipped: true }) })
    return true
  },
}

/** `cradl.use(countdown).play('raceStart')` holds the player on the line for three seconds. */
export const countdown: Feature = {
  name: 'countdown',
  runners: [runner],
  scenes: { raceStart: { countdown: 3, holds: ['input'] } },
}
