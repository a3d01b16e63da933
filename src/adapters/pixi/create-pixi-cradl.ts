import { type Application, type Container, UPDATE_PRIORITY } from 'pixi.js'
import type { CradlCore } from '../../cradl.js'
import { createCradl } from '../../create.js'
import { connectPage, type Page } from '../host/connect-page.js'
import { type EngineOptions, installOptions } from '../host/engine-options.js'
import { onKeptValue } from '../host/kept-values.js'
import { keepValue, poseOfContainer } from './container-values.js'
import type { PixiStageOptions } from './options.js'
import { createPixiStage, type PixiStage } from './stage.js'

export interface PixiCradlOptions extends EngineOptions<Container> {
  /** Its canvas must be in the page. */
  readonly app: Application
  /** The child of `app.stage` that the game moves as its camera, or the stage itself. */
  readonly world: Container
  readonly view?: PixiStageOptions
}

/** An install whose actors are containers. It ticks on the application's ticker, after the game's own listeners. */
export interface PixiCradl extends CradlCore<Container> {
  readonly view: PixiStage<Container>
  readonly page: Page
}

export function createPixiCradl(options: PixiCradlOptions): PixiCradl {
  const { app, world } = options
  if (!app?.renderer || !world)
    throw new TypeError('createPixiCradl needs an `app` that has been initialised, and its `world`.')
  const attached = new WeakSet<Container>()
  const cradl = createCradl<Container>({
    ...installOptions(options),
    poseOf: poseOfContainer,
    cameraOf: () => view.hostCamera(),
    findActor: (name) => attach(world.getChildByLabel(name, true) ?? undefined),
  })
  const view: PixiStage<Container> = createPixiStage(cradl, app.renderer, options.view)
  // On the stage itself a camera would move the fade too, so there the page draws it.
  const inPage = !world.parent
  const page = connectPage(cradl, app.canvas, {
    ...options,
    overlay: { fade: inPage, letterbox: inPage, ...options.overlay },
  })
  const { bind, possess, play } = cradl

  function attach(container: Container | undefined): Container | undefined {
    if (!container || attached.has(container)) return container
    attached.add(container)
    view.attach(container, container)
    cradl.watch(container, () => attached.delete(container))
    return container.once('destroyed', () => cradl.disposed || cradl.forget(container))
  }

  function update({ deltaMS }: { readonly deltaMS: number }): void {
    page.update(deltaMS / 1000)
    view.draw()
  }

  world.addChild(view.actors)
  world.parent?.addChildAt(view.overlay, world.parent.getChildIndex(world) + 1)
  view.attachWorld(world)
  onKeptValue(cradl, keepValue)
  app.ticker.add(update, undefined, UPDATE_PRIORITY.LOW + 1)
  cradl.onDispose(() => app.ticker?.remove(update))
  const attaching: Pick<PixiCradl, 'bind' | 'possess' | 'play'> = {
    bind(container, name) {
      bind(container, name)
      attach(container)
    },
    possess(container) {
      possess(container)
      attach(container)
    },
    play(id, playOptions) {
      const playback = play(id, playOptions)
      for (const container of Object.values(playOptions?.bindings ?? {})) attach(container)
      return playback
    },
  }
  return Object.assign(cradl, attaching, { view, page })
}
