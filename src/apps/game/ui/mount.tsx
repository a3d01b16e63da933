import { type KeyLayout, loadKeyLayout, type Overlay } from 'cradl/dom'
import type { PixiView } from 'cradl/pixi'
import { render } from 'preact'
import { stageOf } from '../flow/stage.js'
import type { Slots } from '../view/scene.js'
import { bossHealthOf } from './hud.js'
import { Root } from './root.js'
import { type Services, ServicesContext } from './services.js'
import './base.css'
import './hud.css'
import './menus.css'

const SUBTITLE_SCALES = { small: 0.8, medium: 1, large: 1.35 }

export interface Ui {
  readonly slots: Slots
  /** Brings the page into line with the game. Call it after every tick. */
  sync(): void
}

/** What decides where things are on the page. */
function layoutOf({ game, saves }: Services): unknown[] {
  const { screen, input, player } = game.cradl
  return [game.menus, saves.options, screen.hud, screen.loading, input.device, player.loadout, player.pilot]
}

/** What else the page shows. */
function readingsOf({ game }: Services): unknown[] {
  const { sim, progress } = game
  const { hull, stats, dashCharging } = sim.ship
  const ship = [Math.ceil(hull), stats, dashCharging > 0, game.cradl.preview.blocked]
  const run = [progress.xp, stageOf(game), game.bookmark]
  return [...ship, ...run, bossHealthOf(sim), game.nearby, game.toast, game.problems]
}

function watch(read: () => unknown[]): () => boolean {
  let seen: unknown[] = []
  return () => {
    const before = seen
    seen = read()
    return seen.some((value, index) => value !== before[index])
  }
}

/** The HUD and the menus. They are rendered only on a change, and measured only when their layout may have moved. */
export function mountUi(element: HTMLElement, services: Services & { view: PixiView; overlay: Overlay }): Ui {
  const root = element.appendChild(Object.assign(document.createElement('div'), { className: 'ui' }))
  const systemMotion = matchMedia('(prefers-reduced-motion: reduce)')
  const slots: Slots = { portrait: null, subject: null }
  let layout: KeyLayout | undefined
  let motionChanges = 0
  const relaid = watch(() => [...layoutOf(services), layout, motionChanges])
  const reread = watch(() => readingsOf(services))

  function measure(): void {
    for (const name of ['portrait', 'subject'] as const) {
      const box = root.querySelector(`[data-slot=${name}]`)?.getBoundingClientRect()
      slots[name] = box && box.width >= 1 && box.height >= 1 ? box : null
    }
  }

  function applyLooks(): void {
    const { view, overlay, saves } = services
    const { motion, subtitles, subtitleSize, subtitleBacking } = saves.options
    overlay.subtitles = subtitles
    overlay.subtitleScale = SUBTITLE_SCALES[subtitleSize]
    overlay.subtitleBacking = subtitleBacking ? 0.8 : 0
    view.reducedMotion = motion === 'system' ? systemMotion.matches : motion === 'reduced'
    element.classList.toggle('calm', view.reducedMotion)
  }

  loadKeyLayout().then((loaded) => (layout = loaded))
  systemMotion.addEventListener('change', () => motionChanges++)
  new ResizeObserver(measure).observe(root)
  return {
    slots,
    sync() {
      const moved = relaid()
      if (!reread() && !moved) return
      render(
        <ServicesContext.Provider value={{ ...services, layout }}>
          <Root />
        </ServicesContext.Provider>,
        root,
      )
      if (!moved) return
      applyLooks()
      measure()
    },
  }
}
