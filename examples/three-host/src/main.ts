// A three.js game with an intro, a cutscene, a directed conversation and a Theatre.js loop. It installs neither Pixi nor Howler.
import { ambience, DEFAULT_INPUT_MAP, scripts } from 'cradl'
import { loadPack } from 'cradl/content'
import { createDialogueBox } from 'cradl/dom'
import { createThreeCradl } from 'cradl/three'
import { AudioListener, PerspectiveCamera, WebGLRenderer } from 'three'
import { mirrorAmbience } from './ambience.js'
import { welcome } from './keeper.js'
import { loadRobot } from './robot.js'
import { cells, gate, scene } from './scene.js'

const hud = document.getElementById('hud') as HTMLElement
const renderer = new WebGLRenderer({ antialias: true })
const camera = new PerspectiveCamera(50)
const { model: robot, animations, steer } = await loadRobot()
const keeper = await loadRobot()
keeper.model.position.set(1, 0, -12)
keeper.model.scale.setScalar(0.8)
renderer.shadowMap.enabled = true
document.body.prepend(renderer.domElement)
scene.add(robot, keeper.model)

function resize(): void {
  renderer.setSize(innerWidth, innerHeight)
  // Every shot is framed for 4:3 or wider. An upright screen shows more above and below, and no less at the sides.
  const framed = Math.min(innerHeight, innerWidth * 0.75)
  camera.setViewOffset(innerWidth, framed, 0, (framed - innerHeight) / 2, innerWidth, innerHeight)
}
resize()
addEventListener('resize', resize)

// This game reads its controls from CRADL too. Any other action would get a button on a touch screen.
const { moveLeft, moveRight, moveUp, moveDown } = DEFAULT_INPUT_MAP.gameplay

const pack = await loadPack('content/content.json')
const cradl = createThreeCradl({
  ...pack,
  renderer,
  scene,
  camera,
  inputMap: { ...DEFAULT_INPUT_MAP, gameplay: { moveLeft, moveRight, moveUp, moveDown }, system: {} },
  extras: (core, element) => [
    mirrorAmbience(core.use(ambience), new AudioListener(), pack.loader.media.url),
    createDialogueBox(core.use(scripts), element),
  ],
}).use(scripts)
cradl.define('welcome', welcome, { exit: { blend: 0.8 } })
cradl.arrive('dunes', { via: 'menu' })
cradl.possess(robot)
cradl.bind(robot, 'Robot', { clips: animations })
cradl.bind(keeper.model, 'Keeper', { clips: keeper.animations })
cradl.play('outpost') // Imported from Theatre.js. It finds the balloon and the lamp by their names.

function collectCells(): void {
  for (const cell of cells) {
    cell.rotation.y += 2 * cradl.delta
    if (!cell.visible || cell.position.distanceTo(robot.position) > 1.1) continue
    cell.visible = false
    if (!cells.some(({ visible }) => visible)) for (const id of ['gate', 'welcome']) cradl.play(id)
  }
}

let last: number | undefined
renderer.setAnimationLoop((now) => {
  const seconds = Math.min(0.1, (now - (last ?? now)) / 1000)
  last = now
  steer(cradl.input.move, seconds)
  keeper.steer({ x: 0, y: 0 }, seconds)
  const { position } = robot
  // The gate's track is marked `keep`, so it ends up open whether its scene is watched or skipped.
  const open = gate.position.y > 0
  if (!open || Math.abs(position.x) > 1.5)
    position.z = position.z > -8 ? Math.max(position.z, -7) : Math.min(position.z, -9)
  position.clampLength(0, 14)
  collectCells()
  camera.position.set(position.x, 3.6, position.z + 7.5)
  camera.lookAt(position.x, 1.7, position.z)

  cradl.update(seconds)

  hud.hidden = !cradl.screen.hud || cradl.screen.loading
  hud.textContent = `Arrows or drag · cells ${cells.filter(({ visible }) => !visible).length} of 3 · gate ${open ? 'open' : 'shut'}`
  renderer.render(scene, camera)
})

// For the browser's console.
Object.assign(window, { cradl, robot, camera })
