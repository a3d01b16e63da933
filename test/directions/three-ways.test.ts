import { describe, expect, it } from 'vitest'
import { GAMES, newWorld, sourceOf } from './three-ways/games.js'

const plain = ({ actors, level, bag }) => ({
  level,
  bag: [...bag],
  actors: Object.fromEntries(
    Object.entries(actors).map(([name, { x, y, facing }]) => [name, { x: +x.toFixed(3), y: +y.toFixed(3), facing }]),
  ),
})

/** Plays the scene through, with a skip or a reload before one of its ticks. */
async function play(boot, choice, disturbance, at) {
  let world = newWorld()
  let game = boot(world)
  for (let tick = 0; tick < 200; tick++) {
    if (tick === at && disturbance === 'skip') game.skip()
    if (tick === at && disturbance === 'reload') {
      const saved = game.quit()
      world = plain(world)
      game = boot(world, saved)
    }
    await game.tick(choice)
    if (game.isOver()) return { ticks: tick + 1, outcome: plain(world) }
  }
  return { outcome: 'The player is stranded.' }
}

async function ticksThatGoWrong(boot, choice, disturbance) {
  const { ticks, outcome } = await play(boot, choice)
  const wrong = []
  for (let at = 0; at < ticks; at++) {
    const other = await play(boot, choice, disturbance, at)
    if (JSON.stringify(other.outcome) !== JSON.stringify(outcome)) wrong.push(at)
  }
  return wrong
}

describe('one scene, written three ways', () => {
  it('is no longer in ink or as a script than with tweens', () => {
    const [ink, script, tweens] = ['scene.ink', 'script.ts', 'tweens.ts'].map((file) => sourceOf(file).trim())
    for (const ours of [ink, script]) {
      expect(ours.split('\n').length).toBeLessThanOrEqual(tweens.split('\n').length)
      expect(ours.length).toBeLessThanOrEqual(tweens.length)
    }
  })

  it.each(Object.keys(GAMES))('does the same when it is watched: %s', async (way) => {
    const actors = { Player: { x: 0, y: 0, facing: 0 }, Mom: { x: 24, y: 0, facing: 180 } }
    expect([(await play(GAMES[way], 0)).outcome, (await play(GAMES[way], 1)).outcome]).toEqual([
      { level: 'road', bag: ['potion'], actors: { ...actors, Gate: { x: 300, y: 368 } } },
      { level: 'road', bag: [], actors: { ...actors, Gate: { x: 300, y: 400 } } },
    ])
  })

  describe.each(['ink', 'script'])('as %s', (way) => {
    it.each(['skip', 'reload'])('has one outcome after a %s at any tick, on either branch', async (disturbance) => {
      for (const choice of [0, 1]) expect(await ticksThatGoWrong(GAMES[way], choice, disturbance)).toEqual([])
    })
  })

  it.each(['tweens, played again', 'tweens, left out'])('as %s, survives a skip but no reload', async (way) => {
    expect(await ticksThatGoWrong(GAMES[way], 0, 'skip')).toEqual([])
    expect(await ticksThatGoWrong(GAMES[way], 0, 'reload')).not.toEqual([])
  })
})
