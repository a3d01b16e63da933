import { bed, create, expect, hears, start, test, tone } from './open.ts'

for (const withoutPixi of [false, true]) {
  test(`rate 2 is twice as fast, whatever any other audio clock says (${withoutPixi ? 'cradl/howler' : 'cradl/audio'})`, async ({
    page,
  }) => {
    await page.evaluate(() => {
      const { get } = Object.getOwnPropertyDescriptor(BaseAudioContext.prototype, 'currentTime')
      Object.defineProperty(BaseAudioContext.prototype, 'currentTime', {
        get() {
          return get.call(this) + (this === Howler.ctx ? 0 : 400)
        },
      })
    })
    await start(page, { withoutPixi, intro: { sounds: [{ time: 0, sound: tone(400, 20) }] } })
    await page.evaluate(() => host.reach(0.1).then(() => cradl.setRate(2)))
    // Twice the pitch is twice the speed.
    await hears(page, { 400: 0, 800: 1 })
  })
}

test('a context that the system suspends comes back at the next gesture', async ({ page }) => {
  await start(page, { ambience: [bed(400)] })
  await hears(page, { 400: 1 })
  // The system makes no call on the context, as a host does.
  await page.evaluate(() => AudioContext.prototype.suspend.call(Howler.ctx))
  await page.keyboard.press('KeyQ')
  await expect.poll(() => page.evaluate('Howler.ctx.state'), { timeout: 5000 }).toBe('running')
  await hears(page, { 400: 1 })
})

test('loops start in a page that was opened during a phone call', async ({ page }) => {
  await page.evaluate(() => {
    Howler.volume()
    Howler.state = 'interrupted'
  })
  await create(page, { ambience: [bed(400)] })
  await page.evaluate(() => host.arrive())
  await hears(page, { 400: 1 })
})
