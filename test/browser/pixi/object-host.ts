import { createCradl } from 'cradl'
import { createLoader } from 'cradl/content'
import { createPixiStage, type PixiStage } from 'cradl/pixi'
import { autoDetectRenderer, Container } from 'pixi.js'
import { content, files } from './pack.js'
import { Picture } from './picture.js'

/** A game with no ECS and no portrait, 256 × 128, whose actors are its containers. Tests step it themselves. */
export async function createObjectHost() {
  const renderer = await autoDetectRenderer({ width: 256, height: 128, preference: 'webgl' })
  document.body.append(renderer.canvas)
  const loader = createLoader({
    baseUrl: '/test/browser/pixi/fixtures/',
    readText: (path) => JSON.stringify(files[path]),
  })
  const cradl = createCradl<Container>({
    content,
    loader,
    poseOf: ({ x, y }) => ({ x, y }),
    cameraOf: () => view.hostCamera(),
    settings: { minLoadingSeconds: 0, loadTimeoutSeconds: 1e6 },
  })
  const problems: string[] = []
  cradl.on('problem', ({ message }) => problems.push(message))
  const view: PixiStage<Container> = createPixiStage(cradl, renderer)
  const world = new Container({ children: [view.actors] })
  const stage = new Container({ children: [world, view.overlay] })
  view.attachWorld(world)

  function step(seconds: number) {
    cradl.tick(seconds)
    view.draw()
  }

  /** Waits for every playback to load, without letting game time pass. */
  async function loaded() {
    const waiting = () => cradl.playbacks.some(({ phase }) => phase !== 'playing')
    for (step(0); waiting(); step(0)) await new Promise((resolve) => setTimeout(resolve))
  }

  function screen() {
    renderer.render(stage)
    return Picture.of(renderer.canvas as HTMLCanvasElement, 0, 0, 256, 128)
  }

  return { cradl, view, loader, renderer, world, problems, step, loaded, screen }
}
