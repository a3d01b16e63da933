import { createAudio } from 'cradl/audio'
import { loadPack } from 'cradl/content'
import { createDialogueBox, createDomInput, createOverlay } from 'cradl/dom'
import { createPixiView } from 'cradl/pixi'
import { createPortrait } from 'cradl/portrait'
import { handOver, run } from './apps/game/app.js'
import { createGame, type Game } from './apps/game/flow/game.js'
import { installForGame } from './apps/game/flow/install.js'
import { checkLevels, launchDirectly } from './apps/game/flow/launch.js'
import { openSaves } from './apps/game/save/saves.js'
import { poseOf } from './apps/game/sim/sim.js'
import { loadFonts } from './apps/game/ui/fonts.js'
import { mountUi } from './apps/game/ui/mount.js'
import { showFailure, showGame } from './apps/game/ui/page.js'
import { createCanvas } from './apps/game/view/renderer.js'
import { createScene, type Scene } from './apps/game/view/scene.js'
import { loadSprites } from './apps/game/view/sprites.js'

async function main(element: HTMLElement, query: URLSearchParams): Promise<void> {
  const [pack, canvas, sprites] = await Promise.all([
    loadPack('content/content.json'),
    createCanvas(element),
    loadSprites(),
    loadFonts(),
  ])
  const cradl = installForGame({
    ...pack,
    poseOf: (entity) => poseOf(game.sim, entity),
    cameraOf: () => scene.camera(),
  })
  if (query.has('inspect')) (await import('cradl/inspector')).createInspector(cradl, { open: true })
  const view = createPixiView(cradl, canvas.renderer, { portrait: { maxFps: 30 } })
  const audio = createAudio(cradl)
  const game: Game = createGame(cradl)
  checkLevels(game)
  const saves = openSaves(game, () => localStorage)
  const scene: Scene = createScene(game, canvas.renderer, view, sprites)
  const input = createDomInput(cradl, { element: canvas.renderer.canvas, toWorld: scene.toWorld })
  const overlay = createOverlay(cradl, element)
  const dialogue = createDialogueBox(cradl, element, { portrait: createPortrait(cradl) })
  const ui = mountUi(element, { game, saves, input, audio, view, overlay, media: pack.loader.media })
  const app = { game, canvas, view, scene, audio, input, overlay, dialogue, ui, saves }

  if (import.meta.env.DEV) (await import('cradl/editor')).attachEditor(cradl, view)

  await scene.ready
  const level = query.get('level')
  if (level !== null) launchDirectly(game, level)
  addEventListener('pagehide', saves.flush)
  showGame()
  if (query.has('manual')) handOver(app)
  else await run(app)
}

main(document.getElementById('game') as HTMLElement, new URLSearchParams(location.search)).catch(showFailure)
