import { addEntity, createWorld } from 'bitecs'
import { type Cradl, installCradl } from 'cradl'
import { loadPack } from 'cradl/content'
import { createPixiView } from 'cradl/pixi'
import { autoDetectRenderer, Container, type Renderer } from 'pixi.js'
import type { Take } from './takes.js'

export const PACK = '/content/content.json'
/** A speaker, who is seated as a pilot for her picture. */
export const KEEPER = 'keeper'
const AS_PILOT = { name: 'Odile', icon: '', slot: 'Modifier.Pilot', visuals: 'pilots/odile.json' }
const LONGEST_TICK = 0.1
const PATIENCE_MS = 60_000
/** Longer than any entrance. */
const SETTLE_SECONDS = 2.6

export interface Scene {
  readonly pilot: string | null
  readonly loadout: string | null
  /** The portrait's side, in pixels. */
  readonly size: number
  /** The ship's speed to the right from the start of the take, in units a second. Default: at rest. */
  readonly speed?: number
}

let sharedRenderer: Promise<Renderer> | undefined
/** Kept until the next has loaded, so that the sheets they share are rasterised once. */
let lastInstall: Cradl | undefined

/** Plays a take in a fresh install and reads the portrait back at each of the rising `times`, free of the wall clock. */
export async function shoot(scene: Scene, act: Take['act'], times: number[]): Promise<ImageData[]> {
  const { pilot, loadout, size, speed = 0 } = scene
  const ship = { x: 0, y: 0 }
  sharedRenderer ??= autoDetectRenderer({ preference: 'webgl' })
  const renderer = await sharedRenderer
  renderer.resize(size, size)
  const { content, loader } = await loadPack(PACK)
  const cradl = installCradl(createWorld(), {
    content: { ...content, levels: { studio: {} }, pilots: { ...content.pilots, [KEEPER]: AS_PILOT } },
    loader,
    poseOf: () => ship,
    settings: { minLoadingSeconds: 0, minPlaceholderSeconds: 0, maxTickSeconds: LONGEST_TICK },
  })
  const problems: string[] = []
  cradl.on('problem', ({ message }) => problems.push(message))
  const view = createPixiView(cradl, renderer, { portrait: { width: size, height: size, maxFps: Infinity } })
  const stage = new Container({ children: [view.createPilotPreview({ offline: null })] })
  cradl.setLoadout(loadout)
  cradl.setPilot(pilot)
  cradl.arrive('studio', { via: 'menu' })
  cradl.possess(addEntity(cradl.world))
  for (const deadline = Date.now() + PATIENCE_MS; !cradl.preview.ready; ) {
    if (Date.now() > deadline) throw new Error(`the portrait of ${pilot} in ${loadout} never became ready`)
    cradl.tick(0)
    view.draw()
    await new Promise((resolve) => setTimeout(resolve))
  }
  lastInstall?.dispose()
  lastInstall = cradl

  if (act) run(cradl, SETTLE_SECONDS)
  act?.(cradl)
  cradl.tick(0)
  view.draw()
  const frames = times.map((time, index) => {
    ship.x = speed * time
    run(cradl, time - (times[index - 1] ?? 0))
    view.draw()
    renderer.render(stage)
    return readBack(renderer)
  })
  if (problems.length > 0) throw new Error(problems.join('\n'))
  return frames
}

function run(cradl: Cradl, seconds: number): void {
  const ticks = Math.ceil(seconds / LONGEST_TICK)
  for (let tick = 0; tick < ticks; tick++) cradl.tick(seconds / ticks)
}

function readBack({ canvas, width, height }: Renderer): ImageData {
  const brush = createBrush(width, height)
  brush.drawImage(canvas as HTMLCanvasElement, 0, 0)
  return brush.getImageData(0, 0, width, height)
}

export function createBrush(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  const brush = canvas.getContext('2d', { willReadFrequently: true })
  if (!brush) throw new Error('the browser gave no 2D context')
  return brush
}
