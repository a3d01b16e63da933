import type { IntroDefinition } from '../../assets/pack.js'
import { Bookmark } from '../../components/bookmark.js'
import { Owned } from '../../components/owned.js'
import { Hurried, NeedsPawn, PlaybackRequest, PlaybackState } from '../../components/playback.js'
import { IntroPlayback } from '../../components/playback-view.js'
import { asName, checkChoice, idIn, lookUp } from '../checks.js'
import type { Core } from '../core.js'
import type { Route } from '../core-actions.js'
import { dropLevelHolds } from '../holds/take.js'
import { switchContext } from '../input/context.js'
import { notify } from '../notify.js'
import { hearEffects } from '../publish-events.js'
import { beginScene, createScene } from '../scene/create.js'
import { endScene, runOn } from '../scene/end.js'
import { hurry } from '../scene/prepare.js'
import { introPreset } from '../scene/presets.js'
import { hasStarted } from '../scene/state.js'
import { abortScenes } from '../scene/teardown.js'
import { Ticket } from '../scene/ticket.js'
import { NOT_STARTED } from '../timers.js'
import { checkSource } from './check-source.js'

export function arrive(core: Core, name: string, options: { readonly via: Route }): void {
  const { content, ecs, gate } = core
  const id = listsLevels(core) ? idIn('level', name, content.levels) : asName('level', name)
  const { intro, ambience } = lookUp(content.levels, id) ?? {}
  checkChoice('route', options?.via, ['menu', 'travel', 'direct'])
  ambience?.forEach(checkSource)

  runScenesOn(core)
  // Listeners act at once, as they do at the end of a tick.
  gate.busy = false
  hearEffects(core)
  gate.busy = true
  if (gate.disposed) return
  ecs.settle()
  enterLevel(core, id, (scene) => !ecs.has(scene, Hurried) || ecs.of(scene, PlaybackState).outcome !== null)
  // An intro belongs to the arrival that it was owed to.
  for (const { entity, scene } of ecs.query(Bookmark)) if (scene.PlaybackRequest.kind === 'intro') ecs.despawn(entity)
  if (intro && options.via !== 'direct' && isDue(core, id, intro)) beginScene(core, createIntro(core, id, intro))
}

/** A game that lists none, as one with no pack, may arrive anywhere. */
export function listsLevels({ content }: Core): boolean {
  return Object.keys(content.levels).length > 0
}

/** The player must not lose what a scene was about to give, by walking out of it. */
function runScenesOn(core: Core): void {
  const { ecs } = core
  for (const state of ecs.query(PlaybackState)) {
    const scene = state.entity
    if (!ecs.holds(PlaybackState, state) || state.outcome || ecs.of(scene, Owned).owner !== null) continue
    if (!ecs.of(scene, PlaybackRequest).runsOn) continue
    if (hasStarted(state) && !runOn(core, scene, 'leave')) endScene(core, scene, 'aborted')
    else if (!state.outcome && state.owed) hurry(core, scene, 'leave')
  }
}

function isDue({ player }: Core, level: string, { cadence }: IntroDefinition): boolean {
  return (
    cadence === 'everyEntry' || !(cadence === 'once' ? player.seen.has(`intro:${level}`) : player.visited.has(level))
  )
}

export function createIntro(core: Core, level: string, intro: IntroDefinition): number {
  const entity = createScene(core, introPreset(core, level, intro))
  core.ecs.add(NeedsPawn, { entity, beforeLoading: true })
  return core.ecs.add(IntroPlayback, core.ecs.of(entity, Ticket).handle).entity
}

/** Ends the previous level with those of its scenes that match, and raises the loading screen. */
export function enterLevel(core: Core, id: string | null, ends?: (scene: number) => boolean): void {
  // Raised here and not by a system, so that a host which draws before its next tick is covered too.
  const { screen, player, session } = core
  screen.loading = true
  screen.protected = true
  screen.loadingFor = NOT_STARTED
  screen.progress = 0
  switchContext(core)

  abortScenes(core, ends)
  dropLevelHolds(core)
  player.level = id
  player.inCombat = false
  session.poseOfReported = false
  session.unsettled = false
  notify(core, 'arrive', lookUp(core.content.levels, id))
}
