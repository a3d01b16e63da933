import { DEFAULT_INPUT_MAP, installCradl } from 'cradl'
import { createAudio } from 'cradl/audio'
import { loadPack } from 'cradl/content'
import { connectPage } from 'cradl/dom'
import { createPixiView } from 'cradl/pixi'
import { createGame } from './game.js'

const { app, scene, hud, world, Transform, sprites, ship, steer, draw } = await createGame()

// Any other action would get a button on a touch screen.
const { moveLeft, moveRight, moveUp, moveDown } = DEFAULT_INPUT_MAP.gameplay

const cradl = installCradl(world, {
  ...(await loadPack('content.json')),
  settings: { waitForVisuals: false },
  inputMap: { ...DEFAULT_INPUT_MAP, gameplay: { moveLeft, moveRight, moveUp, moveDown }, system: {} },
  // The intro ends by blending to the game's own ship and camera.
  poseOf: (entity) => ({ x: Transform.x[entity], y: Transform.y[entity], rotation: sprites[entity].angle }),
  cameraOf: () => ({ x: Transform.x[ship], y: Transform.y[ship], zoom: 1, roll: 0 }),
})
const view = createPixiView(cradl, app.renderer, { portrait: { width: 160, height: 160 } })
const page = connectPage(cradl, app.canvas, { extras: () => [createAudio(cradl), { sync: view.draw }] })

scene.addChild(view.actors)
hud.addChild(view.pilotPreview)
view.attachWorld(scene)
view.attach(ship, sprites[ship])

cradl.setLoadout('kite')
cradl.setPilot('noor')
cradl.arrive('landfall', { via: 'menu' })
cradl.possess(ship)
cradl.on('introEnded', () => cradl.react('happy'))

app.ticker.add(({ deltaMS }) => {
  page.update(deltaMS / 1000)
  steer(cradl.input.move, deltaMS / 1000) // Zero while the intro holds input.
  draw()
  hud.visible = cradl.screen.hud
})

// For the browser's console.
Object.assign(window, { cradl })
