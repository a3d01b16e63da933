import type { PortraitHit } from 'cradl/portrait'
import { expect, test } from './open.js'

declare global {
  var hits: PortraitHit[]
  var shots: number
}

const partsHit = () => hits.map(({ role, path }) => `${role} ${path.join('<')}`)

test('the widget tells which part was clicked, and keeps the click from the game only while it is listened to', async ({
  page,
}) => {
  const stopListening = await page.evaluateHandle(async () => {
    Object.assign(window, { hits: [], shots: 0 })
    const host = await tools.createHost({ pilot: 'poked', loadout: 'glow' })
    host.view.canvas.addEventListener('pointerdown', () => shots++)
    const stop = host.view.onPortraitHit((hit) => hits.push(hit))
    await host.settle()
    host.screen()
    return () => {
      stop()
      host.step()
    }
  })
  for (const x of [128, 168, 208, 10, 400]) await page.mouse.click(x, 128)
  await stopListening.evaluate((stop) => stop())
  await page.mouse.click(128, 128)
  expect(await page.evaluate(partsHit)).toEqual(['pilot body', 'pilot badge<body', 'cockpit wall', 'cockpit wall'])
  expect(await page.evaluate(() => shots)).toBe(2)
})

test('a canvas shows a speaker or the pilot, takes clicks, and is free when hidden', async ({ page }) => {
  const seen = await page.evaluate(async () => {
    Object.assign(window, { hits: [] })
    const host = await tools.createHost({ widget: false, pilot: 'poked', loadout: 'glow' })
    host.view.dispose()
    host.view.canvas.remove()
    const portrait = tools.createPortrait(host.cradl, { width: 64, height: 64 })
    portrait.canvas.style.width = '256px'
    document.body.append(portrait.canvas)
    portrait.onHit((hit) => hits.push(hit))
    const frame = async () => {
      await new Promise(requestAnimationFrame)
      host.cradl.tick(0.05)
      portrait.draw()
    }
    const pixels = () => tools.Picture.of(portrait.canvas, 0, 0, 64, 64)
    const framesIn = async (count: number) => {
      const before = portrait.frames
      for (let index = 0; index < count; index++) await frame()
      return portrait.frames - before
    }

    const unused = await framesIn(3)
    const load = host.loader.rig('walker.json', 'pilot')
    while (!load.value) await frame()
    portrait.show(load.value)
    while (portrait.frames === 0) await frame()
    const speaker = [pixels().find(0xff0000).count, pixels().find(0xffffff).count]
    const live = await framesIn(3)

    portrait.canvas.hidden = true
    while ((await framesIn(1)) > 0);
    const hidden = await framesIn(3)
    portrait.canvas.hidden = false
    portrait.show('pilot')
    while (!host.cradl.preview.ready) await frame()
    await framesIn(3)
    const pilot = pixels().at(32, 32)
    portrait.canvas.hidden = true
    while (host.cradl.preview.active) await frame()
    portrait.canvas.hidden = false
    while (!host.cradl.preview.active || !host.cradl.preview.ready) await frame()
    return { unused, speaker, live, hidden, pilot, problems: host.problems }
  })
  expect(seen).toEqual({
    unused: 0,
    speaker: [15 * 256, 256],
    live: 3,
    hidden: 0,
    pilot: [0, 0x40, 0xff],
    problems: [],
  })
  for (const x of [168, 208]) await page.mouse.click(x, 128)
  expect(await page.evaluate(partsHit)).toEqual(['pilot badge<body', 'cockpit wall'])
})
