import { Cast, type Layer, Override } from '../../components/cast.js'
import { PLAYER_PROXY } from '../../sequence/names.js'
import type { Place } from '../../sequence/types.js'
import type { Core } from '../core.js'
import { poseOf } from '../player/ask-game.js'
import { pawnOf } from '../player/pawn.js'
import { entityPlaying } from './bindings.js'
import { Shown } from './layers.js'

const ORIGIN: Place = { x: 0, y: 0 }

/**
 * Where a binding stands but for this scene's own values, or stood when it was last seen. The proxy stands where the
 * pawn does, and a prop at the origin. For a camera, which is `watching`, what the scene does to it under another name counts.
 */
export function locate(core: Core, scene: number, name: string, watching = false): Place | undefined {
  const cast = core.ecs.of(scene, Cast)
  const own = core.ecs.get(scene, Shown)?.own.get(name)
  if (own && name !== PLAYER_PROXY) return ORIGIN
  const entity = (own ? pawnOf(core) : entityPlaying(core, cast, name)) ?? null
  const place = placeUnder(core, entity, (layer) => layer.scene === scene && (!watching || layer.pose.binding === name))
  const last = cast.lastSeen.get(name)
  // What the scene drives has a place by its tracks, even if the host gives none.
  if (!place) return last ?? (own || isDriven(core, scene, entity) ? ORIGIN : undefined)
  // z first: V8 boxes the numbers of every literal that starts with x and y, once any such holds something else.
  if (!last) cast.lastSeen.set(name, { z: place.z ?? 0, x: place.x, y: place.y })
  else {
    last.x = place.x
    last.y = place.y
    if (place.z !== undefined) last.z = place.z
  }
  return place
}

function isDriven({ ecs }: Core, scene: number, entity: number | null): boolean {
  const layers = ecs.get(entity, Override)?.layers ?? []
  return layers.some((layer) => layer.scene === scene && layer.pose.properties.length > 0)
}

/** The host's place for it, under what the other layers make of that. */
function placeUnder(core: Core, entity: number | null, isOwn: (layer: Layer) => boolean): Place | undefined {
  const place = poseOf(core, entity)
  const layers = core.ecs.get(entity, Override)?.layers
  if (!layers || layers.every(isOwn)) return place
  let moved = place
  for (const layer of layers.toReversed()) {
    for (const axis of isOwn(layer) ? [] : ['x', 'y', 'z']) {
      const value = layer.pose.get(axis)
      if (typeof value === 'number') moved = { ...(moved ?? ORIGIN), [axis]: value }
    }
  }
  return moved
}
