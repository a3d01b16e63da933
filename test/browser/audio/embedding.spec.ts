import { listenersOn } from '../dom/listeners.ts'
import { bed, create, expect, fallsSilent, hears, start, test, tone } from './open.ts'

const EVERYTHING = {
  intro: { sounds: [{ time: 0, sound: tone(400, 20) }] },
  ambience: [bed(1000, { category: 'Radio' })],
  effects: { horn: { sound: tone(1400, 20), gain: 0.5 } },
}

async function playEverything(page) {
  await start(page, EVERYTHING)
  await page.evaluate(() => host.playWhenLoaded('horn'))
  await hears(page, { 400: 1, 1000: 1, 1400: 0.5 })
}

const playOwnHowl = (page, file) =>
  page.evaluate((name) => {
    window.own = new Howl({ src: [tools.sounds + name], loop: true, volume: 0.5 })
    own.play()
  }, file)

for (const owner of ['audio', 'cradl']) {
  test(`${owner}.dispose() leaves no sound, Howl or listener`, async ({ page }) => {
    const census = async () => ({
      howler: await page.evaluate(() => [Howler.volume(), Howler._howls.length, Howler.autoSuspend, Howler.autoUnlock]),
      listeners: await listenersOn(page, 'window', 'document', 'Howler.ctx'),
    })
    const before = await census()
    await playEverything(page)
    expect(await census()).not.toEqual(before)
    await page.evaluate(`${owner}.dispose(); audio.dispose(); audio.sync(); audio.playEffect('horn')`)
    await fallsSilent(page)
    expect(await census()).toEqual(before)
    expect(await page.evaluate(() => tools.playing())).toBe(0)
  })
}

test('disposing cancels the downloads under way', async ({ page, server }) => {
  const held = (hertz) => `held-${tone(hertz)}`
  await start(page, {
    intro: { sounds: [{ time: 0, sound: held(400) }] },
    ambience: [bed(1000, { sound: held(1000) })],
    effects: { horn: { sound: held(1400) } },
  })
  await expect.poll(() => server.open.size).toBe(3)
  await page.evaluate(() => cradl.dispose())
  await expect.poll(() => [...server.open], { timeout: 5000 }).toEqual([])
})

test('two installs that play the same files share no volume, hold or fate', async ({ page }) => {
  const quiet = { ambience: [bed(1000, { gain: 0.5 })], effects: EVERYTHING.effects }
  await start(page, quiet)
  await page.evaluate((options) => {
    cradl.setMuted('main', true)
    window.other = tools.createHost(options)
    other.arrive()
    other.cradl.setVolume('sfx', 0.5)
    return other.playWhenLoaded('horn')
  }, quiet)
  await hears(page, { 1000: 0.25, 1400: 0.25 })
  await page.evaluate(() => {
    cradl.setMuted('main', false)
    other.cradl.suppressAmbience('Ambience', 'Shop')
  })
  await hears(page, { 1000: 0.5, 1400: 0.25 })
  await page.evaluate(() => other.cradl.dispose())
  await hears(page, { 1000: 0.5, 1400: 0 })
  await page.evaluate(() => audio.playEffect('horn'))
  await hears(page, { 1000: 0.5, 1400: 0.5 })
  expect(await page.evaluate(() => Howler.autoSuspend)).toBe(false)
})

test("a host's own Howler keeps its context, volume and sounds", async ({ page }) => {
  await playOwnHowl(page, tone(2200))
  await hears(page, { 2200: 0.5 })
  await page.evaluate(() => {
    window.theirs = [Howler.ctx, Howler.masterGain]
  })
  await playEverything(page)
  await page.evaluate(() => cradl.setMuted('main', true))
  await hears(page, { 400: 0, 1000: 0, 1400: 0, 2200: 0.5 })
  await page.evaluate(() => {
    cradl.setMuted('main', false)
    Howler.volume(0.4)
  })
  await hears(page, { 400: 0.4, 1000: 0.4, 1400: 0.2, 2200: 0.2 })
  await page.evaluate(() => cradl.dispose())
  await hears(page, { 400: 0, 1000: 0, 1400: 0, 2200: 0.2 })
  expect(await page.evaluate(() => theirs[0] === Howler.ctx && theirs[1] === Howler.masterGain)).toBe(true)
})

test("a host's Howl of the very file that a loop plays is its own", async ({ page }) => {
  await start(page, { ambience: [bed(400)] })
  await hears(page, { 400: 1 })
  await playOwnHowl(page, tone(400))
  await page.evaluate(() => host.arrive('void'))
  await hears(page, { 400: 0.5 })
  await page.evaluate(() => tools.wait(0.2).then(() => own.stop().play()))
  await hears(page, { 400: 0.5 })
})

test('sound comes back after the host calls Howler.stop() or Howler.unload()', async ({ page }) => {
  await playEverything(page)
  for (const call of ['stop', 'unload']) {
    await page.evaluate(`void Howler.${call}()`)
    await page.evaluate(() => tools.wait(0.2))
    await hears(page, { 400: 1, 1000: 1 })
  }
})

test('a 48 kHz context is not replaced by the first Howl', async ({ page }) => {
  await page.evaluate(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super({ sampleRate: 48_000 })
      }
    }
  })
  await create(page, { ambience: [bed(400)] })
  await page.evaluate(() => {
    window.first = Howler.ctx
    host.arrive()
  })
  await playOwnHowl(page, tone(2200))
  await hears(page, { 400: 1, 2200: 0.5 })
  expect(await page.evaluate(() => [first === Howler.ctx, first.sampleRate])).toEqual([true, 48_000])
})

test('a context that the host suspends stays suspended', async ({ page }) => {
  await playEverything(page)
  await page.evaluate(() => Howler.ctx.suspend())
  await page.keyboard.press('KeyQ')
  await page.evaluate(async () => {
    for (let count = 0; count < 10; count++) await tools.frame()
  })
  expect(await page.evaluate(() => Howler.ctx.state)).toBe('suspended')
  await page.evaluate(() => Howler.ctx.resume())
  await hears(page, { 400: 1, 1000: 1, 1400: 0 })
})
