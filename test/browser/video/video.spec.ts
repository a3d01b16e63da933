import { PNG } from 'pngjs'
import { create, expect, start, test } from '../audio/open.ts'

// The two files were made with: ffmpeg -f lavfi -i "color=s=64x36:r=20:d=12,format=rgb24,geq=r=T*20:g=128:b=0"
//   -f lavfi -i sine=440:d=12 -pix_fmt yuv420p -g 10 -b:a 80k [-movflags +faststart] clock.mp4|webm
const showing = (video, more = {}) => ({ video: true, intro: { duration: 12, videos: [{ time: 0, video, ...more }] } })
const ELEMENT = `document.querySelector('video')`
const IN_STEP = `!${ELEMENT}.paused && !${ELEMENT}.seeking && Math.abs(${ELEMENT}.currentTime - cradl.playback.time) < 0.1`
const until = (page, condition) => page.evaluate(`tools.until(() => ${condition})`)
const playing = (page) => until(page, `cradl.playback?.time > 0.2 && ${IN_STEP}`)

async function colourAt(page, x, y) {
  const { data, width } = PNG.sync.read(await page.locator('#stage').screenshot())
  return [...data.subarray((y * width + x) * 4).subarray(0, 3)]
}

for (const file of ['clock.webm', 'clock.mp4']) {
  test(`${file} fills the screen, and follows pause, seek, rate, the volumes and a skip`, async ({ page }) => {
    await start(page, showing(file, { channel: 'music', gain: 0.5 }))
    await playing(page)
    await page.evaluate('cradl.pause(), cradl.seek(8)')
    await until(page, `${ELEMENT}.paused && ${ELEMENT}.currentTime === 8 && !${ELEMENT}.seeking`)
    await expect.poll(async () => Math.round((await colourAt(page, 160, 120))[0] / 20)).toBe(8)
    expect(await colourAt(page, 160, 5)).toEqual([0, 0, 0])
    await page.evaluate(`cradl.seek(0.5), cradl.setRate(0.5), cradl.resume(), cradl.setVolume('music', 0.5)`)
    await until(page, `${IN_STEP} && ${ELEMENT}.playbackRate === 0.5`)
    expect(await page.evaluate(`[${ELEMENT}.volume, ${ELEMENT}.muted]`)).toEqual([0.25, false])
    await page.evaluate('window.Howler ??= { _volume: 1 }, Howler._muted = true')
    await until(page, `${ELEMENT}.muted`)
    await page.evaluate(`window.element = ${ELEMENT}, cradl.skip()`)
    await until(page, `!cradl.playback && !${ELEMENT} && element.paused`)
    expect(await colourAt(page, 160, 120)).toEqual([0, 0, 255])
    expect(await page.evaluate('host.problems')).toEqual([])
  })
}

test('it seeks a frame after it pauses, since Chromium may not draw both at once', async ({ page }) => {
  await start(page, showing('clock.webm'))
  await playing(page)
  await page.evaluate(() => {
    const element = document.querySelector('video')
    element.pause = () => {
      HTMLMediaElement.prototype.pause.call(element)
      queueMicrotask(() => Object.assign(window, { timeInThatFrame: element.currentTime }))
    }
  })
  await page.evaluate('cradl.pause(), cradl.seek(8)')
  await until(page, `${ELEMENT}.paused && ${ELEMENT}.currentTime === 8`)
  expect(await page.evaluate('timeInThatFrame')).toBeLessThan(8)
})

test('it is muted until the first gesture, and waits in a hidden tab', async ({ tab }) => {
  await create(tab, { ...showing('clock.webm'), dom: true })
  await tab.evaluate('host.arrive()')
  await playing(tab)
  expect(await tab.evaluate(`${ELEMENT}.muted`)).toBe(true)
  await tab.keyboard.down('KeyQ')
  await until(tab, `!${ELEMENT}.muted && ${IN_STEP}`)
  await tab.hide()
  expect(await tab.evaluate(`${ELEMENT}.paused`)).toBe(true)
  await tab.show()
  await playing(tab)
})

