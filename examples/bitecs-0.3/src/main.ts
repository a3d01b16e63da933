// CRADL never sees the bitECS 0.3 world. Its actors are the game's entity ids, and the game draws them itself.
import { createCradl, DEFAULT_INPUT_MAP } from 'cradl'
import { loadPack } from 'cradl/content'
import { connectPage } from 'cradl/dom'
import { canvas, draw } from './draw.js'
import { chest, collectPearls, jellyfish, Position, pearls, submarine, swim, world } from './game.js'

const hud = document.getElementById('hud') as HTMLElement
const { length } = Position.x
const lids = new Float32Array(length)
const shown = { x: new Float32Array(length), y: new Float32Array(length), lid: new Float32Array(length) }
const ownCamera = () => ({ x: Position.x[submarine] + 120, y: Position.y[submarine] / 2 + 20, zoom: 1, roll: 0 })

// Any other action would get a button on a touch screen.
const { moveLeft, moveRight, moveUp, moveDown } = DEFAULT_INPUT_MAP.gameplay

const cradl = createCradl<number>({
  ...(await loadPack('content/content.json')),
  inputMap: { ...DEFAULT_INPUT_MAP, gameplay: { moveLeft, moveRight, moveUp, moveDown }, system: {} },
  poseOf: (entity) => ({ x: Position.x[entity], y: Position.y[entity] }),
  cameraOf: ownCamera,
})
const page = connectPage(cradl, canvas)

cradl.bind(submarine, 'Submarine')
cradl.bind(chest, 'Chest')
cradl.on('valueKept', ({ property, value }) => {
  if (property === 'lid') lids[chest] = Number(value)
})
cradl.play('dive')
// One file moves every jellyfish, each from where it stands and at its own pace.
for (const [index, entity] of jellyfish(world).entries()) {
  cradl.play('drift', { bindings: { Jellyfish: entity }, from: index, rate: 0.8 + index / 10 })
}

let last: number | undefined
requestAnimationFrame(function frame(now) {
  requestAnimationFrame(frame)
  const seconds = Math.min(0.1, (now - (last ?? now)) / 1000)
  last = now
  swim(cradl.input.move, seconds)
  if (collectPearls()) cradl.play('treasure')

  page.update(seconds)

  // Draw a copy of the components, with the sequences' values laid over it.
  for (const [property, own] of [
    ['x', Position.x],
    ['y', Position.y],
    ['lid', lids],
  ] as const) {
    shown[property].set(own)
    cradl.copyOverrides(property, shown[property])
  }
  draw(shown, cradl.screen.camera ?? ownCamera(), cradl.time)
  hud.hidden = !cradl.screen.hud
  hud.textContent = `Arrows or drag · pearls left: ${pearls(world).length} · chest ${lids[chest] > 0 ? 'open' : 'shut'}`
})

// For the browser's console.
Object.assign(window, { cradl, Position, shown })
