// The game's own components and systems, on bitECS 0.3. Nothing here knows of CRADL.
import { addComponent, addEntity, createWorld, defineComponent, defineQuery, removeEntity, Types } from 'bitecs'

const THRUST = 900
const DRAG = 3.5
export const SEABED = 230

export const world = createWorld()
export const Position = defineComponent({ x: Types.f32, y: Types.f32 })
export const Velocity = defineComponent({ x: Types.f32, y: Types.f32 })
const Pearl = defineComponent()
const Jellyfish = defineComponent()
export const pearls = defineQuery([Pearl])
export const jellyfish = defineQuery([Jellyfish])

function spawn(kind: object, x: number, y: number): number {
  const entity = addEntity(world)
  addComponent(world, Position, entity)
  addComponent(world, kind, entity)
  Position.x[entity] = x
  Position.y[entity] = y
  return entity
}

export const submarine = spawn(Velocity, 0, 0)
export const chest = spawn(defineComponent(), 760, SEABED)
for (const [x, y] of [
  [170, 0],
  [330, 0],
  [490, 0],
])
  spawn(Pearl, x, y)
for (const [x, y] of [
  [-220, -60],
  [120, -130],
  [280, 120],
  [460, -140],
  [640, 40],
])
  spawn(Jellyfish, x, y)

export function swim(move: { x: number; y: number }, seconds: number): void {
  for (const axis of ['x', 'y'] as const) {
    Velocity[axis][submarine] += (move[axis] * THRUST - Velocity[axis][submarine] * DRAG) * seconds
    Position[axis][submarine] += Velocity[axis][submarine] * seconds
  }
  Position.y[submarine] = Math.max(-300, Math.min(SEABED - 40, Position.y[submarine]))
}

/** True on the frame on which the last one is taken. */
export function collectPearls(): boolean {
  const distanceTo = (entity: number): number =>
    Math.hypot(Position.x[entity] - Position.x[submarine], Position.y[entity] - Position.y[submarine])
  const taken = pearls(world).filter((pearl) => distanceTo(pearl) < 48)
  for (const pearl of taken) removeEntity(world, pearl)
  return taken.length > 0 && pearls(world).length === 0
}
