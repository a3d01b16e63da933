import { removeItem } from '../../common/lists.js'
import { Cast, type Layer, Override } from '../../components/cast.js'
import type { Row } from '../../components/define.js'
import { ExitBlend, PlaybackRequest } from '../../components/playback.js'
import { Actor } from '../../components/playback-view.js'
import { PLAYER } from '../../sequence/names.js'
import type { BindingPose } from '../../sequence/types.js'
import { lookUp } from '../checks.js'
import type { Core } from '../core.js'
import { poseOf } from '../player/ask-game.js'
import { pawnOf } from '../player/pawn.js'
import { actorOf, removeFromActor } from '../world/actors.js'
import { defineSideTable } from '../world/side-table.js'
import { entitiesPlaying } from './bindings.js'
import { AT_REST, MergedPose } from './merged-pose.js'
import type { Showing } from './reel.js'
import { refillRoles, reportMissing } from './roles.js'

/** What a scene shows on actors. */
export interface Shown extends Row {
  readonly showings: Showing[]
  /** The bindings that the scene fills itself, each with its proxy or prop if that could be spawned. */
  readonly own: Map<string, Actor | null>
}

export const Shown = defineSideTable<Shown>('Shown', {
  release(core, { showings }) {
    for (const { layers } of showings) for (const layer of layers) removeLayer(core, layer)
  },
})

export function shownBy({ ecs }: Core, scene: number): Shown {
  return ecs.get(scene, Shown) ?? ecs.add(Shown, { entity: scene, showings: [], own: new Map() })
}

/** Puts values on whoever plays their bindings, now and later, until the scene goes. */
export function show(
  core: Core,
  scene: number,
  poses: readonly BindingPose[],
  isKept: Showing['isKept'],
  drivesPawn = false,
): Showing {
  const showing: Showing = { poses, isKept, drivesPawn, layers: [] }
  shownBy(core, scene).showings.push(showing)
  castShowing(core, scene, showing)
  return showing
}

export function hide(core: Core, scene: number, showing: Showing): void {
  removeItem(shownBy(core, scene).showings, showing)
  for (const layer of showing.layers.splice(0)) removeLayer(core, layer)
}

/** Moves the scenes' values to those who play their bindings now, so that a recycled id never has them. */
export function recastScenes(core: Core): void {
  if (!core.session.castStale) return
  core.session.castStale = false
  for (const { entity } of core.ecs.query(Cast)) recastScene(core, entity)
}

export function recastScene(core: Core, scene: number): void {
  for (const showing of core.ecs.get(scene, Shown)?.showings ?? []) castShowing(core, scene, showing)
}

/** Touches only the layers that have changed. */
function castShowing(core: Core, scene: number, showing: Showing): void {
  const { ecs } = core
  const cast = ecs.of(scene, Cast)
  const { own } = shownBy(core, scene)
  const { rank } = ecs.of(scene, PlaybackRequest)
  const before = showing.layers
  const uncast: string[] = []
  refillRoles(core, cast)
  showing.layers = []
  for (const pose of showing.poses) {
    const players = playersOf(core, cast, own, pose.binding, showing.drivesPawn)
    if (players.length === 0 && !own.has(pose.binding) && !(pose.binding === PLAYER && pawnOf(core) !== null))
      uncast.push(pose.binding)
    for (const entity of players) {
      const kept = ecs.get(entity, Override)?.layers.find((layer) => layer.scene === scene && layer.pose === pose)
      showing.layers.push(kept ?? addLayer(core, { scene, rank, entity, pose, easing: null }))
    }
  }
  if (before.length > 0) {
    const current = new Set(showing.layers)
    for (const layer of before) if (!current.has(layer)) removeLayer(core, layer)
  }
  reportMissing(core, cast, uncast)
  if (ecs.has(scene, ExitBlend)) beginEasing(core, scene)
}

function playersOf(core: Core, cast: Cast, own: Shown['own'], binding: string, drivesPawn: boolean): number[] {
  const pawn = binding === PLAYER && drivesPawn ? pawnOf(core) : null
  const players = pawn === null ? [] : [pawn]
  const actor = own.get(binding)
  if (actor && core.ecs.holds(Actor, actor)) players.push(actor.entity)
  for (const { entity } of entitiesPlaying(core, cast, binding)) players.push(entity)
  return players
}

function addLayer(core: Core, layer: Layer): Layer {
  const { entity, pose, rank } = layer
  const override = core.ecs.get(entity, Override)
  if (!override) core.ecs.add(Override, { entity, actor: actorOf(core, entity), values: pose, layers: [layer] })
  else {
    const under = override.layers.findIndex((other) => rank >= other.rank)
    override.layers.splice(under < 0 ? override.layers.length : under, 0, layer)
    merge(core, override)
  }
  return layer
}

function removeLayer(core: Core, layer: Layer): void {
  const override = core.ecs.get(layer.entity, Override)
  if (!override?.layers.includes(layer)) return
  if (override.layers.length === 1) removeFromActor(core, layer.entity, Override)
  else {
    removeItem(override.layers, layer)
    merge(core, override)
  }
}

export function merge({ ecs }: Core, override: Override): void {
  const { layers } = override
  override.values = layers.length === 1 && !layers[0].easing ? layers[0].pose : new MergedPose([...layers])
  ecs.store(Override).revision++
}

/** From now on the scene's values ease to the live ones, but for those that the host keeps. */
export function beginEasing(core: Core, scene: number): void {
  const { ecs } = core
  const blend = ecs.of(scene, ExitBlend)
  for (const { layers, isKept } of ecs.get(scene, Shown)?.showings ?? []) {
    for (const layer of layers) {
      const { entity, pose } = layer
      const override = ecs.get(entity, Override)
      if (layer.easing || !override) continue
      const eased = pose.properties.filter((property) => !isKept(pose.binding, property))
      // A prop has no life after the teardown, so it fades away.
      const isProp = ecs.get(entity, Actor)?.loadout === null
      layer.easing = {
        blend,
        live: isProp ? { alpha: 0 } : Object.fromEntries(eased.map((property) => [property, undefined])),
      }
      merge(core, override)
    }
  }
}

/** Reads where the host has each eased entity now. The proxy eases to the pawn. */
export function readLiveValues(core: Core): void {
  const { ecs } = core
  for (const blend of ecs.query(ExitBlend)) {
    for (const { entity, easing } of ecs.get(blend.entity, Shown)?.showings.flatMap(({ layers }) => layers) ?? []) {
      const actor = ecs.get(entity, Actor)
      if (!easing || actor?.loadout === null) continue
      const place = poseOf(core, actor ? pawnOf(core) : entity) as Record<string, unknown> | undefined
      for (const property in easing.live) {
        const value = lookUp(place, property) ?? place?.[property] ?? (actor && AT_REST[property])
        if (typeof value === 'number' && Number.isFinite(value)) easing.live[property] = value
      }
    }
  }
}
