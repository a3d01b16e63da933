import type { Actions } from './action-types.js'
import * as ambience from './ambience/actions.js'
import { configure } from './configure.js'
import * as input from './input/actions.js'
import * as level from './level/actions.js'
import { arrive } from './level/arrive.js'
import * as pawn from './pawn/actions.js'
import * as intro from './playback/actions.js'
import * as preview from './portrait/actions.js'
import { reportProblem } from './report.js'
import type { Runtime } from './runtime.js'

export const actions: {
  readonly [Name in keyof Actions]: (runtime: Runtime, ...args: Parameters<Actions[Name]>) => void
} = {
  arrive,
  configure,
  reportProblem,
  ...level,
  ...pawn,
  ...intro,
  ...input,
  ...ambience,
  ...preview,
}
