// A three.js game that takes only the level flow and the ambience: no Pixi, no Howler, no rigs.
import { addEntity, createWorld } from 'bitecs'
import { installCradl } from 'cradl'
import { loadPack } from 'cradl/content'
import { createDomInput, createOverlay } from 'cradl/dom'
import { AudioListener, MathUtils, PerspectiveCamera, WebGLRenderer } from 'three'
import { mirrorAmbience } from './ambience.js'
import { gateMesh, roverMesh, scene } from './scene.js'

const renderer = new WebGLRenderer({ antialias: true })
renderer.setSize(innerWidth, innerHeight)
document.body.prepend(renderer.domElement)
const camera = new PerspectiveCamera(55, innerWidth / innerHeight)
const hud = document.getElementById('hud') as HTMLElement

const world = createWorld()
const [rover, gate, eye] = [addEntity(world), addEntity(world), addEntity(world)]
let gateLift = 0

const { content, loader } = await loadPack('content/content.json')
const cradl = installCradl(world, { content, loader, settings: { minLoadingSeconds: 1 } })
const input = createDomInput(cradl, { element: renderer.domElement })
const overlay = createOverlay(cradl, document.body)
const syncAmbience = mirrorAmbience(cradl, new AudioListener(), loader.media.url)

// A sequence can key any property of any bound entity. What the names mean is up to the host.
cradl.bind(gate, 'Gate')
cradl.bind(eye, 'Eye')
const keyed = (entity: number, property: string, own: number): number =>
  Number(cradl.overrideOf(entity)?.get(property) ?? own)

// The gate's track is marked `keep`, so the gate ends up open whether the intro is watched or skipped.
cradl.on('valueKept', ({ binding, value }) => {
  if (binding === 'Gate') gateLift = Number(value)
})
cradl.on('problem', ({ message }) => console.error(message))

cradl.arrive('dunes', { via: 'menu' })
cradl.possess(rover)
cradl.markVisualsApplied(rover)

let last: number | undefined
renderer.setAnimationLoop((now) => {
  input.poll()
  cradl.tick((now - (last ?? now)) / 1000)
  last = now

  const { position } = roverMesh
  position.x += cradl.input.move.x * 6 * cradl.delta
  position.z += cradl.input.move.y * 6 * cradl.delta
  gateMesh.position.y = keyed(gate, 'lift', gateLift)
  camera.position.setFromCylindricalCoords(8, MathUtils.degToRad(keyed(eye, 'orbit', 0)), keyed(eye, 'height', 3))
  camera.position.add(position)
  camera.lookAt(position.x, 1.5, position.z)

  renderer.domElement.style.opacity = String(1 - cradl.screen.fade)
  hud.hidden = !cradl.screen.hud
  hud.textContent = `Drive with W A S D · ${position.x.toFixed(1)} m east · gate ${gateLift > 0 ? 'open' : 'shut'}`
  overlay.sync()
  syncAmbience()
  renderer.render(scene, camera)
})
