import assert from 'node:assert/strict'
import { PNG } from 'pngjs'
import { drive, FLYING } from '../browser/game/driver.ts'
import { type Tab, until } from './browser.ts'

/** The title, the whole intro, flight and the pause menu, through the driver that the Chromium tests use. */
export async function playGame(tab: Tab, url: string): Promise<void> {
  const page = {
    goto: tab.goto,
    keyboard: tab,
    screenshot: tab.screenshot,
    waitForFunction: (condition) => until(tab, condition),
    evaluate: (script, argument) =>
      tab.evaluate(
        typeof script === 'string' ? script : `((__name) => (${script}))((f) => f)(${JSON.stringify(argument)})`,
      ),
  }
  const game = drive(page, url)
  async function expectPicture(moment: string) {
    let colours = 0
    // WebKit's screenshot does not wait for the frame that was just drawn.
    for (let tries = 0; tries < 30 && colours <= 5000; tries++) {
      const { data } = PNG.sync.read(await game.screenshot())
      colours = new Set(new Uint32Array(data.buffer, data.byteOffset, data.length / 4)).size
    }
    assert(colours > 5000, `${moment} has only ${colours} colours`)
  }

  await game.open()
  assert.equal(await tab.evaluate('lanternRun.canvas.renderer.name'), 'webgl')
  await tab.evaluate(`(window.outcomes = []) && void cradl.on('introEnded', ({ outcome }) => outcomes.push(outcome))`)
  await game.press('Enter')
  await game.until('cradl.playback?.time > 1 && cradl.screen.subtitle')
  assert(await tab.evaluate('document.body.innerText.includes(cradl.screen.subtitle.text)'), 'The subtitle is shown')
  await expectPicture('The intro')
  await game.until(FLYING)
  assert.deepEqual(await tab.evaluate('outcomes'), ['completed'])

  const before = await tab.evaluate('ship()')
  await game.hold('d', 30)
  assert((await tab.evaluate('ship()')).x > before.x + 20, 'D moves the ship')
  await game.until('cradl.preview.ready && cradl.time > 60')
  await expectPicture('Flight')
  await game.press('Escape')
  await until(tab, `document.activeElement.closest('[role=dialog], dialog')`)
  await game.press('Escape')
  await until(tab, `!document.activeElement.closest('[role=dialog], dialog')`)
  await game.until(FLYING)
  assert.deepEqual(await tab.evaluate('[...game.problems]'), [])
}
