import { parsePack } from 'cradl/content'
import { createTestGame } from 'cradl/testing'
import { fileOf } from './support.js'

/** A user's own test, written against the harness. */
export default function testGame() {
  const files = fileOf('starter')
  const game = createTestGame({ content: parsePack(files('content.json')), files, hz: 10 })
  game.cradl.setLoadout('kite')
  game.spawnPawn()
  game.cradl.arrive('landfall', { via: 'menu' })
  game.runUntil((line) => line.intro === 'playing')
  game.do({ do: 'die' }, { do: 'hideHud', reason: 'map' }, { do: 'throw', in: 'listener', for: 'introEnded' })
  game.run(1)
  game.cradl.skip()
  game.checkPromise()
  return [game.trace, game.eventsOf('introEnded'), game.loader.held]
}
