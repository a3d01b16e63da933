import { test } from '@playwright/test'
import { drive, FLYING } from '../../test/browser/game/driver.ts'
import { shoot } from './shoot.ts'

async function shootDrawn(page, name) {
  await page.evaluate('lanternRun.draw()')
  await shoot(page, name)
}

test('the intro, the briefing and the hangar', async ({ page }) => {
  const game = drive(page, '/')
  await game.open()
  await game.press('Enter')
  await game.until('cradl.playback?.time > 4.6')
  await shootDrawn(page, 'game-intro')

  await game.until(`${FLYING} && cradl.preview.ready`)
  await page.evaluate(`teleport('keeper')`)
  await game.step(90)
  await game.press('KeyE')
  await game.until('cradl.dialogue?.background === false')
  await page.evaluate('cradl.skip()')
  await game.until('cradl.dialogue?.choices.length > 0')
  // The box fetches what draws its portrait, in real time.
  for (let turn = 0; turn < 10; turn++) await game.step(9).then(() => page.waitForTimeout(500))
  await shootDrawn(page, 'game-briefing')

  await game.until(`(cradl.choose(0), cradl.skip(), ${FLYING})`)
  await page.evaluate(`teleport('hangar')`)
  await game.step(90)
  await game.until('!cradl.dialogue')
  await game.press('KeyE')
  await game.until('cradl.preview.ready')
  await game.step(130)
  await shootDrawn(page, 'game-hangar')
})

test('mining', async ({ page }) => {
  const game = drive(page, '/')
  await game.open('&level=shoals')
  await game.until(`${FLYING} && cradl.preview.ready`)
  await page.evaluate(async () => {
    const { keysFor } = await import('/test/game/autopilot.ts')
    for (let turn = 0; turn < 60; turn++) {
      cradl.releaseControls()
      for (const key of keysFor(game)) cradl.setControl(`key:${key}`, 1)
      lanternRun.step(4, 1 / 30)
    }
  })
  await shootDrawn(page, 'game-play')
})
