import type { Game } from '../flow/game.js'
import { isLanternLit } from '../flow/stage.js'
import type { LevelId, Place } from '../sim/levels.js'
import { length, type Point, TAU } from '../sim/maths.js'
import { isOpen } from '../sim/progress.js'
import { type Brush, inView } from './brush.js'
import { AMBER, CORAL, TEAL, VIOLET, WHITE } from './palette.js'

const PORTAL_TINTS: Record<LevelId, number> = { anchorage: TEAL, shoals: AMBER, maw: VIOLET }

/** A number that a cutscene is driving on the entity, or else the game's own. */
export function driven(game: Game, entity: number, property: string, own: number): number {
  const value = game.cradl.overrideOf(entity)?.get(property)
  return typeof value === 'number' ? value : own
}

function drawStation(brush: Brush, game: Game, station: number): void {
  const { sprites, haze, solid, light } = brush
  const { Body, time, level } = game.sim
  const [x, y] = [Body.x[station], Body.y[station]]
  const lit = driven(game, station, 'light', Number(isLanternLit(game) || game.menus[0] === 'title'))
  for (const side of [0, Math.PI]) {
    const sweep = time * 0.25 + side
    light.put(sprites.beam, x + Math.cos(sweep) * 640, y + Math.sin(sweep) * 640, sweep, 5, AMBER, lit * 0.6)
  }
  if (!inView(brush, x, y, 700)) return
  haze.put(sprites.glow, x, y, 0, 8, AMBER, lit * 0.5)
  for (const angle of [-2.5, -0.64]) {
    solid.put(sprites.truss, x + Math.cos(angle) * 200, y + Math.sin(angle) * 200, angle, 0.9, 0xb0b4d0)
    solid.put(sprites.wing, x + Math.cos(angle) * 490, y + Math.sin(angle) * 490, angle)
  }
  for (const pad of level.places.filter((place) => place.kind !== 'portal')) {
    solid.put(sprites.truss, (x + pad.x) / 2, (y + pad.y) / 2, Math.atan2(pad.y - y, pad.x - x), 1.1)
  }
  solid.put(sprites.stationRing, x, y, time * 0.04)
  solid.put(sprites.stationHub, x, y)
  solid.put(sprites.lantern, x, y, 0, 1, WHITE, lit)
  light.put(sprites.glow, x, y, 0, 3.2, AMBER, lit * 0.3)
  light.put(sprites.flare, x, y, 0, 3 + 0.2 * Math.sin(time * 1.5), 0xffd9a0, lit * 0.55, 1.6)
}

function drawPortal({ sprites, haze, solid }: Brush, { x, y }: Point, tint: number | null, time: number): void {
  solid.put(sprites.portalRing, x, y, tint === null ? 0.5 : time * 0.15, 1, tint === null ? 0x9090a8 : WHITE)
  haze.put(sprites.ring, x, y, 0, 0.92, tint ?? CORAL, 0.6)
  if (tint === null) return
  haze.put(sprites.glow, x, y, 0, 4.5, tint, 0.55)
  haze.put(sprites.swirl, x, y, -time * 1.1, 1, tint, 0.9)
  haze.put(sprites.swirl, x, y, -time * 1.9, 0.6, WHITE, 0.45)
}

function drawPlace(brush: Brush, game: Game, place: Place): void {
  const { sprites, solid, light } = brush
  const { time, progress } = game.sim
  const { x, y } = place
  if (place.kind === 'portal') {
    drawPortal(brush, place, isOpen(progress, place.to) ? PORTAL_TINTS[place.to] : null, time)
    return
  }
  const tint = place.kind === 'hangar' ? TEAL : AMBER
  if (place.kind === 'wreck') solid.put(sprites.wreck, x, y, 0.3 + 0.05 * Math.sin(time * 0.3))
  else {
    solid.put(sprites.pad, x, y)
    const sign = place.kind === 'keeper' ? sprites.keeperSign : sprites.hangarSign
    if (!game.menus.includes('hangar')) light.put(sign, x, y, 0, 1.1, tint, 0.85)
  }
  const pulse = (time * 0.5) % 1
  if (!game.menus.length) light.put(sprites.ring, x, y, 0, 0.5 + pulse * 0.7, tint, 0.35 * Math.sin(pulse * Math.PI))
}

/** A dashed circle, of which only what is in view is drawn. */
function drawBoundary(brush: Brush, centre: Point, radius: number, turn: number, tint: number): void {
  const { view, sprites, haze } = brush
  const offRim = Math.abs(length(view.x - centre.x, view.y - centre.y) - radius)
  if (offRim > length(view.halfWidth, view.halfHeight)) return
  const dashes = Math.round(radius / 11)
  for (let dash = 0; dash < dashes; dash++) {
    const angle = turn + (dash * TAU) / dashes
    const [x, y] = [centre.x + Math.cos(angle) * radius, centre.y + Math.sin(angle) * radius]
    if (inView(brush, x, y, 20)) haze.put(sprites.dash, x, y, angle + TAU / 4, 0.25, tint, 0.6, 8)
  }
}

export function drawPlaces(brush: Brush, game: Game): void {
  const { level, station, jammer, time } = game.sim
  if (!game.cradl.playback) drawBoundary(brush, { x: 0, y: 0 }, level.radius, 0, 0x4b5680)
  if (jammer !== null && level.jammer) drawBoundary(brush, level.jammer, level.jammer.radius, time * 0.03, VIOLET)
  if (station !== null) drawStation(brush, game, station)
  for (const place of level.places) if (inView(brush, place.x, place.y, 300)) drawPlace(brush, game, place)
}
