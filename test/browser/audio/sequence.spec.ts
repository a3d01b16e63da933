import { bed, CLOCK, expect, fallsSilent, hears, start, test, tone } from './open.ts'
import { peakOf } from './tap.ts'

const intro = { sounds: [CLOCK] }

/** Runs the change, if any, and expects one copy of the music, within 100 ms of sequence time. */
async function expectInSync(page, change = '') {
  const sync = await page.evaluate(`${change}; host.measureSync()`)
  expect(sync.level).toBeCloseTo(1, 1)
  expect(sync.worst).toBeLessThan(0.1)
  return sync
}

test('sounds load before it parks, and wait at 0 in silence until the screen is down', async ({ page }) => {
  await start(page, { intro: { sounds: [{ ...CLOCK, sound: 'held-clock.wav' }] } })
  await page.evaluate(async () => {
    window.terrain = cradl.hold({ loading: true })
    await tools.until(() => cradl.playback.sounds.length > 0)
    await tools.wait(0.3)
  })
  expect(await page.evaluate(() => cradl.playback.phase)).toBe('loading')
  const parked = await page.evaluate(async () => {
    while (cradl.playback.phase !== 'parked') await fetch(`${tools.sounds}release`)
    await tools.wait(0.3)
    return { time: cradl.playback.time, peak: (await tap.between(arrival)).peak }
  })
  expect(parked).toEqual({ time: 0, peak: 0 })
  await expectInSync(page, `terrain.release()`)
})

test('through an 800 ms stall the music is held, and comes back with the picture', async ({ page }) => {
  await start(page, { intro })
  await expectInSync(page)
  const stalled = await page.evaluate(async () => {
    await tools.frame()
    const from = tap.mark()
    const before = cradl.playback.time
    tools.stall(0.8)
    const recording = tap.between(from)
    await tools.frame()
    const after = cradl.playback.time
    const heard = await recording
    const last = tools.clockAt(heard, heard.start + tools.heardUntil(heard) - 0.002)
    return { advanced: after - before, ahead: last.position - after }
  })
  expect(stalled.advanced).toBeLessThan(0.15)
  expect(stalled.ahead).toBeLessThan(0.1)
  await expectInSync(page)
})

test('the music follows pauses, seeks and a change of rate', async ({ page }) => {
  await start(page, { intro })
  await page.evaluate(() => host.reach(0.2))
  await page.evaluate(() => ['Menu', 'Chat'].map((reason) => cradl.pause(reason)))
  await fallsSilent(page)
  await page.evaluate(() => {
    cradl.resume('Menu')
    cradl.seek(5)
  })
  expect(await peakOf(page)).toBe(0)
  expect((await expectInSync(page, `cradl.resume('Chat')`)).time).toBeGreaterThanOrEqual(5)
  expect((await expectInSync(page, 'cradl.seek(12)')).time).toBeGreaterThanOrEqual(12)
  expect((await expectInSync(page, 'cradl.seek(1)')).time).toBeLessThan(12)
  await expectInSync(page, 'cradl.setRate(2)')
  await expectInSync(page, 'cradl.setRate(0.5)')
})

test('a sound starts at its time and is cut at its duration, and a seek plays none that it passes', async ({
  page,
}) => {
  const sounds = [
    { time: 0.5, sound: tone(400, 5), duration: 0.5 },
    { time: 10, sound: tone(1000, 0.5) },
  ]
  await start(page, { intro: { sounds } })
  const { first, last } = await page.evaluate(async () => {
    await host.reach(1.4)
    const recording = await tap.between(arrival)
    const timeAt = (seconds) => host.frames.findLast(({ at }) => at <= recording.start + seconds).time
    const onset = recording.left.findIndex(Boolean) / recording.rate
    return { first: timeAt(onset), last: timeAt(tools.heardUntil(recording)) }
  })
  // Each edge falls on the first frame that is past it, and a frame is 0.1 s at most.
  expect(first).toBeGreaterThanOrEqual(0.5)
  expect(first).toBeLessThan(0.7)
  expect(last).toBeGreaterThan(0.85)
  expect(last).toBeLessThan(1.2)
  await page.evaluate(() => cradl.seek(11))
  expect(await peakOf(page, 0.4)).toBe(0)
})

