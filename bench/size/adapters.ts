// A Pixi game with rigs, sound, input, a loading screen and subtitles, and no portrait.
import { createCradl } from 'cradl'
import { createAudio } from 'cradl/audio'
import { loadPack } from 'cradl/content'
import { createDomInput, createOverlay } from 'cradl/dom'
import { createPixiStage } from 'cradl/pixi'
import { Application, Container } from 'pixi.js'

const app = new Application()
await app.init()
const hero = new Container()
const cradl = createCradl<Container>({ ...(await loadPack('content/content.json')), poseOf: (actor) => actor })
const view = createPixiStage(cradl, app.renderer)
const audio = createAudio(cradl)
const input = createDomInput(cradl, { element: app.canvas })
const overlay = createOverlay(cradl, app.canvas)
app.stage.addChild(hero, view.actors, view.overlay)
view.attach(hero, hero)
cradl.setLoadout('kite')
cradl.arrive('landfall', { via: 'travel' })
cradl.possess(hero)

app.ticker.add(({ deltaMS }) => {
  input.poll()
  cradl.tick(deltaMS / 1000)
  view.draw()
  audio.sync()
  overlay.sync()
})
