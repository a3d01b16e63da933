import { PNG } from 'pngjs'
import { expect, test } from './open.js'

const [RED, GREEN, BLUE, YELLOW, WHITE] = [0xff0000, 0x00ff00, 0x0000ff, 0xffff00, 0xffffff]

test('turned, trimmed, anchored and scaled frames have the pixels of Pixi’s own Spritesheet', async ({ page }) => {
  const { frames } = await page.evaluate(() => tools.compareSheet('/test/browser/pixi/fixtures/', 'packed.json'))
  expect(frames).toEqual([
    { name: 'plain', drawn: 9 * 14, differing: 0 },
    { name: 'turned', drawn: 6 * 20, differing: 0 },
    { name: 'both', drawn: 12 * 22, differing: 0 },
  ])
})

test('pixel art is crisp and takes nothing from the next frame, and a picture of another size is refused', async ({
  page,
}) => {
  const seen = await page.evaluate(async () => {
    const host = await tools.createObjectHost()
    const playback = host.cradl.play('stroll')
    await host.loaded()
    const palettes = [0.6, 0, 0.3, 1.6, 1.1].map((time) => {
      playback.seek(time)
      host.step(0)
      const pixels = new Uint32Array(host.screen().image.data.buffer)
      const asRgb = (pixel: number) => ((pixel & 255) << 16) | (pixel & 0xff00) | ((pixel >> 16) & 255)
      return [...new Set(pixels)].map(asRgb).sort((a, b) => a - b)
    })
    const load = host.loader.rig('resized.json', 'prop')
    while (load.status === 'pending') await new Promise((resolve) => setTimeout(resolve))
    return { palettes, problems: host.problems, error: load.error }
  })
  expect(seen.palettes).toEqual([YELLOW, GREEN, BLUE, GREEN, BLUE].map((color) => [0, color, WHITE]))
  expect(seen.problems).toEqual([])
  expect(seen.error).toContain('made for a picture of 32 × 8, but walker.png is 16 × 4')
})

test('a sequence’s clip plays on an AnimatedSprite from every kind of source, and leaves it as it was', async ({
  page,
}) => {
  const seen = await page.evaluate(
    async (colors) => {
      const { AnimatedSprite, Assets, Spritesheet } = tools.pixi
      const host = await tools.createObjectHost()
      const sheet = new Spritesheet(await Assets.load('/test/browser/pixi/fixtures/walker.png'), tools.walker)
      const { a, b, c, d } = await sheet.parse()
      const timed = [b, c, d].map((texture) => ({ texture, time: 250 }))
      const sources = [sheet, { walk: timed }, 'walker.json', undefined, { run: [b] }]
      const sprites = sources.map((source, index) => {
        const sprite = host.world.addChild(new AnimatedSprite(source ? [a] : [b, c, d], false))
        sprite.position.set(index * 10, 0)
        sprite.animationSpeed = index === 1 ? 1 : 4 / 60
        if (!source) sprite.gotoAndStop(2)
        host.view.attach(sprite, sprite, source)
        // As createPixiCradl does for whatever is bound.
        host.view.attach(sprite, sprite)
        return sprite
      })
      const sheetLoad = host.loader.rig('walker.json', 'prop')
      const playbacks = sprites.map((Guard) => host.cradl.play('step', { bindings: { Guard } }))
      while (!sheetLoad.value) await new Promise((resolve) => setTimeout(resolve))
      await host.loaded()
      const shown = () => {
        const screen = host.screen()
        const colorAt = (x: number) => screen.at(x, 3).reduce((color, channel) => color * 256 + channel)
        return sprites.map(({ x }) => 'abcd'[colors.indexOf(colorAt(x + 2))]).join('')
      }
      const during = [0.55, 0.1, 0.3, 0.8].map((time) => {
        for (const playback of playbacks) playback.seek(time)
        host.step(0)
        return shown()
      })
      const hostSees = sprites[0].texture === a
      for (const playback of playbacks) playback.stop()
      host.step(0)
      return { during, hostSees, after: shown(), problems: host.problems }
    },
    [RED, GREEN, BLUE, YELLOW],
  )
  expect(seen).toEqual({
    during: ['dddda', 'bbbba', 'cccca', 'bbbba'],
    hostSees: true,
    after: 'aaada',
    problems: ['step.json: "Guard" idles, because its sprite has no clip "walk". It has: run'],
  })
})

test('a picture that is saved again shows on a rig that is already loaded', async ({ page }) => {
  const picture = new PNG({ width: 16, height: 4 })
  picture.data.fill(255)
  await page.route(/walker\.png\?v=/, (route) => route.fulfill({ body: PNG.sync.write(picture) }))
  const seen = await page.evaluate(async () => {
    const host = await tools.createObjectHost()
    const load = host.loader.rig('walker.json', 'prop')
    while (!load.value) await new Promise((resolve) => setTimeout(resolve))
    host.world.addChild(tools.createRigDisplay(load.value)).position.set(10, 10)
    const white = () => host.screen().find(0xffffff).count
    const before = white()
    tools.repaintChangedImages(host.loader.media)
    host.loader.invalidate('walker.png')
    while (white() === before) await new Promise(requestAnimationFrame)
    return [before, white()]
  })
  expect(seen).toEqual([1, 16])
})
