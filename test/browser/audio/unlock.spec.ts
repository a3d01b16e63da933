import { bed, CLOCK, create, expect, hears, test, tone } from './open.ts'

const GESTURES = {
  key: (tab) => tab.keyboard.down('KeyQ'),
  async click(tab) {
    for (const type of ['mousePressed', 'mouseReleased']) {
      await tab.send('Input.dispatchMouseEvent', { type, x: 9, y: 9, button: 'left', clickCount: 1 })
    }
  },
  async tap(tab) {
    await tab.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 9, y: 9 }] })
    await tab.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  },
}

const LOCKED = { unlocked: false, state: 'suspended', voices: 0 }
const lockOf = (tab) => tab.evaluate('({ unlocked: audio.unlocked, state: Howler.ctx.state, voices: tools.voices() })')

/** The loudest that a tone has been since the output began. */
const loudest = (tab, hertz) =>
  tab.evaluate(async (tone) => {
    const recording = await tap.between([])
    let most = 0
    for (let time = 0.01; time < recording.left.length / recording.rate - 0.01; time += 0.01) {
      most = Math.max(most, tools.levelAt(recording, tone, time))
    }
    return most
  }, hertz)

for (const [name, gesture] of Object.entries(GESTURES)) {
  test(`nothing queues under the autoplay lock, and a ${name} starts each loop once`, async ({ tab }) => {
    await create(tab, {
      ambience: [bed(400), bed(1400)],
      music: tone(1000),
      effects: { horn: { sound: tone(2200, 5) } },
    })
    await tab.evaluate(async () => {
      host.arrive()
      await tools.until(() => Howler._howls.filter((howl) => howl.state() === 'loaded').length === 3)
      for (const reason of ['Shop', 'Map']) {
        cradl.suppressAmbience('Ambience', reason)
        await tools.until(() => cradl.ambience.every(({ sounding }) => !sounding))
        audio.playEffect('horn')
        cradl.releaseAmbience(reason)
        await tools.until(() => cradl.ambience.every(({ fade }) => fade === 1))
      }
      cradl.removeAmbience('bed1400')
      await tools.until(() => cradl.ambience.length === 2)
    })
    expect(await lockOf(tab)).toEqual(LOCKED)
    await gesture(tab)
    await hears(tab, { 400: 1, 1000: 1 })
    expect(await lockOf(tab)).toEqual({ unlocked: true, state: 'running', voices: 2 })
    for (const stale of [1400, 2200]) expect(await loudest(tab, stale)).toBeLessThan(0.05)
  })
}

test("at unlock an intro's music joins at its offset, and its past sounds are gone", async ({ tab }) => {
  await create(tab, { intro: { sounds: [CLOCK, { time: 0.2, sound: tone(2200, 0.5) }] } })
  await tab.evaluate('host.arrive(), host.reach(1)')
  expect(await lockOf(tab)).toEqual(LOCKED)
  await GESTURES.key(tab)
  const sync = await tab.evaluate('tools.playhead().then(() => host.measureSync())')
  expect(sync.time).toBeGreaterThan(1)
  expect(sync.worst).toBeLessThan(0.1)
  expect(sync.level).toBeCloseTo(1, 1)
  expect(await loudest(tab, 2200)).toBeLessThan(0.05)
})

test('a gesture made before the adapter existed counts', async ({ tab }) => {
  await tab.evaluate('Howler.volume()')
  await GESTURES.click(tab)
  await create(tab, { ambience: [bed(400)] })
  await tab.evaluate('host.arrive()')
  await hears(tab, { 400: 1 })
})
