import type { IntroDefinition } from '../../assets/pack.js'
import { Bookmark } from '../../components/bookmark.js'
import { Owned } from '../../components/owned.js'
import { Hurried, NeedsPawn, OutlastsArrival, PlaybackRequest, PlaybackState } from '../../components/playback.js'
import { IntroPlayback, QueuedCutscene } from '../../components/playback-view.js'
import { asName, checkChoice, idIn, lookUp } from '../checks.js'
import type { Core } from '../core.js'
import type { Route } from '../core-actions.js'
import { dropLevelHolds } from '../holds/take.js'
import { switchContext } from '../input/context.js'
import { notify } from '../notify.js'
import { runDeferred } from '../perform.js'
import { hearEffects } from '../publish-events.js'
import { beginOrQueue, createScene } from '../scene/create.js'
import { endScene } from '../scene/end.js'
import { hurry, runHurried, runOn } from '../scene/prepare.js'
import { introPreset } from '../scene/presets.js'
import { hasStarted, isPlaying } from '../scene/state.js'
import { abortScenes } from '../scene/teardown.js'
import { Ticket } from '../scene/ticket.js'
import { NOT_STARTED } from '../timers.js'
import { checkSource } from './check-source.js'

export function arrive(core: Core, name: string, options: { readonly via: Route }): void {
  const { content, ecs, gate } = core
  const id = levelNamed(core, name)
  const { intro, ambience } = lookUp(content.levels, id) ?? {}
  checkChoice('route', options?.via, ['menu', 'travel', 'direct'])
  ambience?.forEach(checkSource)

  runScenesOn(core)
  if (gate.disposed) return
  enterLevel(core, id, (scene) => !outlasts(core, scene))
  for (const state of ecs.query(PlaybackState)) if (isPlaying(state)) state.phase = 'parked'
  // An intro belongs to the arrival that it was owed to.
  for (const { entity, scene } of ecs.query(Bookmark)) if (scene.PlaybackRequest.kind === 'intro') ecs.despawn(entity)
  if (intro && options.via !== 'direct' && isDue(core, id, intro)) {
    const scene = createIntro(core, id, intro)
    beginOrQueue(core, scene)
    ecs.of(scene, PlaybackState).owed = ecs.has(scene, QueuedCutscene)
  }
}

export function levelNamed(core: Core, name: string): string {
  return listsLevels(core) ? idIn('level', name, core.content.levels) : asName('level', name)
}

/** A game that lists none, as one with no pack, may arrive anywhere. */
export function listsLevels({ content }: Core): boolean {
  return Object.keys(content.levels).length > 0
}

/** Listeners that answer each scene with another would never end. */
const MOST_CHAINED = 16

/** The player must not lose what a scene was about to give, by walking out of it, nor what it sets going. */
function runScenesOn(core: Core): void {
  const { ecs, gate, session } = core
  const before = session.serial
  for (let pass = 0, last = -1; last !== session.serial && pass < MOST_CHAINED; pass++) {
    last = session.serial
    for (const state of ecs.query(PlaybackState)) if (ecs.holds(PlaybackState, state)) leave(core, state, before)
    runHurried(core)
    // Listeners act at once, as they do at the end of a tick.
    gate.busy = false
    runDeferred(core)
    hearEffects(core)
    gate.busy = true
    if (gate.disposed) return
    ecs.settle()
  }
}

function leave(core: Core, state: PlaybackState, lastSerial: number): void {
  const { ecs } = core
  const scene = state.entity
  const { runsOn, serial } = ecs.of(scene, PlaybackRequest)
  if (state.outcome || ecs.of(scene, Owned).owner !== null || ecs.has(scene, OutlastsArrival)) return
  if (hasStarted(state)) {
    if (runsOn) runOn(core, scene, 'leave')
    if (runsOn || state.finished) endScene(core, scene, 'aborted')
  } else if (runsOn && (state.owed || serial > lastSerial)) {
    state.owed = true
    hurry(core, scene, 'leave')
  }
}

function outlasts({ ecs }: Core, scene: number): boolean {
  return (ecs.has(scene, Hurried) || ecs.has(scene, OutlastsArrival)) && !ecs.of(scene, PlaybackState).outcome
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
  session.unsettled = false
  notify(core, 'arrive', lookUp(core.content.levels, id))
}
