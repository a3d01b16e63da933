import { bed, CLOCK, expect, fallsSilent, hears, start, test, tone } from './open.ts'

const audio = { streamAboveSeconds: 10 }

test('a long loop starts before it has arrived and is never decoded, and a short one is', async ({ page, server }) => {
  const music = `half-${tone(400, 60)}`
  await start(page, { audio, music, ambience: [bed(1000, { sound: tone(1000, 5) })] })
  await hears(page, { 400: 1, 1000: 1 })
  expect([...server.open]).toEqual([music])
  expect(await page.evaluate(() => Howler._howls.map((howl) => howl.duration()))).toEqual([5])
  await page.evaluate(() => cradl.setVolume('music', 0.5))
  await hears(page, { 400: 0.5 })
  await page.evaluate(() => host.arrive('void'))
  await fallsSilent(page)
  await expect.poll(() => [...server.open]).toEqual([])
})

test("a sequence's long sound streams, and follows pause, seek and rate", async ({ page }) => {
  await start(page, { audio, intro: { sounds: [CLOCK], duration: 1000 } })
  const inStepAfter = (change) =>
    expect
      .poll(() => page.evaluate(`${change}; host.measureSync(1).then(({ worst, time }) => worst < 0.25 && time > 0)`))
      .toBe(true)
  await inStepAfter('host.reach(0).then(() => cradl.seek(0))')
  await page.evaluate(() => cradl.pause())
  await fallsSilent(page)
  await inStepAfter('cradl.seek(9), cradl.resume()')
  await inStepAfter('cradl.seek(2), cradl.setRate(1.5)')
  expect(await page.evaluate(() => [tools.voices(), host.problems])).toEqual([0, []])
})

test('a stream that stalls is reported, and its sequence goes on', async ({ page }) => {
  await start(page, { audio, intro: { duration: 1000, sounds: [{ time: 0, sound: `half-${tone(400, 60)}` }] } })
  await hears(page, { 400: 1 })
  await page.evaluate(() => {
    cradl.configure({ loadTimeoutSeconds: 0.5 })
    cradl.seek(45)
  })
  await expect.poll(() => page.evaluate('host.problems')).toEqual([expect.stringMatching(/half-.*stalled for 0.5 s/)])
  expect(await page.evaluate('cradl.playback.phase')).toBe('playing')
})

test('of a list of files, the first that plays is used', async ({ page }) => {
  const list = (hertz) => ['missing.ogg', 'garbage.ogg', tone(hertz, 20), tone(2200)]
  await start(page, {
    intro: { sounds: [{ time: 0, sound: list(400) }] },
    ambience: [bed(1000, { category: 'Radio', sound: list(1000) }), bed(0, { sound: ['missing.ogg', 'garbage.ogg'] })],
    effects: { horn: { sound: list(1400) } },
  })
  await page.evaluate(() => host.playWhenLoaded('horn'))
  await hears(page, { 400: 1, 1000: 1, 1400: 1, 2200: 0 })
  expect(await page.evaluate('host.problems')).toEqual([
    'Ambience "bed0" cannot play missing.ogg: the server answered 404; nor garbage.ogg: it is not audio that this browser can decode',
  ])
})

test('from a server that ignores ranges, a stream plays on through a seek and never starts again', async ({ page }) => {
  await start(page, { audio, intro: { duration: 1000, sounds: [{ ...CLOCK, sound: 'whole-clock.wav' }] } })
  const [before, after] = await page.evaluate(async () => {
    while ((await tools.playhead()) < 0.5);
    const before = await tools.playhead()
    cradl.seek(9)
    await tools.wait(0.5)
    return [before, await tools.playhead()]
  })
  expect(after).toBeGreaterThan(before)
})