for (const unmutes of [true, false]) {
  test(`the tap that asks for its sound does not skip it, and the next does (sound given: ${unmutes})`, async ({
    page,
  }) => {
    await page.evaluate((unmutes) => {
      const { play } = HTMLMediaElement.prototype
      let granted = false
      addEventListener('pointerdown', () => (granted = unmutes), true)
      HTMLMediaElement.prototype.play = function () {
        return this.muted || granted ? play.call(this) : Promise.reject(new DOMException('', 'NotAllowedError'))
      }
    }, unmutes)
    await create(page, { ...showing('clock.webm'), dom: true })
    await page.evaluate('host.arrive()')
    await playing(page)
    await until(page, 'cradl.playback.time > 1.2')
    await expect(page.locator('.cradl-unmute')).toBeVisible()
    const { x, y, width, height } = await page.locator('#stage').boundingBox()
    const press = () => page.mouse.click(x + width / 2, y + height / 2, { delay: 60 })
    await press()
    await until(page, 'cradl.playback?.time > 2.6')
    await expect(page.locator('.cradl-unmute')).toBeHidden()
    if (unmutes) expect(await page.evaluate(`${ELEMENT}.muted`)).toBe(false)
    await press()
    await until(page, 'cradl.playback?.phase !== "playing"')
    expect(await page.evaluate('cradl.time')).toBeLessThan(11)
  })
}

test('it is heard after an earlier press, where sound is granted to each element apart', async ({ page }) => {
  await page.evaluate(() => {
    const granted = new WeakSet()
    for (const verb of ['load', 'play']) {
      const own = HTMLMediaElement.prototype[verb]
      HTMLMediaElement.prototype[verb] = function () {
        if (window.event?.type === 'keydown') granted.add(this)
        const refused = verb === 'play' && !this.muted && !granted.has(this)
        return refused ? Promise.reject(new DOMException('', 'NotAllowedError')) : own.call(this)
      }
    }
  })
  await create(page, showing('clock.webm'))
  await page.keyboard.press('KeyQ')
  await page.evaluate('host.arrive()')
  await playing(page)
  expect(await page.evaluate(`${ELEMENT}.muted`)).toBe(false)
})

test('a playback waits for a video that buffers, and goes on when it comes', async ({ page }) => {
  await start(page, showing('half-clock.webm'))
  await playing(page)
  await page.evaluate('cradl.seek(8)')
  await until(page, 'cradl.playback.pauses.size > 0')
  await page.evaluate(() => fetch(`${tools.sounds}release`))
  await until(page, `cradl.playback.pauses.size === 0 && ${IN_STEP}`)
  expect(await page.evaluate('host.problems')).toEqual([])
})

test('a stall is reported at the deadline, and the player gets the game back', async ({ page }) => {
  await start(page, showing('half-clock.webm'))
  await playing(page)
  await page.evaluate('cradl.configure({ loadTimeoutSeconds: 0.6 }), cradl.seek(11)')
  await until(page, `cradl.input.context === 'gameplay' && !${ELEMENT}`)
  expect(await page.evaluate('host.problems')).toEqual([
    '"dock" goes on without half-clock.webm: it has stalled for 0.6 s',
  ])
})

test('a file that cannot be decoded is named, and the next of a list is used', async ({ page }) => {
  const videos = ['garbage.mp4', ['garbage.webm', 'clock.webm']].map((video) => ({ time: 0, video }))
  await start(page, { video: true, intro: { videos } })
  await playing(page)
  expect(await page.evaluate('host.problems')).toEqual([
    expect.stringMatching(/garbage\.mp4: .*not video that this browser can decode/),
  ])
})

test('each playback of a prop has an element of its own, and a second play fetches nothing', async ({
  page,
  server,
}) => {
  await start(page, {
    video: true,
    files: { 'tv.json': { duration: 12, videos: [{ time: 0, video: 'clock.webm', binding: 'Set' }] } },
    pack: { cutscenes: { tv: { sequence: 'tv.json', holds: [] } } },
  })
  await until(page, '!cradl.screen.loading')
  await page.evaluate(() => {
    window.elementOf = ({ videos: [video] }) => video?.load?.value?.elementOf(video)
    window.first = cradl.play('tv')
  })
  await until(page, 'elementOf(first)?.buffered.end(0) > 11.9')
  const fetched = server.requests.length
  await page.evaluate(`first.stop(), first.ended.then(() => void (first = cradl.play('tv')))`)
  await until(page, 'elementOf(first)')
  expect(server.requests).toHaveLength(fetched)
  await page.evaluate(`void (window.second = cradl.play('tv', { key: 'other', from: 6 }))`)
  await until(page, 'elementOf(second)?.currentTime > elementOf(first).currentTime + 1')
  await expect(page.locator('.cradl-video')).toBeHidden()
})
