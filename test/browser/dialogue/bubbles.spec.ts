import { expect } from '@playwright/test'
import { EMOTES } from '../../../src/common/emotes.ts'
import { part, start, step, test } from './open.ts'

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, reducedMotion: 'reduce' })

const boxesOf = (locator) => locator.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()))
const apart = (a, b) => a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top

test('a bubble follows its speaker, takes choices, and gives way to the box when the speaker is gone', async ({
  page,
}) => {
  await start(page, 'Mom: Going out?\n* [Yes] Mom: Take care.\n* [No] Pity.\n- Juno: Bye.', { cutscene: null })
  await page.evaluate(() => {
    window.mom = spawn(180, 400)
    cradl.play('talk', { bindings: { Mom: mom } })
    step()
  })
  const bubble = page.locator('.cradl-bubble')
  const tip = async () => (await page.locator('polygon').getAttribute('points')).split(' ')[1]
  expect(await tip()).toBe('180,398')
  await expect(page.locator('.cradl-dialogue-panel')).toBeHidden()
  await page.evaluate(() => Object.assign(mom, { x: 900 }) && step())
  await expect(bubble).toBeInViewport({ ratio: 1 })
  expect(await tip()).toBe('360,398')

  await bubble.getByRole('button', { name: 'Yes' }).tap()
  expect(await step(page, 10)).toBe('Take care.')
  await page.evaluate(() => Object.assign(mom, { hidden: true }) && step())
  await expect(bubble).toHaveCount(0)
  await expect(part(page, 'panel')).toHaveText('MomTake care.')
  await page.evaluate(() => Object.assign(mom, { hidden: false }) && step())
  await bubble.tap()
  expect(await step(page)).toBe('Bye.')
  await expect(bubble).toHaveCount(0)
})

test('barks keep clear of each other and of the box, at every size, and all are announced', async ({ page }) => {
  await start(
    page,
    '{talked: Guard: Has anyone seen cat {&1|2|3|4|5}?|Juno: Quiet!}\n~ talked = true\nVAR talked = false',
  )
  await page.evaluate(() => {
    cradl.story('main.ink').set('talked', true)
    for (const x of [150, 160, 170, 180, 190]) cradl.play('radio', { bindings: { Me: spawn(x, 300) } })
  })
  for (const [width, height] of [
    [360, 640],
    [667, 375],
    [1280, 720],
  ]) {
    await page.setViewportSize({ width, height })
    await step(page)
    const boxes = await boxesOf(
      page.locator('.cradl-bubble:visible, .cradl-dialogue-panel, .cradl-dialogue-tool:visible'),
    )
    expect(boxes).toHaveLength(9)
    for (const box of boxes) {
      expect(boxes.filter((other) => !apart(box, other))).toEqual([box])
      expect(Math.min(box.left, box.top, width - box.right, height - box.bottom)).toBeGreaterThanOrEqual(0)
    }
  }
  await expect(part(page, 'announcer').locator('> *')).toHaveCount(6)
})

test('each emote stands over its actor, for as long as the scene gives it', async ({ page }) => {
  const names = [...EMOTES, 'own']
  const tracks = names.map((name) => ({ binding: name, property: 'emote', keys: [{ time: 0, value: name }] }))
  await start(page, '', { cutscene: null, film: { duration: 1, tracks } })
  await page.evaluate(async (all) => {
    const bindings = Object.fromEntries(all.map((name, index) => [name, spawn(20 + index * 35, 300)]))
    const playback = cradl.play('film', { bindings })
    await until(() => playback.phase === 'playing')
    step()
  }, names)
  for (const [index, name] of names.entries()) {
    const drawn = page.locator(`[data-emote=${name}] > ${name === 'own' ? 'img[src*=juno]' : 'svg'}`)
    await expect(drawn).toBeVisible()
    const [{ left, width, bottom }] = await boxesOf(drawn)
    expect([left + width / 2, Math.round(bottom)]).toEqual([20 + index * 35, 300])
  }
  await step(page, 20)
  await expect(page.locator('.cradl-emote')).toHaveCount(0)
})
