import { ensure } from '../../common/maps.js'
import { PLAYER_PROXY } from '../../sequence/names.js'
import type { Place } from '../../sequence/types.js'
import { poseOf } from '../pawn/pose-of.js'
import { pawnOf, type Runtime } from '../runtime.js'
import { entityPlaying } from './bindings.js'
import type { Layer, PlaybackEntry } from './entry.js'

const ORIGIN: Place = { x: 0, y: 0 }

/**
 * Where a binding stands but for this playback's own values, or stood when it was last seen. The proxy stands where the
 * pawn does, and a prop at the origin.
 */
export function locate(runtime: Runtime, entry: PlaybackEntry, name: string): Place | undefined {
  const place = placeNow(runtime, entry, name)
  const last = entry.cast.lastSeen.get(name)
  if (!place) return last ?? (name === PLAYER_PROXY && layerOf(entry, name) ? ORIGIN : undefined)
  // z first: V8 boxes the numbers of every literal that starts with x and y, once any such holds something else.
  if (!last) entry.cast.lastSeen.set(name, { z: place.z ?? 0, x: place.x, y: place.y })
  else {
    last.x = place.x
    last.y = place.y
    if (place.z !== undefined) last.z = place.z
  }
  return place
}

/** For each list of a playback's layers, which is replaced whenever it changes: the first layer of each binding. */
const firstLayers = new WeakMap<readonly Layer[], Map<string, Layer>>()

function byBinding(layers: readonly Layer[]): Map<string, Layer> {
  return new Map(layers.toReversed().map((layer) => [layer.pose.binding, layer]))
}

function layerOf({ layers }: PlaybackEntry, name: string): Layer | undefined {
  return ensure(firstLayers, layers, byBinding).get(name)
}

function placeNow(runtime: Runtime, entry: PlaybackEntry, name: string): Place | undefined {
  if (name === PLAYER_PROXY) return layerOf(entry, name) && placeOfEntity(runtime, entry, pawnOf(runtime))
  const layer = layerOf(entry, name)
  if (!layer) return placeOfEntity(runtime, entry, entityPlaying(runtime, entry, name) ?? null)
  if (runtime.tables.Actor.get(layer.entity)) return ORIGIN
  return placeOfEntity(runtime, entry, layer.entity) ?? entry.cast.lastSeen.get(name) ?? ORIGIN
}

/** The host's place for it, under what other playbacks make of that. */
function placeOfEntity(runtime: Runtime, entry: PlaybackEntry, entity: number | null): Place | undefined {
  const place = poseOf(runtime, entity)
  const layers = entity === null ? undefined : runtime.driven[entity]?.layers
  if (!layers || (layers.length === 1 && layers[0].entry === entry)) return place
  let moved = place
  for (const { entry: other, pose } of layers.toReversed()) {
    for (const axis of other === entry ? [] : ['x', 'y', 'z']) {
      const value = pose.get(axis)
      if (typeof value === 'number') moved = { ...(moved ?? ORIGIN), [axis]: value }
    }
  }
  return moved
}

/** Tells the pose where its origin and marks stand now, and returns that. */
export function takeMarks(runtime: Runtime, entry: PlaybackEntry): Record<string, Place> {
  const names = entry.assets.sequence?.marks ?? []
  const places = names.flatMap((name) => {
    const place = locate(runtime, entry, name)
    return place ? [[name, { x: place.x, y: place.y, z: place.z ?? 0 }] as const] : []
  })
  const marks = Object.fromEntries(places)
  if (names.length > 0) entry.pose?.setMarks?.(marks)
  return marks
}
