import { ensure } from '../../common/maps.js'
import { Cast, Override } from '../../components/cast.js'
import { PlaybackState } from '../../components/playback.js'
import { Actor } from '../../components/playback-view.js'
import { OnScreen } from '../../components/screen.js'
import { CueCursor, type Playhead } from '../../components/timeline.js'
import { PLAYER_PROXY } from '../../sequence/names.js'
import type { Place, Sequence } from '../../sequence/types.js'
import type { Core } from '../core.js'
import { cameraOf } from '../player/ask-game.js'
import { Ticket } from '../scene/ticket.js'
import { hide, show, shownBy } from '../stage/layers.js'
import { locate } from '../stage/places.js'
import { Reel } from '../stage/reel.js'
import { findActor } from '../stage/roles.js'
import { timeWithin } from './cursor.js'
import { matchSavedWait } from './saved-cursor.js'

/** Spawns the proxy and the props, and poses everything at the starting time. */
export function parkTimeline(core: Core, playhead: Playhead): void {
  const { ecs } = core
  const scene = playhead.entity
  const reel = ecs.of(scene, Reel)
  const sequence = reel.sequence as Sequence
  matchSavedWait(core, playhead, ecs.of(scene, CueCursor))
  playhead.time = ecs.of(scene, PlaybackState).finished ? sequence.duration : timeWithin(core, scene, playhead.time)
  if (reel.staged) return
  spawnActors(core, reel, sequence)
  stagePose(core, reel)
}

/** Having no loadout is no fault, and a proxy, prop or video that failed has been reported by its file. */
function spawnActors(core: Core, { entity: scene, rigs }: Reel, { props, videos }: Sequence): void {
  const { ecs } = core
  const { own } = shownBy(core, scene)
  own.set(PLAYER_PROXY, null)
  for (const { binding } of [...props, ...videos]) if (binding !== undefined) own.set(binding, null)
  for (const { binding, loadout, load } of rigs) {
    if (!load?.value) continue
    const actor: Actor = {
      entity: ecs.spawn(scene),
      binding,
      loadout,
      rig: load.value,
      playback: ecs.of(scene, Ticket).handle,
      get values() {
        return ecs.holds(Actor, actor) ? ecs.get(actor.entity, Override)?.values : undefined
      },
    }
    own.set(binding, ecs.add(Actor, actor))
  }
}

/** Makes the sequence's pose, and puts its values on those who play its bindings. */
export function stagePose(core: Core, reel: Reel): void {
  const scene = reel.entity
  const cast = core.ecs.of(scene, Cast)
  const { own } = shownBy(core, scene)
  const sequence = reel.retranslated?.value ?? (reel.sequence as Sequence)
  const pose = sequence.createPose()
  const before = reel.staged
  if (cast.marks) pose.setMarks(cast.marks)
  for (const binding of sequence.bindings) if (!own.has(binding)) findActor(core, cast, binding)
  const showing = show(core, scene, pose.bindings, (binding, property) =>
    keptBy(sequence).has(`${binding}\n${property}`),
  )
  reel.staged = {
    sequence,
    pose,
    showing,
    host: { locate: (name) => locate(core, scene, name, true), camera: () => cameraOf(core) },
  }
  if (before) takeOff(core, scene, before)
}

export function unstage(core: Core, reel: Reel): void {
  if (reel.staged) takeOff(core, reel.entity, reel.staged)
  reel.staged = null
  for (const { entity } of core.ecs.partsOf(reel.entity, Actor)) core.ecs.despawn(entity)
}

function takeOff(core: Core, scene: number, { showing }: NonNullable<Reel['staged']>): void {
  hide(core, scene, showing)
  core.ecs.remove(scene, OnScreen)
}

const keptNames = new WeakMap<Sequence, Set<string>>()

function keptBy(sequence: Sequence): Set<string> {
  return ensure(
    keptNames,
    sequence,
    ({ kept }) => new Set(kept.map(({ binding, property }) => `${binding}\n${property}`)),
  )
}

/** Tells the pose where its origin and marks stand now, and returns that. One that is missing is left out. */
export function takeMarks(core: Core, { entity, staged }: Reel): Record<string, Place> {
  if (!staged?.sequence.marks.length) return {}
  const places = staged.sequence.marks.flatMap((name) => {
    const found = locate(core, entity, name)
    const place = found?.toWorld?.(found) ?? found
    return place ? [[name, { x: place.x, y: place.y, z: place.z ?? 0 }] as const] : []
  })
  const marks = Object.fromEntries(places)
  staged.pose.setMarks(marks)
  return marks
}
