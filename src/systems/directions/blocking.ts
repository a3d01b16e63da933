import { ensure } from '../../common/maps.js'
import { Cast, Override } from '../../components/cast.js'
import type { Row } from '../../components/define.js'
import { type ActorBlocking, Blocking } from '../../components/direction.js'
import { Fade } from '../../components/holds.js'
import { ExitBlend } from '../../components/playback.js'
import { Sandboxed } from '../../components/sandboxed.js'
import { OnScreen } from '../../components/screen.js'
import type { Core } from '../core.js'
import { holdOn } from '../holds/take.js'
import { sceneOf } from '../scene/state.js'
import { hide, merge, show } from '../stage/layers.js'
import type { Showing } from '../stage/reel.js'
import { findActor } from '../stage/roles.js'
import { defineSideTable } from '../world/side-table.js'
import { DirectedPose } from './directed-pose.js'
import { playSceneMusic } from './music.js'

/** An actor whose blocking is on show. */
export interface DirectedActor {
  readonly pose: DirectedPose
  readonly showing: Showing
}

/** On a scene that has had directions: its blocking, to hand. */
export interface Troupe extends Row {
  readonly blocking: Blocking
  readonly performers: Map<string, DirectedActor>
  /** Those with a value that the game has yet to take, or a clip that loops. */
  readonly watched: Set<DirectedActor>
}

const Troupe = defineSideTable<Troupe>('Troupe')

/** The scene's, which is made if need be, or taken up from a save. */
export function troupeOf(core: Core, scene: number): Troupe {
  const { ecs } = core
  const known = ecs.get(scene, Troupe)
  if (known && ecs.holds(Blocking, known.blocking)) return known
  const [saved] = ecs.partsOf(scene, Blocking)
  const blocking =
    saved ??
    ecs.add(Blocking, { entity: ecs.spawn(scene), actors: new Map(), camera: null, fade: 0, music: null, shake: null })
  const troupe = ecs.add(Troupe, { entity: scene, blocking, performers: new Map(), watched: new Set<DirectedActor>() })
  // A save's actors may be those that only `findActor` knows.
  for (const name of [...blocking.actors.keys(), blocking.camera?.target])
    if (typeof name === 'string' && name !== SCREEN) findActor(core, ecs.of(scene, Cast), name)
  for (const binding of blocking.actors.keys()) troupe.watched.add(performerIn(core, troupe, binding))
  if (blocking.music !== null) playSceneMusic(core, blocking)
  return troupe
}

function blockingOf({ blocking }: Troupe, binding: string): ActorBlocking {
  return ensure(blocking.actors, binding, () => ({
    values: {},
    owners: {},
    handed: {},
    inParent: [],
    clip: null,
    lift: null,
  }))
}

/** The binding under which the camera and the fade are claimed. No actor can have it. */
export const SCREEN = ''

export function performerIn(core: Core, troupe: Troupe, binding: string): DirectedActor {
  const known = troupe.performers.get(binding)
  if (known) return known
  const pose = new DirectedPose(binding, blockingOf(troupe, binding))
  // All that a direction leaves is the game's to keep, so an exit blend eases none of it.
  const performer = { pose, showing: show(core, troupe.entity, binding === SCREEN ? [] : [pose], () => true, true) }
  troupe.performers.set(binding, performer)
  return performer
}

/** Tells the renderers that a property of the actor has come or gone. */
export function relist(core: Core, { pose, showing }: DirectedActor): void {
  pose.relist()
  for (const { entity } of showing.layers) {
    const override = core.ecs.get(entity, Override)
    if (override) merge(core, override)
  }
}

/** Gives the actors and the camera back to the game. */
export function clearStage(core: Core, troupe: Troupe): void {
  for (const { showing } of troupe.performers.values()) hide(core, troupe.entity, showing)
  troupe.performers.clear()
  troupe.watched.clear()
  troupe.blocking.actors.clear()
  Object.assign(troupe.blocking, { camera: null, shake: null })
  core.ecs.remove(troupe.blocking.entity, OnScreen)
}

/** A scene never leaves the screen black: what it has faded clears by itself. An exit blend has done that already, and a sandbox's goes with it. */
export function handOverFade(core: Core, blocking: Blocking): void {
  const { ecs, settings } = core
  if (blocking.fade === 0) return
  const scene = sceneOf(core, blocking.entity)
  if (ecs.has(scene, ExitBlend) || ecs.has(scene, Sandboxed)) return
  const hold = holdOn(core, ecs.spawn(), 'runtime', 'Direction.Fade')
  ecs.add(Fade, { ...hold, level: blocking.fade, target: 0, seconds: settings.fadeInSeconds, moving: false })
  blocking.fade = 0
}
