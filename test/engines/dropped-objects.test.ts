import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { createCradl, scripts } from 'cradl'
import { createLoader } from 'cradl/content'
import { createThreeCradl } from 'cradl/three'
import { Object3D, PerspectiveCamera, Scene } from 'three'
import { describe, expect, it, vi } from 'vitest'
import { Container, headlessView, Sprite } from './pixi-support.ts'

setFlagsFromString('--expose-gc')
const gc = runInNewContext('gc')

/** A weak reference holds for the rest of the task that made or read it, and a freed object is told of in a later one. */
async function collect() {
  await new Promise((resolve) => setTimeout(resolve))
  gc()
  await new Promise((resolve) => setTimeout(resolve))
}

function ownRenderer(isInGame, more) {
  const cradl = createCradl({ poseOf: ({ position }) => position, isInGame, ...more }).use(scripts)
  cradl.on('valueKept', ({ binding, property, value }, playback) => {
    playback.actorOf(binding).position[property] = value
  })
  return cradl
}

const GAMES = {
  'any renderer'() {
    const all = new Set()
    const cradl = ownRenderer((object) => all.has(object))
    const make = () => ({ position: { x: 0, y: 0, z: 0 } })
    return { cradl, step: cradl.tick, make, add: (object) => all.add(object), remove: (object) => all.delete(object) }
  },
  Pixi(options) {
    const stage = new Container()
    const cradl = ownRenderer(({ parent }) => parent === stage, options)
    const view = headlessView(cradl)
    function make(clips) {
      const sprite = new Sprite()
      view.attach(sprite, sprite, clips)
      return sprite
    }
    const step = (seconds) => cradl.tick(seconds) ?? view.frame(view.draw)
    return { cradl, step, make, add: (sprite) => stage.addChild(sprite), remove: (sprite) => sprite.removeFromParent() }
  },
  'three.js'() {
    const scene = new Scene()
    const cradl = createThreeCradl({ scene, camera: new PerspectiveCamera() }).use(scripts)
    const add = (object) => scene.add(new Object3D().add(object))
    return { cradl, step: cradl.update, make: () => new Object3D(), add, remove: ({ parent }) => scene.remove(parent) }
  },
}

function start(name, options) {
  const game = GAMES[name](options)
  const { cradl, step, make } = game
  const problems = []
  cradl.on('problem', ({ message }) => problems.push(message))
  const hero = make()
  cradl.possess(hero)
  cradl.define('fetch', (scene) => scene.walk('Player', 'Crate', { speed: 20 }))
  function run() {
    for (let frame = 0; frame < 20; frame++) step(0.1)
  }
  /** Binds a crate, takes it through the steps, and keeps no hold of it. */
  function crate(x, steps, clips) {
    const object = make(clips)
    cradl.bind(object, 'Crate')
    for (const next of steps) {
      next(object)
      run()
    }
    object.position.x = x
    return new WeakRef(object)
  }
  function fetch() {
    cradl.play('fetch')
    run()
    return hero.position.x
  }
  return { ...game, problems, run, crate, fetch }
}

describe.each(Object.keys(GAMES))('under %s, a bound object', (name) => {
  it('is freed once it has left the game, with all that was known of it', async () => {
    const { cradl, add, remove, crate } = start(name)
    const dropped = crate(5, [add, remove])
    const onGone = vi.fn()
    cradl.watch(dropped.deref(), onGone)
    await collect()
    expect([dropped.deref(), cradl.bound, onGone.mock.calls.length]).toEqual([undefined, [], 1])
  })

  describe.each([
    ['before', async () => {}],
    ['after', collect],
  ])('%s the collector has run', (_when, settle) => {
    it('is missing when it has left', async () => {
      const { add, remove, crate, fetch, problems } = start(name)
      crate(5, [add, remove])
      await settle()
      expect([fetch(), problems]).toEqual([0, [expect.stringContaining('no entity is bound as "Crate"')]])
    })

    it('gives way to a new one of its name', async () => {
      const { add, remove, crate, fetch, problems } = start(name)
      crate(5, [add, remove])
      crate(7, [add])
      await settle()
      expect([fetch(), problems]).toEqual([7, []])
    })

    it.each([
      ['is found when it has been put back', ({ add, remove }) => [add, remove, add]],
      ['stays as a mark if it was never in the game', () => [() => {}]],
    ])('%s', async (_title, stepsOf) => {
      const game = start(name)
      game.crate(5, stepsOf(game))
      await settle()
      expect([game.fetch(), game.problems]).toEqual([5, []])
    })
  })

  it('lives on while it is the player, or was given to a scene', async () => {
    const { cradl, add, remove, run, crate } = start(name)
    const hero = crate(1, [add, cradl.possess, remove])
    const given = crate(3, [add, (Crate) => cradl.play('fetch', { bindings: { Crate } }).pause(), remove])
    run()
    await collect()
    expect([hero.deref()?.position.x, given.deref()?.position.x]).toEqual([1, 3])
  })
})

const LIFT = { version: 1, duration: 20, tracks: [{ binding: 'Crate', property: 'y', keys: [{ time: 0, value: 4 }] }] }

it('drives an object that comes back in the middle of a scene', async () => {
  const content = { version: 1, levels: {}, cutscenes: { lift: { sequence: 'lift.json' } } }
  const loader = createLoader({ readText: () => JSON.stringify(LIFT) })
  const { cradl, make, add, remove, run } = start('Pixi', { content, loader })
  const crate = make()
  add(crate)
  cradl.bind(crate, 'Crate')
  remove(crate)
  const playback = cradl.play('lift')
  await vi.waitFor(() => expect(run() ?? playback.phase).toBe('playing'))
  expect(cradl.overrides).toEqual([])
  add(crate)
  run()
  expect(cradl.overrideOf(crate).get('y')).toBe(4)
})

it('releases the sheet of a Pixi sprite that was dropped', async () => {
  const release = vi.fn()
  const loader = { ...createLoader({ readText: () => '' }), rig: () => ({ release }) }
  const { add, remove, crate } = start('Pixi', { loader })
  const dropped = crate(5, [add, remove], 'crate.sheet.json')
  expect(release).not.toHaveBeenCalled()
  await collect()
  expect([dropped.deref(), release.mock.calls.length]).toEqual([undefined, 1])
})

it('tells once of an isInGame that throws, and keeps the object as a mark', () => {
  const cradl = ownRenderer(() => JSON.parse(''))
  const problems = []
  cradl.on('problem', ({ message }) => problems.push(message))
  cradl.bind({}, 'Crate')
  for (let frame = 0; frame < 3; frame++) cradl.tick(0.1)
  expect([problems, cradl.bound.length]).toEqual([[expect.stringContaining('isInGame threw')], 1])
})
