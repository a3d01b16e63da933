import { expect, fallsSilent, hears, hearsInStereo, start, test, tone } from './open.ts'
import { peakOf } from './tap.ts'

test('an effect plays once, through a suppression, and a placed one falls off and pans', async ({ page }) => {
  await start(page, { effects: { blip: { sound: tone(400, 0.2) }, horn: { sound: tone(1000, 20) } } })
  const blip = await page.evaluate(async () => {
    cradl.suppressAmbience('Ambience', 'Shop')
    await host.playWhenLoaded('blip')
    const recording = await tap.listen(0.6)
    return { peak: recording.peak, lasted: tools.heardUntil(recording) }
  })
  expect(blip.peak).toBeCloseTo(0.2, 2)
  expect(blip.lasted).toBeLessThan(0.25)
  await page.evaluate(() => audio.playEffect('blip', { x: 1500, y: 0 }))
  expect(await peakOf(page)).toBe(0)
  await page.evaluate(() => host.playWhenLoaded('horn', { x: 50, y: 0, radius: 100 }))
  await hearsInStereo(page, [1000], { left: [0.35], right: [0.85] })
})

test('an effect answers to its id in either Unicode form', async ({ page }) => {
  await start(page, { effects: { 'caf\u00e9': { sound: tone(400, 20) }, 'the\u0301': { sound: tone(1000, 20) } } })
  await page.evaluate(() => host.playWhenLoaded('cafe\u0301'))
  await page.evaluate(() => host.playWhenLoaded('th\u00e9'))
  await hears(page, { 400: 1, 1000: 1 })
})

test('a volley in one frame is one copy, and a pile of loud effects does not clip', async ({ page }) => {
  await start(page, { effects: { horn: { sound: tone(400, 1) }, boom: { sound: tone(100, 1), gain: 4 } } })
  await page.evaluate(() => host.playWhenLoaded('horn'))
  await fallsSilent(page)
  await page.evaluate(() => {
    for (let count = 0; count < 30; count++) audio.playEffect('horn')
  })
  await hears(page, { 400: 1 })
  const peak = await page.evaluate(async () => {
    for (let count = 0; count < 12; count++) {
      audio.playEffect('boom')
      await tools.wait(0.03)
    }
    return (await tap.between(arrival)).peak
  })
  expect(peak).toBeGreaterThan(0.6)
  expect(peak).toBeLessThan(1)
})

test('an unknown, missing, undecodable or hung effect is reported once, and stays silent', async ({ page }) => {
  const sounds = { lost: 'missing.wav', junk: 'garbage.wav', slow: `held-${tone(400)}` }
  await start(page, { effects: Object.fromEntries(Object.entries(sounds).map(([id, sound]) => [id, { sound }])) })
  await page.evaluate(async () => {
    await tools.until(() => host.problems.length === 2)
    cradl.configure({ loadTimeoutSeconds: 0.01 })
    for (const id of ['lost', 'junk', 'slow', 'constructor', 'constructor']) audio.playEffect(id)
    await tools.until(() => host.problems.length >= 4)
    await fetch(`${tools.sounds}release`)
  })
  expect(await peakOf(page, 0.4)).toBe(0)
  expect((await page.evaluate(() => host.problems)).sort()).toEqual([
    'Effect "junk" cannot play garbage.wav: it is not audio that this browser can decode',
    'Effect "lost" cannot play missing.wav: the server answered 404',
    `Effect "slow" cannot play ${sounds.slow}: it has not loaded after 0.01 s`,
    'The pack has no effect "constructor". It has: lost, junk, slow.',
  ])
})
