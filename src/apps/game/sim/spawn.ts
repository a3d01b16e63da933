import { addComponent, addEntity } from 'bitecs'
import type { DroneKind } from './levels.js'
import { between, type Point, TAU } from './maths.js'
import type { Sim } from './sim.js'

export const PickupKind = { lumen: 0, repair: 1, ember: 2 } as const
export type PickupKind = (typeof PickupKind)[keyof typeof PickupKind]

export const ROCK_SHAPES = 4

/** By `DroneKind`. */
export const DRONES = [
  { health: 22, radius: 22, speed: 290, range: 0, reload: 0, fan: 0, xp: 8 },
  { health: 55, radius: 30, speed: 190, range: 330, reload: 1.5, fan: 1, xp: 16 },
  { health: 140, radius: 42, speed: 120, range: 400, reload: 2.3, fan: 5, xp: 36 },
] as const

export function spawnBody(sim: Sim, x: number, y: number, radius: number): number {
  const { world, Body } = sim
  const entity = addEntity(world)
  addComponent(world, entity, Body)
  addComponent(world, entity, sim.InLevel)
  Body.x[entity] = x
  Body.y[entity] = y
  Body.radius[entity] = radius
  Body.vx[entity] = Body.vy[entity] = Body.angle[entity] = Body.spin[entity] = 0
  return entity
}

export function spawnTarget(sim: Sim, at: Point, radius: number, health: number): number {
  const entity = spawnBody(sim, at.x, at.y, radius)
  addComponent(sim.world, entity, sim.Health)
  sim.Health.now[entity] = sim.Health.max[entity] = health
  sim.Health.flash[entity] = 0
  return entity
}

export function launch({ Body }: Sim, entity: number, angle: number, speed: number): void {
  Body.angle[entity] = angle
  Body.vx[entity] = Math.cos(angle) * speed
  Body.vy[entity] = Math.sin(angle) * speed
}

export function spawnRock(sim: Sim, at: Point, radius: number, lumen: number): number {
  const entity = spawnTarget(sim, at, radius, radius * 1.3)
  addComponent(sim.world, entity, sim.Rock)
  sim.Rock.shape[entity] = Math.floor(sim.random() * ROCK_SHAPES)
  sim.Rock.lumen[entity] = lumen
  sim.Body.angle[entity] = sim.random() * TAU
  sim.Body.spin[entity] = between(sim.random, -9, 9) / radius
  return entity
}

export function spawnDrone(sim: Sim, kind: DroneKind, home: Point): number {
  const { Drone, random } = sim
  const at = { x: home.x + between(random, -120, 120), y: home.y + between(random, -120, 120) }
  const entity = spawnTarget(sim, at, DRONES[kind].radius, DRONES[kind].health)
  addComponent(sim.world, entity, Drone)
  Drone.kind[entity] = kind
  Drone.cooldown[entity] = between(random, 0.8, 2)
  Drone.homeX[entity] = home.x
  Drone.homeY[entity] = home.y
  Drone.alert[entity] = 0
  Drone.side[entity] = random() < 0.5 ? -1 : 1
  return entity
}

/** Fires from the rim of `from`. The shot is hostile unless the player's ship fired it. */
export function spawnShot(sim: Sim, from: number, angle: number, speed: number, damage: number): number {
  const { Body, Shot } = sim
  const hostile = from !== sim.ship.entity
  const rim = Body.radius[from] + 10
  const entity = spawnBody(sim, Body.x[from] + Math.cos(angle) * rim, Body.y[from] + Math.sin(angle) * rim, 8)
  addComponent(sim.world, entity, Shot)
  launch(sim, entity, angle, speed)
  Shot.damage[entity] = damage
  Shot.hostile[entity] = Number(hostile)
  Shot.life[entity] = (hostile ? 1100 : 640) / speed
  return entity
}

export function spawnPickup(sim: Sim, kind: PickupKind, at: Point): number {
  const entity = spawnBody(sim, at.x, at.y, 14)
  addComponent(sim.world, entity, sim.Pickup)
  sim.Pickup.kind[entity] = kind
  sim.Pickup.life[entity] = kind === PickupKind.ember ? Number.POSITIVE_INFINITY : 30
  if (kind !== PickupKind.ember) launch(sim, entity, sim.random() * TAU, between(sim.random, 80, 260))
  return entity
}
