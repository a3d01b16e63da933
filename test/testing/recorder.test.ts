import { addEntity, createWorld, removeEntity } from 'bitecs'
import { installCradl } from 'cradl'
import { createLoader } from 'cradl/content'
import { createTestGame, record, runScenario, traceLine } from 'cradl/testing'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { content, files, stories } from '../../scripts/explore/stage.js'
import { anyMove, anySettings, newFuzzGame, perform } from '../support/random-host.js'

const replay = (recording) =>
  runScenario('bug.json', (path) => (path === 'bug.json' ? recording.text() : files(path)), { stories })

describe('a recording', () => {
  it('of any run replays to the same trace', () => {
    const property = fc.property(
      anySettings,
      fc.array(anyMove, { minLength: 30, maxLength: 120, size: 'max' }),
      (settings, moves) => {
        let recording = null
        const game = newFuzzGame(settings, ({ cradl }) => {
          recording = record(cradl)
        })
        // An observer's throw is replayed as a problem on its tick, but not at its place among that tick's events.
        // A recording ends with its install, and is of facts: what a callback calls comes later than a step would.
        const recordable = (move) =>
          move.in !== 'observer' && !['reload', 'callFrom', 'emptyWorld', 'resetWorld'].includes(move.do)
        for (const move of moves.filter(recordable)) perform(game, move)
        expect(replay(recording)).toEqual(game.trace)
      },
    )
    fc.assert(property, { seed: 3, numRuns: 60 })
  })

  it("has the text of a loader's Error", () => {
    const loader = { sequence: () => ({ status: 'failed', error: new Error('the disk is full'), release() {} }) }
    const cradl = installCradl(createWorld(), { content, loader })
    const recording = record(cradl)
    cradl.play('ambush')
    cradl.tick(0.1)
    const lived = traceLine(cradl, 0)
    expect(lived.events).toContainEqual(expect.objectContaining({ cause: expect.stringContaining('disk is full') }))
    expect(replay(recording)).toEqual([lived])
  })

  it('of a real host, whose loads are promises and whose listeners act and throw, replays too', async () => {
    const world = createWorld()
    const loader = createLoader({ baseUrl: 'http://127.0.0.1/', readText: async (path) => files(path) })
    const cradl = installCradl(world, { content, loader, settings: { minLoadingSeconds: 0.1 } })
    const recording = record(cradl)
    const ship = addEntity(world)
    cradl.on('cue', ({ name }) => {
      if (name === 'granted') throw new Error('no such reward')
    })
    cradl.on('introEnded', () => cradl.player.level === 'dock' && cradl.arrive('belt', { via: 'travel' }))
    cradl.setLoadout('dart')
    cradl.arrive('dock', { via: 'menu' })
    cradl.possess(ship)
    cradl.markVisualsApplied(ship)

    const trace = []
    for (let tick = 0, t = 0; tick < 120; tick++) {
      const seconds = 0.02 + (tick % 5) * 0.017
      if (tick === 110) removeEntity(world, ship)
      cradl.tick(seconds)
      cradl.acknowledgeCapture(cradl.preview.revision)
      trace.push(traceLine(cradl, t))
      t += seconds
      await new Promise(setImmediate)
    }
    expect(trace.flatMap((line) => line.events).filter((event) => event.outcome === 'completed')).toHaveLength(2)
    expect(replay(recording)).toEqual(trace)
    expect(recording.scenario().steps.filter((step) => step.do === 'acknowledgeCapture').length).toBeLessThan(5)
  })

  it('ends when stopped, and must begin with the install', () => {
    let recording = null
    const game = newFuzzGame({}, ({ cradl }) => {
      recording = record(cradl, { content: '../pack.json' })
    })
    game.tick(0.05)
    recording.stop()
    game.tick()
    expect(recording.scenario()).toMatchObject({ version: 1, content: '../pack.json', ticks: [0.05] })
    expect(() => record(game.cradl)).toThrow('straight after installCradl')
  })
})

describe("an action of the game's own feature", () => {
  const bell = {
    name: 'bell',
    actions: { ring: (core, times) => Object.assign(core.player, { level: `rung ${times}` }) },
  }

  it('is recorded without the objects that it was given, and replays where that feature is in use', () => {
    const cradl = installCradl(createWorld(), {})
    const recording = record(cradl)
    const tower = new (class Tower {
      self = this
    })()
    cradl.use(bell).ring(3, tower)
    cradl.tick(0.1)
    expect(cradl.events).toEqual([])

    const [step] = recording.scenario().steps
    expect(step).toEqual({ tick: 0, do: 'call', action: 'ring', args: [3, null] })
    const game = createTestGame({ content: { version: 1, levels: {} }, features: [bell] })
    game.do(step)
    expect(game.cradl.player.level).toBe('rung 3')
    expect(runScenario('a.json', (path) => (path === 'a.json' ? recording.text() : '{ "version": 1 }'))).toHaveLength(1)
  })
})
