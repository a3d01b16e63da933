import { type Application, type Container, UPDATE_PRIORITY } from 'pixi.js'
import type { CradlCore } from '../../cradl.js'
import { createCradl } from '../../create.js'
import { connectEngine, type Page } from '../host/connect-page.js'
import { type EngineOptions, installOptions } from '../host/engine-options.js'
import { actorNamed, findByPath, isWithin } from '../host/find-child.js'
import type { TroupeOptions } from '../host/troupe.js'
import type { ClipSource } from './clips.js'
import type { PixiStageOptions } from './options.js'
import { buildStage, type PixiStage } from './stage.js'

export interface PixiCradlOptions extends EngineOptions<Container>, TroupeOptions {
  /** Its canvas must be in the page. */
  readonly app: Application
  /** The child of `app.stage` that the game moves as its camera, or the stage itself. */
  readonly world: Container
  readonly view?: PixiStageOptions
}

/** An instance whose actors are containers. It ticks on the application's ticker, after the game's own listeners. */
export interface PixiCradl extends CradlCore<Container> {
  readonly view: PixiStage<Container>
  readonly page: Page
  /** Names a container for scenes. One whose `label` is the binding needs no call, unless it has `clips` to give. */
  bind(container: Container, name: string, options?: { readonly clips?: ClipSource }): void
  /** Makes it the player, with its `clips` for directions that walk `Player`. */
  possess(container: Container, options?: { readonly clips?: ClipSource }): void
}

export function createPixiCradl(options: PixiCradlOptions): PixiCradl {
  const { app, world } = options
  if (!app?.renderer || !world)
    throw new TypeError('createPixiCradl needs an `app` that has been initialised, and its `world`.')
  const facts = {
    poseOf: (container: Container) => driver.poseOf(container),
    cameraOf: () => view.hostCamera(),
    findActor: (path: string) =>
      findByPath(
        path,
        (name) => actorNamed(cradl, name),
        (name, within = world) => within.getChildByLabel(name, true) ?? undefined,
      ),
    isInGame: (container: Container) => isWithin(container, app.stage),
    clipSeconds: (container: Container, clip: string) => driver.clipSeconds(container, clip),
  }
  const cradl: CradlCore<Container> = createCradl<Container>({ ...installOptions(options), ...facts })
  const { view, driver } = buildStage(cradl, app.renderer, options.view ?? {}, options, {
    onUnattached: attach,
    parentOf: ({ parent }) => parent,
  })
  // On the stage itself a camera would move the fade too, so there the page draws it.
  const inPage = !world.parent
  const overlay = { fade: inPage, letterbox: inPage, ...options.overlay }
  const page = connectEngine(cradl, app.canvas, { project: view.project, ...options, overlay }, view.draw)
  const { bind, possess } = cradl

  function forget(container: Container): void {
    if (!cradl.disposed) cradl.forget(container)
  }

  /** Every actor is its own container, however the install came to know of it. */
  function attach(container: Container, clips?: ClipSource): void {
    if (container.destroyed) return
    view.attach(container, container, clips)
    container.off('destroyed', forget).once('destroyed', forget)
  }

  // Around the application's own render, so that what it does first, such as culling, sees the scene too.
  const steps = new Map([
    [UPDATE_PRIORITY.LOW + 1, update],
    [UPDATE_PRIORITY.LOW + 0.5, () => driver.apply()],
    [UPDATE_PRIORITY.LOW - 0.5, () => driver.reset()],
  ])

  function update({ deltaMS }: { readonly deltaMS: number }): void {
    driver.reset()
    page.update(deltaMS / 1000)
  }

  world.addChild(view.actors)
  world.parent?.addChildAt(view.overlay, world.parent.getChildIndex(world) + 1)
  view.attachWorld(world)
  driver.takeKeptValues()
  for (const [priority, step] of steps) app.ticker.add(step, undefined, priority)
  cradl.onDispose(() => {
    for (const step of steps.values()) app.ticker?.remove(step)
  })
  const attaching: Pick<PixiCradl, 'bind' | 'possess'> = {
    bind(container, name, { clips } = {}) {
      bind(container, name)
      attach(container, clips)
    },
    possess(container, { clips } = {}) {
      possess(container)
      attach(container, clips)
    },
  }
  return Object.assign(cradl, attaching, { view, page })
}
