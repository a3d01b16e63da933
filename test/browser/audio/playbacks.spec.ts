import { bed, CLOCK, expect, fallsSilent, hears, start, test, tone } from './open.ts'

const sounding = (hertz) => ({ sounds: [{ time: 0, sound: tone(hertz, 20), gain: 0.5 }] })
const TWO_AT_ONCE = {
  dom: true,
  withoutPixi: true,
  files: { 'boss.json': sounding(400), 'door.json': sounding(1000) },
  pack: { cutscenes: { boss: { sequence: 'boss.json' }, door: { sequence: 'door.json', holds: [] } } },
}

test('every playback is heard, and a hidden tab pauses them all', async ({ tab }) => {
  await tab.keyboard.down('KeyQ')
  await start(tab, TWO_AT_ONCE)
  await tab.evaluate(
    `tools.until(() => !cradl.screen.loading).then(() => void ['boss', 'door'].map((id) => cradl.play(id)))`,
  )
  await hears(tab, { 400: 0.5, 1000: 0.5 })
  await tab.hide()
  await fallsSilent(tab)
  expect(await tab.evaluate('cradl.playbacks.map(({ pauses }) => pauses.size)')).toEqual([1, 1])
  await tab.show()
  await hears(tab, { 400: 0.5, 1000: 0.5 })
  await tab.evaluate(`cradl.playbacks.find(({ id }) => id === 'door').stop()`)
  await hears(tab, { 400: 0.5, 1000: 0 })
})

test('a looping playback plays its sound on each lap', async ({ page }) => {
  await start(page, {
    files: { 'patrol.json': { duration: 1, sounds: [{ time: 0.2, sound: tone(400, 0.5) }] } },
    pack: { cutscenes: { patrol: { sequence: 'patrol.json', holds: [], loop: true } } },
  })
  const voices = await page.evaluate(async () => {
    await tools.until(() => !cradl.screen.loading)
    host.freeze()
    const patrol = cradl.play('patrol')
    await tools.until(() => patrol.phase === 'playing')
    const started = []
    for (let half = 0; half < 6; half++) {
      const before = tools.voices()
      host.step(0.5)
      audio.sync()
      started.push(tools.voices() - before)
    }
    return started
  })
  expect(voices).toEqual([1, 0, 1, 0, 1, 0])
})

test('music goes on through a wait and never jumps back, until a seek', async ({ page }) => {
  await start(page, { intro: { sounds: [CLOCK], waits: [{ time: 0.3, signal: 'open' }] } })
  const { atWait, after, time } = await page.evaluate(async () => {
    while ((await tools.playhead()) < 1.5);
    const atWait = cradl.playback.time
    cradl.signal('open')
    await host.reach(0.6)
    return { atWait, after: await tools.playhead(), time: cradl.playback.time }
  })
  expect(atWait).toBe(0.3)
  expect(after - time).toBeGreaterThan(0.9)
  expect((await page.evaluate('cradl.seek(8), host.measureSync()')).worst).toBeLessThan(0.1)
})

for (const streamAboveSeconds of [90, 10]) {
  test(`a paused source comes back where it left off (streamed above ${streamAboveSeconds} s)`, async ({ page }) => {
    const source = bed(0, { sound: 'clock.wav', whenSuppressed: 'pause' })
    await start(page, { audio: { streamAboveSeconds }, ambience: [source] })
    const { left, back } = await page.evaluate(async () => {
      while ((await tools.playhead()) < 1);
      const from = tap.mark()
      const hold = cradl.hold({ ambience: true })
      await tools.until(() => cradl.ambience[0].paused)
      await tools.wait(1.5)
      const before = await tap.between(from)
      const mark = tap.mark()
      hold.release()
      await tools.playhead()
      const after = await tap.between(mark)
      const positionAt = (recording, at) => tools.clockAt(recording, recording.start + at / recording.rate).position
      const loud = (sample) => sample > 0.02
      return {
        left: positionAt(before, before.right.findLastIndex(loud)),
        back: positionAt(after, after.right.findIndex(loud)),
      }
    })
    test.info().annotations.push({ type: 'moved on by', description: `${back - left} s` })
    expect(back - left).toBeGreaterThan(-0.1)
    expect(back - left).toBeLessThan(1)
  })
}

test('a ducked source stays at its share, and the music crosses an arrival without losing a sample', async ({
  page,
}) => {
  await start(page, {
    music: 'clock.wav',
    levels: { bay: { music: 'clock.wav', ambience: [bed(1000, { whenSuppressed: { duck: 0.25 } })] } },
    settings: { musicOutlastsTravel: true, minLoadingSeconds: 0.3 },
  })
  const { lowest, lost } = await page.evaluate(async () => {
    await tools.until(() => cradl.ambience[0]?.fade === 1 && Howler._howls[0]?.playing())
    await tools.wait(0.2)
    const from = tap.mark()
    // The bed is on the other channel, and would spoil the clock.
    cradl.setMuted('sfx', true)
    host.arrive('bay')
    await tools.wait(0.1)
    await tools.until(() => !cradl.screen.loading)
    await tools.wait(0.2)
    const heard = await tap.between(from)
    const seconds = (heard.left.length - 1) / heard.rate
    const [first, last] = [0, seconds].map((at) => tools.clockAt(heard, heard.start + at).position)
    return { lowest: heard.right.reduce((a, b) => Math.min(a, b)) / 0.2, lost: seconds - (last - first) }
  })
  expect(lowest).toBeGreaterThan(0.99)
  expect(Math.abs(lost)).toBeLessThan(0.01)
  await page.evaluate(() => {
    cradl.setMuted('sfx', false)
    cradl.hold({ ambience: true })
  })
  await hears(page, { 1000: 0.25 })
})

test('the loading screen shows how much has arrived', async ({ page }) => {
  await start(page, { intro: { sounds: [{ time: 0, sound: `half-${tone(400)}` }] } })
  await page.evaluate(async () => {
    const { createOverlay } = await import('/src/adapters/dom/index.ts')
    setInterval(createOverlay(cradl, document.getElementById('stage')).sync, 20)
  })
  const percent = async () => Number(await page.getByRole('progressbar').getAttribute('aria-valuenow'))
  await expect.poll(percent).toBeGreaterThanOrEqual(50)
  expect(await percent()).toBeLessThan(100)
})
