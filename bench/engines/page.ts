import { createLoader } from 'cradl/content'
import { cradlPlugin } from 'cradl/phaser'
import { createThreeCradl } from 'cradl/three'
import { Object3D, PerspectiveCamera, Scene } from 'three'

const OBJECTS = 1000
const FRAMES = 200
const NAMES = Array.from({ length: OBJECTS }, (_, index) => `Thing${index}`)

function packOf(properties) {
  const keys = [
    { time: 0, value: 0.25 },
    { time: 600, value: 0.75 },
  ]
  const tracks = NAMES.flatMap((binding) => properties.map((property) => ({ binding, property, keys })))
  const readText = () => JSON.stringify({ version: 1, duration: 600, tracks })
  const content = { version: 1, levels: {}, cutscenes: { all: { sequence: 'all.json', holds: [] } } }
  return { content, loader: createLoader({ baseUrl: 'http://localhost/', readText }) }
}

/** Each gives its install, a frame with all of the adapter's work and none of the engine's, and what an object showed. */
async function phaser() {
  const plugin = cradlPlugin(packOf(['x', 'y', 'rotation', 'alpha']))
  const game = new Phaser.Game({
    type: Phaser.CANVAS,
    banner: false,
    plugins: { scene: [plugin] },
    scene: { create() {} },
  })
  await new Promise((resolve) => game.events.once('poststep', resolve))
  game.loop.stop()
  const [scene] = game.scene.scenes
  const images = NAMES.map((name) => scene.add.image(0.5, 0.5, '__DEFAULT').setName(name))
  function frame(look) {
    game.events.emit('poststep', 0, 16)
    game.events.emit('prerender')
    scene.events.emit('prerender')
    look?.(images[0].x)
    scene.events.emit('render')
    game.events.emit('postrender')
  }
  return { cradl: scene.cradl, frame }
}

function three() {
  const scene = new Scene().add(...NAMES.map((name) => Object.assign(new Object3D(), { name })))
  const renderer = { domElement: document.body.appendChild(document.createElement('canvas')) }
  const cradl = createThreeCradl({
    renderer,
    scene,
    camera: new PerspectiveCamera(),
    ...packOf(['x', 'y', 'z', 'scale']),
  })
  function frame(look) {
    cradl.update(0.016)
    scene.onBeforeRender()
    look?.(scene.children[0].position.x)
    scene.onAfterRender()
  }
  return { cradl, frame }
}

export async function measure(engine) {
  const { cradl, frame } = await (engine === 'three' ? three() : phaser())
  const playback = cradl.play('all')
  while (playback.phase !== 'playing' && !playback.outcome)
    frame(await new Promise((resolve) => setTimeout(resolve, 20)))
  for (let count = 0; count < 2000; count++) frame()
  frame((x) => {
    if (!(x > 0.25 && x < 0.4)) throw new Error(`The sequence is not being shown: x is ${x}.`)
  })
  const started = performance.now()
  for (let count = 0; count < FRAMES; count++) frame()
  const microseconds = ((performance.now() - started) / FRAMES) * 1000
  // Few frames, straight after a collection, so that none can run in between and hide their garbage.
  gc()
  frame()
  const before = performance.memory.usedJSHeapSize
  for (let count = 0; count < 10; count++) frame()
  return { objects: OBJECTS, microseconds, bytes: Math.round((performance.memory.usedJSHeapSize - before) / 10) }
}
