import { type Stage, VIEW_HEIGHT } from '../stage/stage.js'

const RESPONSE = 5
/** Under the menu the camera closes in on the ship, and puts it this share of the screen's width from the centre. */
const SHOWROOM = { zoom: 2.8, offset: 0.1 }

/** Eases the game's camera after the ship. `aspect` is the screen's width over its height. */
export function followShip({ camera, ship, cradl }: Stage, showroom: boolean, aspect: number): void {
  const { screen, delta } = cradl
  const zoom = showroom ? SHOWROOM.zoom : 1
  const offset = showroom ? (SHOWROOM.offset * VIEW_HEIGHT * aspect) / zoom : 0
  const share = screen.loading || screen.camera ? 1 : 1 - Math.exp(-RESPONSE * delta)
  camera.x += (ship.display.x - offset - camera.x) * share
  camera.y += (ship.display.y - camera.y) * share
  camera.zoom += (zoom - camera.zoom) * share
}
