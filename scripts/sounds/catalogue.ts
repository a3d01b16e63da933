import * as ambience from './pieces/ambience.js'
import * as effects from './pieces/effects.js'
import * as music from './pieces/music.js'
import * as starter from './pieces/starter.js'
import * as stingers from './pieces/stingers.js'
import type { Stereo } from './synth/signal.js'

export interface Piece {
  readonly name: string
  /** From the checkout's root. */
  readonly folder: string
  /** An effect is levelled by its loudest 400 ms, and the others by their loudness overall. */
  readonly kind: 'music' | 'ambience' | 'stinger' | 'effect'
  /** In LUFS. */
  readonly loudness: number
  readonly make: () => Stereo
}

export const loops = ({ kind }: Piece): boolean => kind === 'music' || kind === 'ambience'

const GAME = 'public/content/sounds'
const STARTER = 'src/apps/cli/starter/sounds'

function group(kind: Piece['kind'], loudness: number, makers: Record<string, () => Stereo>, folder = GAME): Piece[] {
  return Object.entries(makers).map(([name, make]) => ({ name, folder, kind, loudness, make }))
}

/** The levels are the game's mix: every file is meant to play at a gain of 1. */
export const CATALOGUE: readonly Piece[] = [
  ...group('music', -21, {
    'music-anchorage': music.anchorage,
    'music-shoals': music.shoals,
    'music-maw': music.maw,
    'music-boss': music.boss,
  }),
  ...group('ambience', -32, {
    'bed-anchorage': ambience.bedAnchorage,
    'bed-shoals': ambience.bedShoals,
    'bed-maw': ambience.bedMaw,
  }),
  ...group('ambience', -26, {
    'hum-station': ambience.humStation,
    'hum-portal': ambience.humPortal,
    'hum-jammer': ambience.humJammer,
  }),
  ...group('stinger', -19, {
    'intro-anchorage': stingers.introAnchorage,
    'intro-shoals': stingers.introShoals,
    'cutscene-boss': stingers.cutsceneBoss,
    ending: stingers.ending,
  }),
  ...group('effect', -16, { 'explosion-big': effects.explosionBig }),
  ...group('effect', -20, {
    hurt: effects.hurt,
    explosion: effects.explosion,
    'level-up': effects.levelUp,
    portal: effects.portal,
    flyby: effects.flyby,
  }),
  ...group('effect', -23, { pickup: effects.pickup, handoff: effects.handoff, alarm: effects.alarm }),
  // These repeat many times a second, so they sit under the music.
  ...group('effect', -27, {
    laser: effects.laser,
    'enemy-shot': effects.enemyShot,
    hit: effects.hit,
    mine: effects.mine,
    'ui-select': effects.uiSelect,
  }),
  ...group('effect', -33, { 'ui-move': effects.uiMove }),
  ...group('stinger', -19, { arrival: starter.arrival }, STARTER),
  ...group('ambience', -26, { space: starter.space, beacon: starter.beacon }, STARTER),
  ...group('ambience', -26, { wind: starter.wind }, 'examples/three-host/public/content'),
]
