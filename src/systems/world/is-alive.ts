import { $internal, entityExists, type InternalWorld, type World } from 'bitecs'

/**
 * Under `withVersioning`, bitECS 0.4 files a recycled entity under its versioned id and looks it up under the bare one.
 * It then takes the entity for dead, and refuses to change it. No public call mends that, so this files it under both.
 */
export function isAlive(world: World, entity: number): boolean {
  if (entityExists(world, entity)) return true
  const { versioning, dense, sparse, aliveCount, entityMask } = (world as InternalWorld)[$internal].entityIndex
  const index = versioning ? dense.indexOf(entity) : -1
  if (index < 0 || index >= aliveCount) return false
  sparse[entity] = sparse[entity & entityMask] = index
  return true
}
