import { type Cradl, Tags } from 'cradl'
import { isJammed } from '../sim/enemies.js'
import type { Game } from './game.js'

export const JAMMED = 'Pilot.Preview.Block.Jammed'
const BOSS_MUSIC = 'sounds/music-boss.mp3'

/** Each rule lets go by itself, so no arrival may do it behind its back. */
const lasting = { outlastsTravel: true }

interface Rule {
  readonly name: string
  applies(game: Game): boolean
  take(cradl: Cradl, game: Game): void
  release(cradl: Cradl, game: Game): void
}

/** All that the game holds in CRADL, each under its own reason. They overlap freely. */
const RULES: readonly Rule[] = [
  {
    name: 'menu',
    applies: (game) => game.menus.length > 0,
    take: (cradl) => cradl.beginCinematic('Menu', lasting),
    release: (cradl) => cradl.endCinematic('Menu'),
  },
  {
    name: 'title',
    applies: (game) => game.menus[0] === 'title',
    take: (cradl) => cradl.hideHud('Title', lasting),
    release: (cradl) => cradl.showHud('Title'),
  },
  {
    name: 'pause',
    applies: (game) => game.menus.includes('pause'),
    take: (cradl) => cradl.pause('Menu'),
    release: (cradl) => cradl.resume('Menu'),
  },
  {
    name: 'transition',
    applies: (game) => game.transition !== null,
    take(cradl) {
      cradl.beginCinematic('Transition', lasting)
      cradl.holdFade('Transition', lasting)
    },
    release(cradl) {
      cradl.endCinematic('Transition')
      cradl.releaseFade('Transition')
    },
  },
  {
    name: 'dialogue',
    applies: (game) => game.menus.includes('dialogue'),
    take: (cradl) => cradl.suppressAmbience(Tags.Music, 'Dialogue', lasting),
    release: (cradl) => cradl.releaseAmbience('Dialogue'),
  },
  {
    name: 'jammed',
    applies: (game) => isJammed(game.sim),
    take(cradl) {
      cradl.blockFeed(JAMMED, lasting)
      cradl.suppressAmbience(Tags.Music, 'Jammed', lasting)
    },
    release(cradl) {
      cradl.unblockFeed(JAMMED)
      cradl.releaseAmbience('Jammed')
    },
  },
  {
    name: 'jammerHum',
    applies: (game) => game.sim.jammer !== null,
    take(cradl, { sim: { level } }) {
      const at = level.jammer && { ...level.jammer, radius: level.jammer.radius * 1.6 }
      cradl.addAmbience({ id: 'jammer', category: 'Ambience.Machine', sound: 'sounds/hum-jammer.mp3', at })
    },
    release: (cradl) => cradl.removeAmbience('jammer'),
  },
  {
    name: 'bossMusic',
    applies: (game) => game.sim.warden?.awake === true,
    take: (cradl) => cradl.playMusic(BOSS_MUSIC),
    release: (cradl, game) => cradl.playMusic(cradl.content.levels[game.sim.level.id].music ?? null),
  },
  {
    name: 'combat',
    applies: ({ sim: { ship } }) => ship.inCombat > 0 && ship.hull > 0,
    take: (cradl) => cradl.reportStatus(Tags.InCombat, true),
    release: (cradl) => cradl.reportStatus(Tags.InCombat, false),
  },
  {
    name: 'dead',
    applies: (game) => game.sim.ship.hull <= 0,
    take: (cradl) => cradl.setAlive(false),
    release: (cradl) => cradl.setAlive(true),
  },
]

export function applyHolds(game: Game): void {
  for (const rule of RULES) {
    const applies = rule.applies(game)
    if (applies === game.held.has(rule.name)) continue
    if (applies) {
      game.held.add(rule.name)
      rule.take(game.cradl, game)
    } else {
      game.held.delete(rule.name)
      rule.release(game.cradl, game)
    }
  }
}
