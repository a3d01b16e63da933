import type { DirectionKind } from '../stage.js'

export const cue: DirectionKind<{ name: string }> = {
  forms: ['NAME'],
  does: 'Raises the event cue',
  start(stage, { name }) {
    stage.raise({ type: 'cue', name, ...(stage.unwatched && { skipped: true }) })
    return {}
  },
}
