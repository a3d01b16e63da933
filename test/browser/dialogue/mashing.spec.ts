import { expect } from '@playwright/test'
import { start, step, test } from './open.ts'

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, reducedMotion: 'reduce' })

/** The first choice, and the menu's button, come up at this place. */
const SPOT = [180, 380]
const STORY = 'Juno: One.\nJuno: Two.\nJuno: Ready?\n* [Yes]\n* [No]\n- Juno: Good.\nJuno: Bye.'

const setPad = (page, value) => page.evaluate((to) => Object.assign(pads[0].buttons[0], { value: to }), value)
const touch = (page, type) =>
  page.cdp.send('Input.dispatchTouchEvent', {
    type,
    touchPoints: type === 'touchStart' ? [{ x: SPOT[0], y: SPOT[1] }] : [],
  })

/** Each device's presses a second, and how it goes down and up. */
const DEVICES = {
  key: [7, (page) => page.keyboard.down('Space'), (page) => page.keyboard.up('Space')],
  pad: [12, (page) => setPad(page, 1), (page) => setPad(page, 0)],
  mouse: [3, (page) => page.mouse.down(), (page) => page.mouse.up()],
  touch: [4, (page) => touch(page, 'touchStart'), (page) => touch(page, 'touchEnd')],
}

/** The conversation leads to an ending, and that to a menu whose one button gives the game back. */
function stageGame() {
  // The page's clock is the test's, so that a slow machine does not pause between presses.
  performance.now = () => cradl.time * 1000
  window.log = []
  cradl.setInputMap({
    ...cradl.input.map,
    gameplay: { act: { controls: ['key:Space', 'pad:0', 'pointer:0', 'touch:skip'] } },
  })
  cradl.on('action', ({ context }) => context === 'gameplay' && log.push('acted'))
  cradl.on('cutsceneEnded', ({ id, outcome }) => {
    log.push(`${id} ${outcome}`)
    if (id === 'talk') return void cradl.play('film')
    const menu = document.getElementById('stage').appendChild(document.createElement('div'))
    const button = menu.appendChild(document.createElement('button'))
    button.style.cssText = 'position: fixed; inset: 300px 0 200px; width: 100%'
    const close = input.openMenu(menu)
    button.onclick = () => {
      log.push('button')
      close()
      menu.remove()
    }
  })
  cradl.preload('film')
}

for (const [device, [rate, down, up]] of Object.entries(DEVICES)) {
  test(`mashing a ${device} at ${rate} Hz stops at every change, and works again after a pause`, async ({ page }) => {
    await start(page, STORY, { cutscene: null, film: { duration: 60 } })
    await page.evaluate(stageGame)
    page.cdp = await page.context().newCDPSession(page)
    await page.mouse.move(...SPOT)
    const wait = (seconds) => page.evaluate((time) => step(5, time / 5), seconds)
    const heard = () => page.evaluate(() => log.splice(0))
    async function mash(presses) {
      for (let count = 0; count < presses; count++) {
        await down(page)
        await wait(0.5 / rate)
        await up(page)
        await wait(0.5 / rate)
      }
      return step(page, 0)
    }
    async function pauseAndMash(presses) {
      await step(page, 10)
      return mash(presses)
    }

    await mash(2)
    expect(await heard()).toEqual(['acted', 'acted'])
    await page.evaluate(() => cradl.play('talk') && step(1, 0))
    expect(await mash(3)).toBe('One.')

    await pauseAndMash(2)
    await page.waitForFunction((spot) => document.elementFromPoint(...spot).closest('.cradl-dialogue-choice'), SPOT)
    expect(await mash(3)).toBe('Ready?')
    expect(await pauseAndMash(3)).toBe('Good.')

    expect(await pauseAndMash(5)).toBeNull()
    expect([await heard(), await page.evaluate(() => cradl.playback?.phase)]).toEqual([['talk completed'], 'playing'])
    await pauseAndMash(4)
    expect(await heard()).toEqual(['film skipped'])
    await pauseAndMash(3)
    expect(await heard()).toEqual(['button'])
    await pauseAndMash(1)
    expect(await heard()).toEqual(['acted'])
  })
}
