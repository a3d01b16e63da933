import { configure, setContent } from './configure.js'
import type { CoreActions } from './core-actions.js'
import type { ActionFunctions } from './feature.js'
import { releaseHold } from './holds.js'
import * as input from './input/actions.js'
import * as level from './level/actions.js'
import { arrive } from './level/arrive.js'
import * as volumes from './level/volumes.js'
import * as pawn from './pawn/actions.js'
import * as playback from './playback/actions.js'
import { bind, unbind } from './playback/bindings.js'
import { releasePreload } from './playback/load-ahead.js'
import { playCutscene } from './playback/play.js'
import { signal } from './playback/waits.js'
import { reportProblem } from './report.js'
import type { Runtime } from './runtime.js'

export const coreActions: ActionFunctions<Runtime, CoreActions<unknown>> = {
  arrive,
  configure,
  setContent,
  releaseHold,
  reportProblem,
  bind,
  unbind,
  playCutscene,
  releasePreload,
  signal,
  ...level,
  ...volumes,
  ...pawn,
  ...playback,
  ...input,
}
