import * as bitecs from 'bitecs'
import { installCradl } from 'cradl'
import { createLoader } from 'cradl/content'
import { createPixiView, createRigDisplay, type PixiViewOptions } from 'cradl/pixi'
import { createPortrait } from 'cradl/portrait'
import * as pixi from 'pixi.js'
import { repaintChangedImages } from '../../../src/adapters/host/repaint-images.js'
import { compareSheet } from './compare-sheet.js'
import { createObjectHost } from './object-host.js'
import { content, files, walker } from './pack.js'
import { Picture } from './picture.js'

interface HostOptions {
  view?: PixiViewOptions
  resolution?: number
  preference?: 'webgl' | 'canvas'
  widget?: boolean
  level?: string
  loadout?: string | null
  pilot?: string | null
}

const SIZE = 256

function box(tint: number, width: number, height: number, x = 0, y = 0) {
  const sprite = new pixi.Sprite({ texture: pixi.Texture.WHITE, tint, anchor: 0.5, width, height })
  return new pixi.Container({ children: [sprite], x, y })
}

/** A host's own kind of rig: a coloured card that logs what it is told. */
function createCard(role: string, log: string[]) {
  const display = role === 'pilot' ? box(0xffffff, 60, 200, 0, 30) : box(0x004080, 400, 400)
  return {
    display,
    ...(role === 'cockpit' && { light: 0xff8000, camera: { size: 128 } }),
    react: ({ type }: { type: string }) => log.push(type),
    advance: () => log.push('advance'),
    dispose() {
      log.push('dispose')
      display.destroy({ children: true })
    },
  }
}

/** A small game, 512 × 256, with the portrait over its left half. Tests step it themselves. */
async function createHost(options: HostOptions = {}) {
  const { resolution = 1, preference = 'webgl', level = 'void', loadout = 'kestrel', pilot = 'mara' } = options
  const renderer = await pixi.autoDetectRenderer({ width: SIZE * 2, height: SIZE, resolution, preference })
  if (renderer.name !== preference) throw new Error(`Pixi fell back to ${renderer.name}`)
  document.body.append(renderer.canvas)

  const cardLog: string[] = []
  const loader = createLoader({
    baseUrl: '/test/browser/pixi/fixtures/',
    readText: (path) => JSON.stringify(files[path]),
    cacheBytes: 0,
    rigKinds: { '.card': async (_url, role) => createCard(role, cardLog) },
  })
  const ecs = bitecs.createWorld()
  const pawn = bitecs.addEntity(ecs)
  const position = { x: 480, y: 128 }
  const cradl = installCradl(ecs, {
    content,
    loader,
    poseOf: (entity) => (entity === pawn ? position : undefined),
    settings: { minLoadingSeconds: 0, loadTimeoutSeconds: 1e6 },
  })
  const problems: string[] = []
  cradl.on('problem', ({ message }) => problems.push(message))

  const view = createPixiView(cradl, renderer, options.view)
  const world = new pixi.Container({ children: [box(0x202020, 4000, 4000), view.actors] })
  const hud = new pixi.Container({ children: options.widget === false ? [] : [view.pilotPreview] })
  const stage = new pixi.Container({ children: [world, view.overlay, hud] })
  cradl.setLoadout(loadout)
  cradl.setPilot(pilot)
  cradl.arrive(level, { via: 'menu' })
  cradl.possess(pawn)
  cradl.markVisualsApplied(pawn)

  function step(seconds = 1 / 60) {
    cradl.tick(seconds)
    view.draw()
  }

  function run(seconds: number) {
    for (let tick = 0; tick < Math.round(seconds * 20); tick++) step(0.05)
  }

  /** Waits for loads without letting game time pass, so that the pictures do not depend on the machine's speed. */
  async function loaded() {
    const pending = () => {
      const { cockpit, pilot } = cradl.previewScene
      return [cockpit, pilot].some(({ load }) => load?.status === 'pending') || cradl.playback?.pose === null
    }
    for (step(0); pending(); step(0)) await new Promise((resolve) => setTimeout(resolve))
    step(0)
  }

  /** Loads, then runs until the entrance is over. */
  async function settle() {
    await loaded()
    run(1)
  }

  function read(width: number) {
    renderer.render(stage)
    return Picture.of(renderer.canvas as HTMLCanvasElement, 0, 0, width * resolution, SIZE * resolution)
  }

  const pictures = { portrait: () => read(SIZE), screen: () => read(SIZE * 2) }
  const scene = { renderer, stage, world, hud, ecs, pawn, position }
  return { cradl, view, loader, problems, cardLog, step, run, loaded, settle, ...scene, ...pictures }
}

const exposed = {
  createHost,
  createObjectHost,
  compareSheet,
  repaintChangedImages,
  createPortrait,
  Picture,
  walker,
  box,
  pixi,
  bitecs,
  createPixiView,
  createRigDisplay,
}
Object.assign(window, { tools: exposed })

declare global {
  const tools: typeof exposed
}
