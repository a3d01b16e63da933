import { installCradl } from 'cradl'
import { createAudio } from 'cradl/audio'
import { loadPack } from 'cradl/content'
import { createDomInput, createOverlay } from 'cradl/dom'
import { createPixiView } from 'cradl/pixi'
import { createGame } from './game.js'

const { app, scene, hud, world, Transform, sprites, ship, steer, draw } = await createGame()

const cradl = installCradl(world, {
  ...(await loadPack('starter/content.json')),
  poseOf: (entity) => ({ x: Transform.x[entity], y: Transform.y[entity] }),
})
const view = createPixiView(cradl, app.renderer, { portrait: { width: 160, height: 160 } })
const audio = createAudio(cradl)
const input = createDomInput(cradl, { element: app.canvas })
const overlay = createOverlay(cradl, app.canvas) // Loading screen, subtitles and skip prompt.

scene.addChild(view.actors)
app.stage.addChild(view.overlay, hud) // The fade goes over the world and under the HUD.
hud.addChild(view.pilotPreview)
view.attachWorld(scene)
view.attach(ship, sprites[ship])

cradl.setLoadout('kite')
cradl.setPilot('noor')
cradl.arrive('landfall', { via: 'menu' })
cradl.possess(ship)
cradl.markVisualsApplied(ship)

app.ticker.add(({ deltaMS }) => {
  input.poll()
  cradl.tick(deltaMS / 1000)
  steer(cradl.input.move, deltaMS / 1000) // Zero while the intro holds input.
  draw()
  hud.visible = cradl.screen.hud
  view.draw()
  audio.sync()
  overlay.sync()
})

cradl.on('problem', ({ message }) => console.error(message))
