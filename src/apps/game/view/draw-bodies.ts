import { query } from 'bitecs'
import type { Game } from '../flow/game.js'
import { TAU } from '../sim/maths.js'
import { bearingToShip, type Sim, type Warden } from '../sim/sim.js'
import { PickupKind } from '../sim/spawn.js'
import { rageOf } from '../sim/warden.js'
import { type Brush, inView } from './brush.js'
import { driven } from './draw-places.js'
import { AMBER, CORAL, VIOLET, WHITE } from './palette.js'
import type { Frame } from './sheet.js'

/** The radius at which the rocks are drawn in the sheet. */
const ROCK_RADIUS = 88
const ROCK_TINTS = { anchorage: 0xc4d4f0, shoals: 0xffe2c8, maw: 0xc0b0f0 }
const CLAWS = 6

/** Draws a body that lights up when it is hit. */
function drawTarget(brush: Brush, sim: Sim, entity: number, frame: Frame, scale = 1, tint = WHITE): void {
  const { x, y, angle } = sim.Body
  const flash = sim.Health.flash[entity]
  brush.solid.put(frame, x[entity], y[entity], angle[entity], scale, tint)
  if (flash && !brush.calm) brush.light.put(frame, x[entity], y[entity], angle[entity], scale, WHITE, flash * 0.6)
}

function drawRocks(brush: Brush, sim: Sim): void {
  const { sprites, solid } = brush
  const { x, y, angle, radius } = sim.Body
  const shapes = [sprites.rock0, sprites.rock1, sprites.rock2, sprites.rock3]
  const tint = ROCK_TINTS[sim.level.id]
  for (const rock of query(sim.world, [sim.Rock])) {
    if (!inView(brush, x[rock], y[rock], 120)) continue
    const scale = radius[rock] / ROCK_RADIUS
    drawTarget(brush, sim, rock, shapes[sim.Rock.shape[rock]], scale, tint)
    if (sim.Rock.lumen[rock]) solid.put(sprites.crystals, x[rock], y[rock], angle[rock], scale)
  }
}

function drawDrones(brush: Brush, sim: Sim): void {
  const { sprites, haze, light } = brush
  const { Drone } = sim
  const { x, y, angle, radius } = sim.Body
  const kinds = [sprites.gnat, sprites.sentry, sprites.lancer]
  for (const drone of query(sim.world, [Drone])) {
    if (!inView(brush, x[drone], y[drone], 90)) continue
    haze.put(sprites.glow, x[drone], y[drone], 0, radius[drone] / 26, CORAL, 0.55)
    drawTarget(brush, sim, drone, kinds[Drone.kind[drone]])
    // The muzzle glows just before a shot, so that it can be dodged.
    const charge = 1 - Drone.cooldown[drone] / 0.5
    if (charge <= 0 || !Drone.alert[drone]) continue
    const muzzle = radius[drone] + 14
    const [tipX, tipY] = [x[drone] + Math.cos(angle[drone]) * muzzle, y[drone] + Math.sin(angle[drone]) * muzzle]
    light.put(sprites.flare, tipX, tipY, charge, 0.6 * charge, CORAL)
  }
}

function drawJammer(brush: Brush, sim: Sim, jammer: number): void {
  const { sprites, haze, solid } = brush
  const [x, y] = [sim.Body.x[jammer], sim.Body.y[jammer]]
  if (!inView(brush, x, y, 400)) return
  const wave = (sim.time * 0.6) % 1
  haze.put(sprites.ring, x, y, 0, 0.6 + wave * 2.4, VIOLET, 0.6 * (1 - wave))
  haze.put(sprites.glow, x, y, 0, 3.6, VIOLET, 0.7)
  drawTarget(brush, sim, jammer, sprites.jammer)
  solid.put(sprites.dish, x, y, sim.time * 1.2)
}

/** Asleep, it is curled up and dark. Its cutscene opens the `eye` and the `claws`. */
function drawWarden(brush: Brush, game: Game, { entity, awake }: Warden): void {
  const { sprites, haze, solid, light } = brush
  const { sim } = game
  const [x, y] = [sim.Body.x[entity], sim.Body.y[entity]]
  if (!inView(brush, x, y, 450)) return
  const eye = driven(game, entity, 'eye', Number(awake))
  const claws = driven(game, entity, 'claws', Number(awake))
  const breath = Math.sin(sim.time * (awake ? 2.4 + rageOf(sim, entity) : 1.6))
  const tint = Math.round(150 + 105 * Math.min(1, eye)) * 0x010101
  haze.put(sprites.glow, x, y, 0, 6, CORAL, 0.15 + 0.5 * eye)
  for (let claw = 0; claw < CLAWS; claw++) {
    const hinge = sim.Body.angle[entity] + (claw * TAU) / CLAWS
    const reach = hinge + (1 - claws) * 1.55 + (0.03 + 0.08 * claws) * Math.sin(sim.time * 2 + claw * 2)
    const across = Math.cos(hinge) * 118 + Math.cos(reach) * 96
    const down = Math.sin(hinge) * 118 + Math.sin(reach) * 96
    solid.put(sprites.wardenClaw, x + across, y + down, reach, 0.95, tint)
  }
  drawTarget(brush, sim, entity, sprites.wardenBody, 1 + 0.012 * breath, tint)
  if (eye <= 0) return
  const gaze = bearingToShip(sim, entity)
  solid.put(sprites.wardenEye, x + Math.cos(gaze) * 5, y + Math.sin(gaze) * 5, 0, eye * 0.94, WHITE, 1, 1 / eye)
  light.put(sprites.glow, x, y, 0, 2.6, CORAL, eye * (0.3 + 0.1 * breath))
}

function drawShots(brush: Brush, { world, Body: { x, y, angle }, Shot }: Sim): void {
  const { sprites, light, top } = brush
  for (const shot of query(world, [Shot])) {
    if (!inView(brush, x[shot], y[shot], 40)) continue
    const fade = Shot.life[shot] * 8
    if (Shot.hostile[shot]) top.put(sprites.orb, x[shot], y[shot], 0, 1.1, WHITE, fade)
    else light.put(sprites.bolt, x[shot], y[shot], angle[shot], 1, WHITE, fade)
  }
}

function drawPickups({ sprites, solid, light }: Brush, { world, Body: { x, y }, Pickup, time }: Sim): void {
  const kinds = [sprites.shard, sprites.repair, sprites.ember]
  for (const pickup of query(world, [Pickup])) {
    const kind = Pickup.kind[pickup]
    const sway = Math.sin(time * 3 + pickup)
    solid.put(kinds[kind], x[pickup], y[pickup], sway * 0.3, 1.1 + 0.08 * sway, WHITE, Pickup.life[pickup] / 3)
    if (kind === PickupKind.ember) light.put(sprites.flare, x[pickup], y[pickup], time * 0.4, 2.4, AMBER)
  }
}

export function drawBodies(brush: Brush, game: Game): void {
  const { sim } = game
  drawRocks(brush, sim)
  if (sim.jammer !== null) drawJammer(brush, sim, sim.jammer)
  if (sim.warden) drawWarden(brush, game, sim.warden)
  drawPickups(brush, sim)
  drawDrones(brush, sim)
  drawShots(brush, sim)
}
