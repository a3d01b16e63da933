import { bed, CLOCK, expect, fallsSilent, hears, hearsInStereo, start, test, tone } from './open.ts'

test('an intro with no sounds is exactly silent from arrival to teardown, and then ambience plays', async ({
  page,
}) => {
  await start(page, {
    intro: { duration: 1 },
    ambience: [bed(400)],
    music: tone(1000),
    settings: { minLoadingSeconds: 0.5 },
  })
  const { peak, seconds } = await page.evaluate(async () => {
    const teardown = await new Promise((resolve) => cradl.on('introEnded', () => resolve(tap.mark())))
    const { peak, left, rate } = await tap.between(arrival, teardown)
    return { peak, seconds: left.length / rate }
  })
  expect(seconds).toBeGreaterThan(1)
  expect(peak).toBe(0)
  await hears(page, { 400: 1, 1000: 1 })
})

test("travel ends the old level's sound at once", async ({ page }) => {
  await start(page, { ambience: [bed(400)], music: tone(1000), settings: { ambienceFadeSeconds: 1 } })
  await hears(page, { 400: 1, 1000: 1 })
  const lasted = await page.evaluate(async () => {
    host.arrive('void')
    audio.sync()
    return tools.heardUntil(await tap.listen(0.5))
  })
  expect(lasted).toBeLessThan(0.05)
})

test('a category under two reasons returns only when both are released', async ({ page }) => {
  await start(page, { ambience: [bed(400)], music: tone(1000) })
  await hears(page, { 400: 1, 1000: 1 })
  await page.evaluate(() => {
    cradl.suppressAmbience('Ambience.Music', 'Shop')
    cradl.suppressAmbience('Ambience.Music', 'Dialogue')
  })
  await hears(page, { 400: 1, 1000: 0 })
  await page.evaluate(() => {
    cradl.releaseAmbience('Shop')
    return tools.wait(0.4)
  })
  expect((await page.evaluate(() => tools.hear(400, 1000))).left).toEqual([1, 0])
  await page.evaluate(() => cradl.releaseAmbience('Dialogue'))
  await hears(page, { 400: 1, 1000: 1 })
})

test('a volume change in mid-fade multiplies with the fade, and outlasts it', async ({ page }) => {
  await start(page, { ambience: [bed(1000)], settings: { ambienceFadeSeconds: 0 } })
  await hears(page, { 1000: 1 })
  // Time is stepped, so that the fade stands at a known point while the output is measured.
  await page.evaluate(() => {
    cradl.configure({ ambienceFadeSeconds: 1 })
    host.freeze()
    cradl.suppressAmbience('Ambience', 'Shop')
    host.step(0.4)
  })
  await hears(page, { 1000: 0.6 })
  await page.evaluate(() => cradl.setVolume('sfx', 0.5))
  await hears(page, { 1000: 0.3 })
  await page.evaluate(() => host.step(0.4))
  await hears(page, { 1000: 0.1 })
  await page.evaluate(() => {
    cradl.releaseAmbience('Shop')
    host.step(1)
  })
  await hears(page, { 1000: 0.5 })
})

test('the same volumes and mutes govern loops, sequence sounds and effects', async ({ page }) => {
  const sounds = [
    { time: 0, sound: tone(1400, 20), channel: 'music', gain: 0.4 },
    { time: 0, sound: tone(1800, 20), gain: 0.4 },
  ]
  // These loops are outside `Ambience`, so they sound through the intro.
  const loop = (hertz, channel) => bed(hertz, { category: 'Radio', channel, gain: 0.4 })
  await start(page, {
    intro: { sounds },
    ambience: [loop(400, 'music'), loop(1000, 'sfx')],
    effects: { horn: { sound: tone(2200, 20), gain: 0.4 } },
  })
  await page.evaluate(() => host.playWhenLoaded('horn'))
  const at = (music, sfx) => hears(page, { 400: music, 1400: music, 1000: sfx, 1800: sfx, 2200: sfx })
  await at(0.4, 0.4)
  await page.evaluate(() => cradl.setVolume('music', 0.5))
  await at(0.2, 0.4)
  await page.evaluate(() => cradl.setVolume('main', 0.5))
  await at(0.1, 0.2)
  await page.evaluate(() => cradl.setMuted('sfx', true))
  await at(0.1, 0)
  await page.evaluate(() => cradl.setMuted('main', true))
  await fallsSilent(page)
  await page.evaluate(() => ['main', 'sfx'].map((channel) => cradl.setMuted(channel, false)))
  await at(0.1, 0.2)
})

