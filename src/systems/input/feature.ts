import { Listening } from '../../components/input.js'
import type { Feature } from '../core.js'
import * as actions from './actions.js'
import { ageRuns } from './press-runs.js'
import { readSkip } from './read-skip.js'
import { resolveInput } from './resolve-input.js'
import { viewInput } from './view.js'

/** Named actions in contexts, suppressed as the holds require. */
export const input: Feature = {
  name: 'input',
  components: [Listening],
  systems: { readInput: [ageRuns, readSkip], resolveInput: [resolveInput] },
  actions,
  install: (core) => ({ input: viewInput(core) }),
}
