import type { Page } from '@playwright/test'

export const FLYING = `cradl.input.context === 'gameplay' && cradl.screen.fade === 0`

/** Runs in the page, and gives it the globals that the conditions use. */
function takeOver() {
  const { game, view, step } = lanternRun
  const { cradl, sim } = game
  // Stepped time runs far ahead of the network, so no download is given up on.
  cradl.configure({ loadTimeoutSeconds: 1e6 })
  const loading = () =>
    cradl.screen.loading || cradl.playbacks.some(({ phase }) => phase === 'loading') || !game.dressed
  async function until(done) {
    for (const deadline = performance.now() + 90_000; !done(); ) {
      if (performance.now() > deadline) throw new Error(`Still waiting for ${done}. ${game.problems}`)
      step(1, 1 / 30)
      // This renders nothing but the portrait, which cannot turn ready without it.
      if (!cradl.preview.ready || !cradl.preview.active) view.draw()
      const waiting = loading() || (cradl.screen.hud && !cradl.preview.ready)
      if (waiting || Math.round(cradl.time * 30) % 30 === 0) await new Promise((resume) => setTimeout(resume, 5))
    }
  }
  const ship = () => ({ x: sim.Body.x[sim.ship.entity], y: sim.Body.y[sim.ship.entity] })
  function teleport(name) {
    const place = sim.level.places.find(({ kind, to }) => name === (to ?? kind))
    sim.Body.x[sim.ship.entity] = place.x
    sim.Body.y[sim.ship.entity] = place.y
    step(2)
  }
  Object.assign(window, { game, cradl, sim, until, ship, teleport })
}

/** Plays the game with its clock in hand. Nothing is drawn unless it is asked for. */
export function drive(page: Page, url: string) {
  const step = (ticks = 2) => page.evaluate((count) => lanternRun.step(count), ticks)
  const until = (condition: string) => page.evaluate(`until(() => ${condition})`)
  return {
    step,
    until,
    async open(query = '', base = url) {
      await page.goto(`${base}?manual${query}`)
      await page.waitForFunction('window.lanternRun', null, { polling: 50 })
      await page.evaluate(takeOver)
      await step()
    },
    async press(...keys: string[]) {
      for (const key of keys) {
        await page.keyboard.down(key)
        await step()
        await page.keyboard.up(key)
        await step()
      }
    },
    async hold(key: string, ticks: number) {
      await page.keyboard.down(key)
      await step(ticks)
      await page.keyboard.up(key)
    },
    async screenshot() {
      await page.evaluate('lanternRun.draw()')
      return page.screenshot({ animations: 'disabled' })
    },
  }
}
