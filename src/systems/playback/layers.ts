import { ensure } from '../../common/maps.js'
import { removeItem } from '../../components/table.js'
import type { BindingPose } from '../../sequence/types.js'
import { attachToAny } from '../entities.js'
import { poseOf } from '../pawn/pose-of.js'
import { type Driven, pawnOf, type Runtime } from '../runtime.js'
import { actorOf, detachFromHost } from '../world/host-actors.js'
import { type Layer, outranks, type PlaybackEntry } from './entry.js'
import { AT_REST, MergedPose } from './merged-pose.js'

/** `values` is no part of its data. `withLinks` is too slow for a row on every entity that a playback drives. */
class OverrideRow {
  readonly entity: number
  readonly #driven: Driven

  constructor(driven: Driven) {
    this.entity = driven.entity
    this.#driven = driven
  }

  get values(): BindingPose {
    return this.#driven.values
  }
}

/** Makes these the entities that a playback drives, and touches only those that have changed. */
export function setLayers(runtime: Runtime, entry: PlaybackEntry, cast: readonly [number, BindingPose][]): void {
  const stale = new Set(entry.layers)
  entry.layers = cast.map(([entity, pose]) => {
    const kept = runtime.driven[entity]?.layers.find((layer) => layer.entry === entry && layer.pose === pose)
    if (kept) stale.delete(kept)
    return kept ?? addLayer(runtime, { entry, entity, pose, live: null })
  })
  // Last first, since taking the first off a long list moves all the rest.
  for (const layer of [...stale].reverse()) removeLayer(runtime, layer)
  if (entry.state.phase === 'blendingOut') beginEasing(runtime, entry)
}

function addLayer(runtime: Runtime, layer: Layer): Layer {
  const { entity, entry, pose } = layer
  const driven = runtime.driven[entity]
  if (driven) {
    const under = driven.layers.findIndex((other) => outranks(entry, other.entry))
    driven.layers.splice(under < 0 ? driven.layers.length : under, 0, layer)
    merge(runtime, driven)
    return layer
  }
  const isHosts = !runtime.tables.Owned.get(entity)
  const added: Driven = { actor: actorOf(runtime, entity), values: pose, entity, layers: [layer] }
  runtime.driven[entity] = added
  runtime.layersRevision++
  if (isHosts) runtime.drivenHosts.push(added)
  attachToAny(runtime, runtime.tables.Override, new OverrideRow(added))
  return layer
}

function removeLayer(runtime: Runtime, layer: Layer): void {
  const { entity } = layer
  const driven = runtime.driven[entity]
  if (!driven?.layers.includes(layer)) return
  removeItem(driven.layers, layer)
  if (driven.layers.length > 0) merge(runtime, driven)
  else {
    dropDriven(runtime, entity)
    detachFromHost(runtime, runtime.tables.Override, entity)
  }
}

export function dropDriven(runtime: Runtime, entity: number): void {
  const driven = runtime.driven[entity]
  if (!driven) return
  runtime.driven[entity] = undefined
  runtime.layersRevision++
  removeItem(runtime.drivenHosts, driven)
}

function merge(runtime: Runtime, driven: Driven): void {
  const { layers } = driven
  driven.values = layers.length === 1 && !layers[0].live ? layers[0].pose : new MergedPose([...layers])
  runtime.layersRevision++
}

/** From now on the playback's values ease to the live ones, but for those that the host keeps. */
export function beginEasing(runtime: Runtime, entry: PlaybackEntry): void {
  const kept = new Map<string, Set<string>>()
  for (const { binding, property } of entry.assets.sequence?.kept ?? [])
    ensure(kept, binding, () => new Set()).add(property)
  for (const layer of entry.layers) {
    const { entity, pose } = layer
    const driven = runtime.driven[entity]
    if (layer.live || !driven) continue
    const eased = pose.properties.filter((property) => !kept.get(pose.binding)?.has(property))
    // A prop has no life after the teardown, so it fades away.
    const isProp = runtime.tables.Actor.get(entity)?.loadout === null
    layer.live = isProp ? { alpha: 0 } : Object.fromEntries(eased.map((property) => [property, undefined]))
    merge(runtime, driven)
  }
}

/** Reads where the host has each eased entity now. The proxy eases to the pawn. */
export function readLiveValues(runtime: Runtime, { layers }: PlaybackEntry): void {
  for (const { entity, live } of layers) {
    const actor = runtime.tables.Actor.get(entity)
    if (!live || actor?.loadout === null) continue
    const place = poseOf(runtime, actor ? pawnOf(runtime) : entity) as Record<string, unknown> | undefined
    for (const property in live) {
      const value = place?.[property] ?? place?.[property.normalize('NFD')] ?? (actor && AT_REST[property])
      if (typeof value === 'number' && Number.isFinite(value)) live[property] = value
    }
  }
}
