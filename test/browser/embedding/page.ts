import { addEntity, createWorld, getAllEntities } from 'bitecs'
import { installCradl } from 'cradl'
import { createAudio } from 'cradl/audio'
import { loadPack } from 'cradl/content'
import { createDomInput, createOverlay } from 'cradl/dom'
import { createInspector } from 'cradl/inspector'
import { createPixiView } from 'cradl/pixi'
import { Howler } from 'howler'
import { autoDetectRenderer, Container } from 'pixi.js'

const PACK = '/src/apps/cli/starter/content.json'

/** Keeps the set of things that one method has made and another has not yet ended. */
function track(prototype, begin, end, subject) {
  const live = new Set()
  for (const [method, update] of [
    [begin, 'add'],
    [end, 'delete'],
  ]) {
    const original = prototype[method]
    prototype[method] = function (...args) {
      const result = original.apply(this, args)
      live[update](subject(this, result ?? args[0], live))
      return result
    }
  }
  return live
}

const textures = track(WebGL2RenderingContext.prototype, 'createTexture', 'deleteTexture', (_, texture) => texture)
const sounds = track(AudioBufferSourceNode.prototype, 'start', 'stop', (node, _, live) => {
  node.addEventListener('ended', () => live.delete(node))
  return node
})

const renderer = await autoDetectRenderer({ width: 256, height: 128, preference: 'webgl' })
document.body.append(renderer.canvas)
const stage = new Container()
const world = createWorld()
const ships = [addEntity(world), addEntity(world)]
const sharedPack = await loadPack(PACK)
const players = []
const problems = []

async function join(seat, via, sharesLoader) {
  const pack = sharesLoader ? sharedPack : await loadPack(PACK)
  const cradl = installCradl(world, { ...pack, settings: { minLoadingSeconds: 0, loadTimeoutSeconds: 1e6 } })
  createInspector(cradl, { open: false })
  const view = createPixiView(cradl, renderer, { portrait: { width: 128, height: 128 } })
  const audio = createAudio(cradl)
  const input = createDomInput(cradl, { element: renderer.canvas, keyboard: seat === 0 && window })
  const overlay = createOverlay(cradl, renderer.canvas)
  view.pilotPreview.x = seat * 128
  view.attach(ships[seat], new Container())
  stage.addChild(view.actors, view.pilotPreview)
  cradl.on('problem', ({ message }) => problems.push(message))
  cradl.setLoadout('kite')
  cradl.setPilot('noor')
  cradl.arrive('landfall', { via })
  cradl.possess(ships[seat])
  cradl.markVisualsApplied(ships[seat])

  const meter = audio.master.connect(new AnalyserNode(audio.master.context))
  function step() {
    input.poll()
    cradl.tick(0.05)
    view.draw()
    audio.sync()
    overlay.sync()
    const samples = new Float32Array(meter.fftSize)
    meter.getFloatTimeDomainData(samples)
    return {
      phase: cradl.playback?.phase ?? null,
      input: cradl.input.context,
      portrait: cradl.preview.ready && cradl.previewScene.pilot.rig !== null,
      images: view.stats.images > 0,
      audible: Math.max(...samples) > 0.001,
    }
  }
  players[seat] = { cradl, step }
}

function step() {
  const states = players.map((player) => (player.cradl.disposed ? null : player.step()))
  renderer.render(stage)
  return states
}

function census() {
  renderer.render(stage)
  return {
    entities: getAllEntities(world).length,
    containers: stage.children.length,
    textures: textures.size,
    sounds: sounds.size,
    howls: Howler._howls.length,
    elements: document.querySelectorAll('*').length,
    styleSheets: document.adoptedStyleSheets.length,
  }
}

Object.assign(window, { host: { join, step, census, players, problems } })
