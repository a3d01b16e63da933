import { readdirSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { parsePack } from 'cradl/content'
import { createScriptedLoader, type LoadScripts, watchInvariants } from 'cradl/testing'
import { createGame, type Game } from '../../src/apps/game/flow/game.js'
import { installForGame } from '../../src/apps/game/flow/install.js'
import { tickGame } from '../../src/apps/game/flow/tick.js'
import { arrive, respawn } from '../../src/apps/game/flow/travel.js'
import { openSaves } from '../../src/apps/game/save/saves.js'
import type { SaveStorage } from '../../src/apps/game/save/slot.js'
import type { LevelId } from '../../src/apps/game/sim/levels.js'
import { poseOf } from '../../src/apps/game/sim/sim.js'
import { keysFor } from './autopilot.js'

export const folder = fileURLToPath(new URL('../../public/content', import.meta.url))
export const read = (path: string) => readFileSync(`${folder}/${path}`, 'utf8')
export const content = parsePack(read('content.json'), 'content.json')

/** The level's place of that kind, or its portal to that level. */
export const placeOf = ({ sim }: Game, name: string) =>
  sim.level.places.find((place) => name === (place.kind === 'portal' ? place.to : place.kind))

export function memoryStorage(items: Record<string, string> = {}) {
  return {
    items,
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, text: string) => void Object.assign(items, { [key]: text }),
    removeItem: (key: string) => void delete items[key],
  }
}

interface Options {
  /** Makes every load fail. */
  broken?: boolean
  /** How the loads of some files go. */
  loads?: LoadScripts
  storage?: () => SaveStorage
  hz?: number
}

/** The whole game on its real pack, at the title, with CRADL's invariants checked on every tick. */
export function launch({ broken, loads: scripts = {}, storage = memoryStorage, hz = 30 }: Options = {}) {
  const files = readdirSync(folder, { recursive: true }).map((file) => `${file}`.replaceAll('\\', '/'))
  const loads = broken ? Object.fromEntries(files.map((file) => [file, { result: 'fail' }])) : scripts
  const loader = createScriptedLoader({ files: read, loads })
  const cradl = installForGame({ content, loader, poseOf: (entity) => poseOf(game.sim, entity) })
  const invariants = watchInvariants(cradl)
  const game: Game = createGame(cradl)
  const saves = openSaves(game, storage)
  const endings: string[] = []
  cradl.on('introEnded', ({ outcome }) => endings.push(`${cradl.player.level} ${outcome}`))
  cradl.on('cutsceneEnded', ({ id, outcome }) => /warden|ending/.test(id) && endings.push(`${id} ${outcome}`))
  let held: string[] = []

  function run(seconds = 1 / hz) {
    for (let tick = 0; tick < Math.round(seconds * hz); tick++) {
      tickGame(game, 1 / hz)
      if (cradl.preview.wantsCapture) cradl.acknowledgeCapture(cradl.preview.revision)
      loader.advance(1 / hz)
      saves.sync()
      invariants.check()
    }
  }
  function until(done: () => unknown, limit = 30, act = () => run()) {
    const deadline = cradl.time + limit
    while (!done()) {
      if (cradl.time > deadline) throw new Error(`Still waiting for ${done} with ${JSON.stringify(game.progress)}`)
      act()
    }
  }
  function hold(...keys: string[]) {
    for (const key of held) if (!keys.includes(key)) cradl.setControl(`key:${key}`, 0)
    for (const key of keys) cradl.setControl(`key:${key}`, 1)
    held = keys
  }
  /** Goes on with the conversation in the foreground, if there is one. */
  function readOn(choice = 0) {
    if (cradl.dialogue?.choices.length) cradl.choose(choice)
    else cradl.advance()
  }
  const flying = () => cradl.input.context === 'gameplay' && cradl.screen.fade === 0
  return {
    ...{
      game,
      cradl,
      sim: game.sim,
      progress: game.progress,
      saves,
      loader,
      endings,
      run,
      until,
      hold,
      flying,
      readOn,
    },
    /** The sounding loops whose files start with the prefix. */
    audible: (prefix: string) =>
      cradl.ambience.flatMap(({ sound, heard }) => (heard && sound.match(`${prefix}-\\w+`)) || []),
    press(key: string) {
      hold(key)
      run()
      hold()
      run()
    },
    enter(level: LevelId) {
      arrive(game, level, 'direct')
      run()
      until(flying)
    },
    teleport({ x, y }: { x: number; y: number }) {
      game.sim.Body.x[game.sim.ship.entity] = x
      game.sim.Body.y[game.sim.ship.entity] = y
    },
    autoplay(done: () => unknown, limit: number) {
      until(done, limit, () => {
        readOn()
        if (game.menus[0] === 'wrecked') respawn(game)
        hold(...keysFor(game))
        run(0.2)
      })
    },
  }
}
