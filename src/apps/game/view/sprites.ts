import { loadSheet, type Sheet } from './sheet.js'

const NAMES = [
  ...['stationRing', 'stationHub', 'lantern', 'truss', 'wing', 'pad', 'keeperSign', 'hangarSign', 'wreck'],
  ...['portalRing', 'swirl', 'rock0', 'rock1', 'rock2', 'rock3', 'crystals', 'pod'],
  ...['gnat', 'sentry', 'lancer', 'jammer', 'dish', 'wardenClaw', 'wardenBody', 'wardenEye'],
  ...['bolt', 'orb', 'shard', 'repair', 'ember', 'arrow', 'bracket', 'dash'],
  ...['glow', 'ring', 'spark', 'puff', 'chip', 'flare', 'beam', 'flame'],
] as const

export type SpriteName = (typeof NAMES)[number]
export type Sprites = Sheet<SpriteName>

export function loadSprites(): Promise<Sprites> {
  return loadSheet('art/sprites.svg', NAMES)
}
