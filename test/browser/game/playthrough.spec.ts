import { expect } from '@playwright/test'
import { bright, button, look, screen, shareOf, test } from './fixtures.ts'

test.use({ viewport: { width: 640, height: 360 } })

/** Runs in the page: a moment of play, and then what a player would press next. */
async function think() {
  const { keysFor } = await import('/test/game/autopilot.ts')
  const talking = () => cradl.dialogue?.background === false
  if (!game.menus.length) await until(() => cradl.input.context === 'gameplay' || game.menus.length || talking())
  lanternRun.step(8, 1 / 30)
  return { keys: keysFor(game), menu: game.menus[0] ?? talking(), sight: sim.warden?.awake ? 'warden' : sim.level.id }
}

test('is won from the title to the ending on the keyboard', async ({ page, game }) => {
  test.setTimeout(600_000)
  // The autopilot is a module of the source, so this plays on the development server.
  await game.open('', '/')
  await page.evaluate(() => {
    window.endings = []
    for (const type of ['introEnded', 'cutsceneEnded']) {
      cradl.on(type, ({ id = cradl.player.level, outcome }) => {
        if (!/-traffic|radio|keeper|respawn|bounty/.test(id)) endings.push(`${id} ${outcome}`)
      })
    }
    cradl.on('problem', ({ message }) => console.error(message))
  })
  await game.press('Enter')
  const seen = new Set()
  let held = []
  for (;;) {
    const { keys, menu, sight } = await page.evaluate(think)
    await Promise.all([
      ...held.filter((key) => !keys.includes(key)).map((key) => page.keyboard.up(key)),
      ...keys.filter((key) => !held.includes(key)).map((key) => page.keyboard.down(key)),
    ])
    held = keys
    if (menu === 'ending') break
    // A press that follows the last at once would belong to the lines, and not take a choice.
    if (menu)
      await page.evaluate('lanternRun.step(18, 1 / 30)').then(() => game.press(menu === true ? 'KeyE' : 'Enter'))
    if (seen.has(sight) || !keys.length) continue
    await game.until('cradl.screen.fade === 0')
    expect(shareOf(await look(game), bright), sight).toBeGreaterThan(0.02)
    seen.add(sight)
  }

  expect([...seen]).toEqual(['anchorage', 'shoals', 'maw', 'warden'])
  expect(await page.evaluate('endings')).toEqual(
    ['anchorage', 'shoals', 'warden', 'shoals', 'ending'].map((id) => `${id} completed`),
  )
  await expect(screen(page, 'The end')).toContainText('The Lantern is lit')
  await game.step(60)
  expect(shareOf(await look(game, { x: 340, y: 60, width: 260, height: 240 }), bright)).toBeGreaterThan(0.1)

  await game.open('', '/')
  await button(page, 'Continue').click()
  expect(await page.evaluate(`cradl.seen('ending')`)).toBe(true)
})