test("muted music silences an intro's music from its first sample, and unmuting finds it in time", async ({ page }) => {
  await start(page, { intro: { sounds: [CLOCK] }, settings: { minLoadingSeconds: 0.2 } })
  const peak = await page.evaluate(async () => {
    cradl.setMuted('music', true)
    await host.reach(0.7)
    return (await tap.between(arrival)).peak
  })
  expect(peak).toBe(0)
  const sync = await page.evaluate(() => {
    cradl.setMuted('music', false)
    return host.measureSync()
  })
  expect(sync.level).toBeCloseTo(1, 1)
  expect(sync.worst).toBeLessThan(0.1)
})

test('a positional source falls off with distance, and pans to its side', async ({ page }) => {
  await start(page, { ambience: [bed(400, { at: { x: 0, y: 0, radius: 100 } })] })
  const standAt = (x, y) => page.evaluate((point) => Object.assign(host.position, point), { x, y })
  await hears(page, { 400: 1 })
  await standAt(0, 75)
  await hears(page, { 400: 0.25 })
  await standAt(-50, 0)
  await hearsInStereo(page, [400], { left: [0.35], right: [0.85] })
  await standAt(50, 0)
  await hearsInStereo(page, [400], { left: [0.85], right: [0.35] })
  await standAt(100, 0)
  await fallsSilent(page)
})

test('the deck crossfades, and frees the old track', async ({ page }) => {
  await start(page, { music: tone(400), settings: { musicCrossfadeSeconds: 1 } })
  await hears(page, { 400: 1 })
  await page.evaluate((next) => {
    host.freeze()
    cradl.playMusic(next)
    host.step(0.3)
  }, tone(1000))
  await hears(page, { 400: 0.7, 1000: 0.3 })
  await page.evaluate(() => host.step(0.8))
  await hears(page, { 400: 0, 1000: 1 })
  await expect.poll(() => page.evaluate(() => Howler._howls.length)).toBe(1)
})

test('asking for the current track leaves it playing, and travel restarts it', async ({ page }) => {
  await start(page, { music: 'clock.wav' })
  const { before, asked, travelled } = await page.evaluate(async () => {
    while (!((await tools.playhead()) > 1));
    const before = await tools.playhead()
    cradl.playMusic('clock.wav')
    await tools.wait(0.3)
    const asked = await tools.playhead()
    host.arrive()
    await tools.wait(0.1)
    return { before, asked, travelled: await tools.playhead() }
  })
  expect(asked).toBeGreaterThan(before + 0.29)
  expect(travelled).toBeLessThan(before)
})

test('a loop goes round, fades, mutes and stops without a click', async ({ page }) => {
  await start(page, { ambience: [{ ...bed(100), sound: tone(100, 0.25) }] })
  await hears(page, { 100: 1 })
  const step = await page.evaluate(async () => {
    const changes = [
      () => cradl.setMuted('main', true),
      () => cradl.setMuted('main', false),
      () => cradl.suppressAmbience('Ambience', 'Shop'),
      () => cradl.releaseAmbience('Shop'),
      () => host.arrive('void'),
    ]
    for (const change of changes) {
      change()
      await tools.wait(0.4)
    }
    return tools.largestStep(await tap.between(arrival))
  })
  // The tone itself moves by 0.003 a sample at most, and a cut by up to 0.2.
  expect(step).toBeLessThan(0.01)
})

test('a loop that is missing, undecodable, cut off or hung is reported once by name', async ({ page }) => {
  const broken = ['missing.wav', 'garbage.wav', 'cut.wav', `held-${tone(1000)}`]
  const ambience = [bed(400), ...broken.map((sound, index) => bed(index, { sound }))]
  await start(page, { ambience })
  await hears(page, { 400: 1 })
  await expect.poll(() => page.evaluate(() => host.problems.length)).toBe(3)
  await page.evaluate(() => cradl.configure({ loadTimeoutSeconds: 0.1 }))
  await page.evaluate(() => tools.wait(0.4))
  expect((await page.evaluate(() => host.problems)).sort()).toEqual([
    'Ambience "bed0" cannot play missing.wav: the server answered 404',
    'Ambience "bed1" cannot play garbage.wav: it is not audio that this browser can decode',
    'Ambience "bed2" cannot play cut.wav: it could not be fetched',
    `Ambience "bed3" cannot play ${broken[3]}: it has not loaded after 0.1 s`,
  ])
  await page.evaluate(() => fetch(`${tools.sounds}release`))
  await hears(page, { 400: 1, 1000: 1 })
})