for (const ending of ['cradl.skip()', `host.arrive('void')`, 'cradl.seek(1.9)']) {
  test(`every sound stops at the teardown after ${ending}`, async ({ page }) => {
    const sounds = [400, 1000].map((hertz) => ({ time: 0, sound: tone(hertz, 20) }))
    await start(page, { intro: { sounds, duration: 2 } })
    const { before, lasted } = await page.evaluate(`(async () => {
      await host.reach(0.1)
      const before = (await tap.listen(0.2)).peak
      const ended = new Promise((resolve) => cradl.on('introEnded', resolve))
      ${ending}
      await ended
      return { before, lasted: tools.heardUntil(await tap.listen(0.5)) }
    })()`)
    expect(before).toBeGreaterThan(0.3)
    expect(lasted).toBeLessThan(0.1)
  })
}

test('a sound that is still loading at teardown is cancelled, and never plays', async ({ page, server }) => {
  await start(page, { intro: { sounds: [{ ...CLOCK, sound: 'held-clock.wav' }] } })
  await expect.poll(() => [...server.open]).toEqual(['held-clock.wav'])
  await page.evaluate(() => host.arrive('void'))
  await expect.poll(() => [...server.open]).toEqual([])
  await page.evaluate(() => fetch(`${tools.sounds}release`))
  expect(await peakOf(page, 0.4)).toBe(0)
  expect(await page.evaluate(() => host.problems)).toEqual([])
})

test('a 404, an undecodable file and a hung one are named, and the intro plays without them', async ({ page }) => {
  const files = [tone(400, 20), 'missing.wav', 'garbage.wav', `held-${tone(1000, 20)}`]
  await start(page, { intro: { sounds: files.map((sound) => ({ time: 0, sound })) }, ambience: [bed(1400)] })
  await page.evaluate(async () => {
    await tools.until(() => host.problems.length === 2 && cradl.playback.sounds[0].load.status === 'done')
    cradl.configure({ loadTimeoutSeconds: 0.01 })
    await tools.until(() => cradl.playback.phase === 'playing')
    await fetch(`${tools.sounds}release`)
    await tools.wait(0.3)
  })
  await hears(page, { 400: 1, 1000: 0, 1400: 0 })
  expect((await page.evaluate(() => host.problems)).sort()).toEqual([
    expect.stringMatching(/^The intro plays without garbage\.wav: .*not audio that this browser can decode/),
    expect.stringMatching(/^The intro plays without held-tone-1000-20\.wav.* 0\.01 s/),
    expect.stringMatching(/^The intro plays without missing\.wav: .*missing/),
  ])
  await page.evaluate(() => cradl.skip())
  await hears(page, { 400: 0, 1000: 0, 1400: 1 })
})

for (const dom of [true, false]) {
  test(`a hidden tab is silent, and resumes aligned (${dom ? 'with' : 'without'} cradl/dom)`, async ({ tab }) => {
    await tab.keyboard.down('KeyQ')
    await start(tab, { intro, dom })
    await expectInSync(tab)
    await tab.hide()
    const hiddenAt = await tab.evaluate('cradl.playback.time')
    await tab.evaluate('tools.wait(0.1)')
    expect(await peakOf(tab, 0.8)).toBe(0)
    expect(await tab.evaluate('[cradl.playback.time, cradl.playback.pauses.size]')).toEqual([hiddenAt, dom ? 1 : 0])
    await tab.show()
    expect((await expectInSync(tab)).time).toBeGreaterThan(hiddenAt)
  })
}

test('loops wait in a hidden tab, and go on from where they were', async ({ tab }) => {
  await tab.keyboard.down('KeyQ')
  await start(tab, { music: 'clock.wav', effects: { horn: { sound: tone(1000, 20) } } })
  await tab.evaluate(async () => {
    while ((await tools.playhead()) < 0.5);
    await host.playWhenLoaded('horn')
  })
  await tab.hide()
  await tab.evaluate(`audio.playEffect('horn'), tools.wait(0.1)`)
  expect(await peakOf(tab, 0.5)).toBe(0)
  await tab.show()
  expect(await tab.evaluate('tools.playhead()')).toBeGreaterThan(0.5)
  await hears(tab, { 1000: 0 })
})
