import { Tags } from '../../common/tags.js'
import { Cast } from '../../components/cast.js'
import { AmbienceSuppression, HOLDS, type Hold, HudHold, LoadingHold } from '../../components/holds.js'
import { PlaybackLoad, PlaybackRequest, PlaybackState } from '../../components/playback.js'
import { Foreground, QueuedCutscene } from '../../components/playback-view.js'
import type { Core } from '../core.js'
import { holdLoadingScreen, holdOn } from '../holds/take.js'
import { holdInput, suspendGameplay } from '../input/context.js'
import { PlaybackHandle } from './handle.js'
import { newCast, newRequest, newState, type Preset, runnerFor } from './presets.js'
import { startRunner } from './runners.js'
import { Ticket } from './ticket.js'

/** Makes a scene that holds nothing and loads nothing yet. */
export function createScene(
  core: Core,
  preset: Preset,
  handle = new PlaybackHandle(core),
  entity = core.ecs.spawn(),
): number {
  const { ecs } = core
  const [request, state, cast] = [newRequest(entity, ++core.session.serial, preset), newState(entity), newCast(entity)]
  handle.follow(ecs.add(Ticket, { entity, handle, request, state, cast, remains: null, onEnd: [] }))
  ecs.add(PlaybackRequest, request)
  ecs.add(PlaybackState, state)
  ecs.add(Cast, cast)
  const runner = runnerFor(core, preset.definition)
  if (runner) startRunner(core, runner, entity, preset.definition)
  return entity
}

/** Begins the scene, unless it must wait for the foreground. */
export function beginOrQueue(core: Core, scene: number): void {
  const { ecs } = core
  if (ecs.of(scene, PlaybackRequest).foreground && ecs.query(Foreground).length > 0)
    ecs.add(QueuedCutscene, ecs.of(scene, Ticket).handle)
  else beginScene(core, scene)
}

/** Starts loading, and takes every hold at once. */
export function beginScene(core: Core, scene: number): void {
  core.ecs.remove(scene, QueuedCutscene)
  beginLoading(core, scene)
  takeSceneHolds(core, scene)
}

export function beginLoading({ ecs }: Core, scene: number): void {
  ecs.add(PlaybackLoad, { entity: scene, received: 0 })
}

/** They stand on the scene's own entity, and so go with it. */
export function takeSceneHolds(core: Core, scene: number): void {
  const { ecs, screen } = core
  const { holds, foreground, tag } = ecs.of(scene, PlaybackRequest)
  if (foreground) {
    ecs.add(Foreground, ecs.of(scene, Ticket).handle)
    if (ecs.has(scene, PlaybackLoad)) takeLoadingHold(core, scene)
    holdInput(core, { ...holdOf(core, scene), skips: true })
    suspendGameplay(core, tag)
    screen.protected = true
  }
  for (const hold of holds) {
    if (hold === 'hud') {
      ecs.add(HudHold, holdOf(core, scene))
      screen.hud = false
    } else if (hold !== 'input') {
      // An entity has room for one suppression.
      const entity = ecs.has(scene, AmbienceSuppression) ? ecs.spawn(scene) : scene
      ecs.add(AmbienceSuppression, {
        ...holdOf(core, scene),
        entity,
        category: hold === 'ambience' ? Tags.Ambience : hold,
        sparesDeck: false,
      })
    }
  }
}

/** For a scene that lives on without the player. */
export function releaseSceneHolds({ ecs }: Core, scene: number): void {
  for (const { entity } of ecs.partsOf(scene, AmbienceSuppression)) ecs.despawn(entity)
  for (const component of [...HOLDS, Foreground, QueuedCutscene]) ecs.remove(scene, component)
}

export function takeLoadingHold(core: Core, scene: number): void {
  if (!core.ecs.has(scene, LoadingHold)) holdLoadingScreen(core, holdOf(core, scene))
}

export function holdOf(core: Core, scene: number): Hold {
  const { kind, tag } = core.ecs.of(scene, PlaybackRequest)
  return holdOn(core, scene, kind, tag)
}
