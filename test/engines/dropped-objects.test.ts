import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { createCradl, scripts } from 'cradl'
import { createThreeCradl } from 'cradl/three'
import { Object3D, PerspectiveCamera, Scene } from 'three'
import { describe, expect, it } from 'vitest'
import { Container, headlessView } from './pixi-support.ts'

setFlagsFromString('--expose-gc')
const gc = runInNewContext('gc')

async function collect() {
  // A weak reference holds for the rest of the task that made or read it.
  await new Promise((resolve) => setTimeout(resolve))
  gc()
}

const GAMES = {
  'any renderer'() {
    const cradl = createCradl({ poseOf: ({ position }) => position }).use(scripts)
    cradl.on('valueKept', ({ binding, property, value }, playback) => {
      playback.actorOf(binding).position[property] = value
    })
    return { cradl, step: cradl.tick, make: (x) => ({ position: { x, y: 0, z: 0 } }) }
  },
  Pixi() {
    const cradl = createCradl({ poseOf: ({ position }) => position }).use(scripts)
    const view = headlessView(cradl)
    cradl.on('valueKept', ({ binding, property, value }, playback) => {
      playback.actorOf(binding).position[property] = value
    })
    function make(x) {
      const container = new Container({ x })
      view.attach(container, container)
      return container
    }
    return { cradl, step: (seconds) => cradl.tick(seconds) ?? view.frame(view.draw), make }
  },
  'three.js'() {
    const renderer = { domElement: { clientWidth: 200, clientHeight: 100 } }
    const cradl = createThreeCradl({ renderer, scene: new Scene(), camera: new PerspectiveCamera() }).use(scripts)
    return { cradl, step: cradl.update, make: (x) => new Object3D().translateX(x) }
  },
}

describe.each(Object.keys(GAMES))('under %s, an object that the game drops', (name) => {
  function start() {
    const { cradl, step, make } = GAMES[name]()
    const problems = []
    cradl.on('problem', ({ message }) => problems.push(message))
    const run = () => {
      for (let frame = 0; frame < 20; frame++) step(0.1)
    }
    const drop = (x, give) => {
      const object = make(x)
      give(object)
      return new WeakRef(object)
    }
    cradl.define('push', (scene) => scene.walk('Crate', { x: 9, y: 0 }, { speed: 20 }))
    cradl.define('fetch', (scene) => scene.walk('Player', 'Crate', { speed: 20 }))
    return { cradl, make, run, drop, problems }
  }

  it('is freed without forget, and its name stays as a mark', async () => {
    const { cradl, make, run, drop, problems } = start()
    const crate = drop(5, (object) => cradl.bind(object, 'Crate'))
    await collect()
    run()
    await collect()
    expect(crate.deref()).toBeUndefined()

    const hero = make(0)
    cradl.possess(hero)
    cradl.play('fetch')
    run()
    expect([hero.position.x, problems]).toEqual([5, []])
  })

  it('is marked where a scene last left it', async () => {
    const { cradl, make, run, drop } = start()
    const crate = drop(5, (object) => cradl.bind(object, 'Crate'))
    cradl.play('push')
    run()
    await collect()
    expect(crate.deref()).toBeUndefined()

    const hero = make(0)
    cradl.possess(hero)
    cradl.play('fetch')
    run()
    expect(hero.position.x).toBe(9)
  })

  it('lives on while it is the player, or was given to a scene', async () => {
    const { cradl, run, drop } = start()
    const hero = drop(0, (object) => cradl.possess(object))
    const crate = drop(3, (Crate) => cradl.play('fetch', { bindings: { Crate } }).pause())
    run()
    await collect()
    expect([hero.deref()?.position.x, crate.deref()?.position.x]).toEqual([0, 3])
  })
})

it('never hands the game an override of what it has dropped', async () => {
  const { cradl, make } = GAMES['any renderer']()
  cradl.bind(make(5), 'Crate')
  cradl.tick(0.1)
  await collect()
  cradl.define('push', (scene) => scene.walk('Crate', { x: 9, y: 0 }, { speed: 1 }))
  const playback = cradl.play('push')
  for (let frame = 0; frame < 5; frame++) cradl.tick(0.1)
  expect([playback.phase, cradl.overrides]).toEqual(['playing', []])
})
