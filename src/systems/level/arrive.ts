import { Tags } from '../../common/tags.js'
import type { Route } from '../action-types.js'
import { checkSource, startLevelAmbience } from '../ambience/sources.js'
import { checkChoice, entryOf } from '../checks.js'
import { dropLevelHolds } from '../holds.js'
import { switchContext } from '../input/context.js'
import { beginPlayback } from '../playback/begin-playback.js'
import { abortPlaybacks } from '../playback/teardown.js'
import { refreshFeed } from '../portrait/feed.js'
import { clearPreview } from '../portrait/slots.js'
import type { Runtime } from '../runtime.js'
import { NOT_STARTED } from '../timers.js'

export function arrive(runtime: Runtime, id: string, options: { readonly via: Route }): void {
  const level = entryOf('level', id, runtime.content.levels)
  checkChoice('route', options?.via, ['menu', 'travel', 'direct'])
  level.ambience?.forEach(checkSource)

  // Raised here and not by a system, so that a host which draws before its next tick is covered too.
  const { screen, player } = runtime
  screen.loading = true
  screen.loadingFor = NOT_STARTED
  switchContext(runtime)

  abortPlaybacks(runtime)
  dropLevelHolds(runtime)
  clearPreview(runtime)
  refreshFeed(runtime)
  player.level = id
  player.inCombat = false
  runtime.poseOfReported = false
  startLevelAmbience(runtime, level)

  const { intro } = level
  if (!intro || options.via === 'direct') return
  if (intro.cadence !== 'everyEntry' && player.visited.has(id)) return
  const skippable = intro.skippable !== false
  beginPlayback(runtime, { kind: 'intro', id, tag: Tags.LevelIntro, path: intro.sequence, skippable })
}
