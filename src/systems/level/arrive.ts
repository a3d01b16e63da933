import { checkChoice, idIn, lookUp } from '../checks.js'
import type { Route } from '../core-actions.js'
import { dropLevelHolds } from '../holds.js'
import { switchContext } from '../input/context.js'
import { introRequest } from '../playback/presets.js'
import { requestPlayback } from '../playback/request.js'
import { abortPlaybacks } from '../playback/teardown.js'
import type { Runtime } from '../runtime.js'
import { NOT_STARTED } from '../timers.js'
import { checkSource } from './check-source.js'

export function arrive(runtime: Runtime, name: string, options: { readonly via: Route }): void {
  const { content, player } = runtime
  const id = idIn('level', name, content.levels)
  const { intro, ambience } = content.levels[id]
  checkChoice('route', options?.via, ['menu', 'travel', 'direct'])
  ambience?.forEach(checkSource)

  enterLevel(runtime, id)
  if (!intro || options.via === 'direct') return
  const seen = intro.cadence === 'once' ? player.seenOnce : player.visited
  if (intro.cadence === 'everyEntry' || !seen.has(id)) requestPlayback(runtime, introRequest(id, intro))
}

/** Ends the previous level, and raises the loading screen. */
export function enterLevel(runtime: Runtime, id: string | null): void {
  // Raised here and not by a system, so that a host which draws before its next tick is covered too.
  const { screen, player } = runtime
  screen.loading = true
  screen.protected = true
  screen.loadingFor = NOT_STARTED
  screen.progress = 0
  switchContext(runtime)

  abortPlaybacks(runtime)
  dropLevelHolds(runtime)
  player.level = id
  player.inCombat = false
  runtime.session.poseOfReported = false
  runtime.unsettled = false
  for (const hooks of runtime.hooks) hooks.onArrive?.(lookUp(runtime.content.levels, id))
}
