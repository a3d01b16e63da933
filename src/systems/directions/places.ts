import type { PlaceName } from '../../assets/story/signature.js'
import { Cast, Override } from '../../components/cast.js'
import { AXES } from '../../sequence/names.js'
import type { Place, PropertyValue } from '../../sequence/types.js'
import type { Core } from '../core.js'
import { poseOf } from '../player/ask-game.js'
import { entityPlaying } from '../stage/bindings.js'
import { Shown } from '../stage/layers.js'
import type { Troupe } from './blocking.js'

export function entityIn(core: Core, { entity: scene }: Troupe, binding: string): number | undefined {
  return core.ecs.get(scene, Shown)?.own.get(binding)?.entity ?? entityPlaying(core, core.ecs.of(scene, Cast), binding)
}

/** What the game itself says of the property. */
export function gameValue(core: Core, entity: number | undefined, property: string): PropertyValue | undefined {
  const value = (poseOf(core, entity ?? null) as Record<string, unknown> | undefined)?.[property]
  return typeof value === 'object' || typeof value === 'function' ? undefined : (value as PropertyValue | undefined)
}

/** What this scene's directions make of the property, or else any scene. */
function drivenValue(core: Core, troupe: Troupe, binding: string, property: string): PropertyValue | undefined {
  const own = troupe.blocking.actors.get(binding)
  if (own && Object.hasOwn(own.values, property)) return own.values[property]
  if (own?.lift && property === 'y') return own.lift.ground
  return core.ecs.get(entityIn(core, troupe, binding), Override)?.values.get(property)
}

/** The property as it stands: as a scene has it, else as the game does. */
export function valueIn(core: Core, troupe: Troupe, binding: string, property: string): PropertyValue | undefined {
  const place = AXES.includes(property) ? placeIn(core, troupe, binding) : undefined
  return (
    place?.[property as 'x' | 'y' | 'z'] ??
    drivenValue(core, troupe, binding, property) ??
    gameValue(core, entityIn(core, troupe, binding), property)
  )
}

/** In the world. Undefined when nothing says where it is. */
export function placeIn(core: Core, troupe: Troupe, name: PlaceName): Place | undefined {
  if (typeof name !== 'string') return name
  const entity = entityIn(core, troupe, name) ?? null
  const own = poseOf(core, entity)
  const shown = core.ecs.get(entity, Override)?.values
  const inParent: Record<string, unknown> = { x: own?.x, y: own?.y, z: own?.z }
  const inWorld: Record<string, unknown> = {}
  for (const axis of AXES) {
    const value = drivenValue(core, troupe, name, axis)
    if (value !== undefined) (shown?.inParent?.(axis) ? inParent : inWorld)[axis] = value
  }
  const { x, y, z } = { ...(own?.toWorld?.(inParent as unknown as Place) ?? inParent), ...inWorld }
  if (typeof x !== 'number' || typeof y !== 'number') return undefined
  return typeof z === 'number' ? { x, y, z } : { x, y }
}

/** In degrees from 0 up to 360: 0 is along x, and 90 is down the screen, or in 3D along z. Undefined for no step at all. */
export function headingOf(from: Place, to: Place): number | undefined {
  const across = from.z === undefined ? to.y - from.y : (to.z ?? from.z) - from.z
  if (Math.hypot(to.x - from.x, across) < 1e-9) return undefined
  return ((Math.atan2(across, to.x - from.x) * 180) / Math.PI + 360) % 360
}
