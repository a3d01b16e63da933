import { type HoldRequest, Tags } from 'cradl'
import { isJammed } from '../sim/enemies.js'
import type { Game } from './game.js'

export const JAMMED = 'Pilot.Preview.Block.Jammed'
const BOSS_MUSIC = 'sounds/music-boss.mp3'

interface Rule {
  applies(game: Game): boolean
  /** Returns what gives it back. */
  take(game: Game): () => void
}

/** Each rule lets go by itself, so no arrival may do it behind its back. */
function holding(request: HoldRequest): Rule['take'] {
  return ({ cradl }) => cradl.hold({ ...request, outlastsTravel: true }).release
}

/** All that the game holds in CRADL, each under its own reason. They overlap freely. */
const RULES = Object.entries<Rule>({
  menu: { applies: (game) => game.menus.length > 0, take: holding({ input: true, reason: 'Menu' }) },
  title: { applies: (game) => game.menus[0] === 'title', take: holding({ hud: true, reason: 'Title' }) },
  transition: {
    applies: (game) => game.transition !== null,
    take: holding({ input: true, fade: true, reason: 'Transition' }),
  },
  jammed: {
    applies: (game) => isJammed(game.sim),
    take: holding({ feed: true, ambience: [Tags.Music], reason: JAMMED }),
  },
  pause: {
    applies: (game) => game.menus.includes('pause'),
    take({ cradl }) {
      const paused = [...cradl.playbacks]
      for (const playback of paused) playback.pause('Menu')
      return () => {
        for (const playback of paused) playback.resume('Menu')
      }
    },
  },
  jammerHum: {
    applies: (game) => game.sim.jammer !== null,
    take({ cradl, sim: { level } }) {
      const at = level.jammer && { ...level.jammer, radius: level.jammer.radius * 1.6 }
      cradl.addAmbience({ id: 'jammer', category: 'Ambience.Machine', sound: 'sounds/hum-jammer.mp3', at })
      return () => cradl.removeAmbience('jammer')
    },
  },
  bossMusic: {
    applies: (game) => game.sim.warden?.awake === true,
    take({ cradl, sim }) {
      cradl.playMusic(BOSS_MUSIC)
      return () => cradl.playMusic(cradl.content.levels[sim.level.id].music ?? null)
    },
  },
  combat: {
    applies: ({ sim: { ship } }) => ship.inCombat > 0 && ship.hull > 0,
    take({ cradl }) {
      cradl.reportStatus(Tags.InCombat, true)
      return () => cradl.reportStatus(Tags.InCombat, false)
    },
  },
  dead: {
    applies: (game) => game.sim.ship.hull <= 0,
    take({ cradl }) {
      cradl.setAlive(false)
      return () => cradl.setAlive(true)
    },
  },
})

export function applyHolds(game: Game): void {
  const { held } = game
  for (const [name, rule] of RULES) {
    if (rule.applies(game) === held.has(name)) continue
    held.get(name)?.()
    if (!held.delete(name)) held.set(name, rule.take(game))
  }
}
