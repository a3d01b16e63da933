import { expect, test } from './open.js'

test('through a slow swap, every frame is the old scene, the placeholder or the new scene posed', async ({ page }) => {
  // One of the new pilot's two images is held back for 30 frames after the other has come.
  const held = new Promise<void>((release) => page.exposeFunction('releaseImage', release))
  await page.route('**/half-red.png', (route) => held.then(() => route.continue()))
  const { runs, rest } = await page.evaluate(async () => {
    const host = await tools.createHost({ pilot: 'still-a', view: { reducedMotion: true, portrait: { maxFps: 5 } } })
    host.step(0)
    const placeholder = host.portrait()
    await host.settle()
    const old = host.portrait()
    const frames: (typeof old)[] = []
    async function film(count: number) {
      for (let frame = 0; frame < count; frame++) {
        host.step()
        frames.push(host.portrait())
        await new Promise((resolve) => setTimeout(resolve))
      }
    }
    await film(2)
    host.cradl.setPilot('still-b')
    // A render between the host's call and the next tick counts too.
    frames.push(host.portrait())
    while (host.view.stats.images < 3) await film(1)
    await film(30)
    await Reflect.get(window, 'releaseImage')()
    while (!host.cradl.preview.ready) await film(1)
    await film(5)
    host.run(1)
    const scenes = Object.entries({ old, placeholder, new: host.portrait() })
    const names = frames.map((frame) => scenes.find(([, scene]) => frame.differences(scene) === 0)?.[0] ?? 'other')
    return { runs: names.filter((name, index) => name !== names[index - 1]), rest: host.portrait().at(128, 128) }
  })
  expect(runs).toEqual(['old', 'placeholder', 'new'])
  expect(rest[0]).toBeGreaterThan(rest[1] + 100)
})

test('the first frame seen belongs to the entrance, after a swap or the loading screen, whatever the cap', async ({
  page,
}) => {
  const skin = await page.evaluate(async () => {
    const host = await tools.createHost({ view: { portrait: { maxFps: 0.5 } } })
    const skin = () => host.portrait().find(0xffb454).count
    const loading = host.cradl.hold({ loading: true })
    await host.settle()
    loading.release()
    host.step()
    const afterLoading = { star: host.portrait().find(0x00ffff).count, skin: skin() }
    host.run(2.5)
    const seated = skin()
    host.cradl.setPilot(null)
    host.cradl.setPilot('mara')
    await host.loaded()
    while (host.portrait().find(0x00ffff).count === 0) host.step(0.05)
    return { afterLoading, seated, afterSwap: skin() }
  })
  expect(skin).toMatchObject({ afterLoading: { star: 64, skin: 0 }, afterSwap: 0 })
  expect(skin.seated).toBeGreaterThan(4000)
})

test('hidden in any way, the portrait costs no capture and no rig update', async ({ page }) => {
  const costs = await page.evaluate(async () => {
    const host = await tools.createHost({ pilot: 'custom' })
    await host.settle()
    host.portrait()
    const { hud, stage, cradl, view } = host
    const holds = []
    const ways: Record<string, (hidden: boolean) => unknown> = {
      widget: (hidden) => Object.assign(view.pilotPreview, { visible: !hidden }),
      parent: (hidden) => Object.assign(hud, { visible: !hidden }),
      alpha: (hidden) => Object.assign(hud, { alpha: hidden ? 0 : 1 }),
      offStage: (hidden) => (hidden ? hud.removeFromParent() : stage.addChild(hud)),
      hudHold: (hidden) => (hidden ? holds.push(cradl.hold({ hud: true })) : holds.pop().release()),
      destroyed: (hidden) => (hidden ? view.pilotPreview.destroy(true) : hud.addChild(view.pilotPreview)),
    }
    function cost() {
      view.draw()
      const [captures, updates] = [view.stats.captures, host.cardLog.length]
      host.run(0.5)
      return [view.stats.captures - captures, host.cardLog.length - updates]
    }
    return Object.entries(ways).map(([way, hide]) => {
      hide(true)
      const hidden = cost()
      hide(false)
      return { way, hidden, shown: cost(), chest: host.portrait().at(128, 190) }
    })
  })
  expect(costs).toHaveLength(6)
  for (const cost of costs)
    expect(cost).toEqual({ way: cost.way, hidden: [0, 0], shown: [10, 10], chest: [255, 255, 255] })
})

test("a widget can be left out, then built late with the host's own covers", async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const host = await tools.createHost({ widget: false })
    await host.settle()
    const without = { captures: host.view.stats.captures, ready: host.cradl.preview.ready }
    const [placeholder, offline] = [tools.box(0x0000ff, 256, 256, 128, 128), tools.box(0xff0000, 20, 20, 10, 10)]
    host.cradl.blockFeed('Jammed')
    const widget = host.hud.addChild(host.view.createPilotPreview({ placeholder, offline }))
    const built = [host.portrait().at(128, 190), host.portrait().at(5, 5)]
    host.run(1)
    const ready = [host.portrait().at(128, 190), host.portrait().at(5, 5)]
    widget.destroy(true)
    return { without, built, ready, coversSurvive: !placeholder.destroyed && !offline.destroyed }
  })
  expect(seen).toEqual({
    without: { captures: 0, ready: false },
    built: [
      [0, 0, 255],
      [255, 0, 0],
    ],
    ready: [
      [240, 240, 240],
      [255, 0, 0],
    ],
    coversSurvive: true,
  })
})

test('the size and the frame-rate cap are settings', async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const host = await tools.createHost({ view: { portrait: { maxFps: 24 } } })
    await host.settle()
    const before = host.view.stats.captures
    for (let tick = 0; tick < 120; tick++) host.step()
    const captures = host.view.stats.captures - before
    host.view.configurePortrait({ width: 128, height: 128 })
    host.view.draw()
    let refusal = ''
    try {
      host.view.configurePortrait({ width: -1 })
    } catch (error) {
      refusal = `${error}`
    }
    return { captures, star: host.portrait().find(0x00ffff), width: host.view.pilotPreview.width, refusal }
  })
  expect(Math.abs(seen.captures - 48)).toBeLessThanOrEqual(1)
  expect(seen.star).toEqual({ count: 16, x: 19, y: 14 })
  expect(seen.width).toBe(128)
  expect(seen.refusal).toContain('portrait.width must be a number above 0')
})

test('a widget that was resized while hidden has its new size in the first frame that shows it', async ({ page }) => {
  const widths = await page.evaluate(async () => {
    const host = await tools.createHost()
    await host.settle()
    const widget = host.view.pilotPreview
    widget.visible = false
    for (let tick = 0; tick < 3; tick++) host.step()
    host.view.configurePortrait({ width: 128, height: 128 })
    widget.visible = true
    return [1, 2, 3].map(() => {
      host.step()
      return widget.width
    })
  })
  expect(widths).toEqual([128, 128, 128])
})

test('a capture forced ahead of the cap does not hold back the next', async ({ page }) => {
  const gap = await page.evaluate(async () => {
    const { view, step, settle } = await tools.createHost({ view: { portrait: { maxFps: 2 } } })
    await settle()
    function ticksToCapture() {
      let ticks = 0
      for (const before = view.stats.captures; view.stats.captures === before; ticks++) step(0.05)
      return ticks
    }
    ticksToCapture()
    view.configurePortrait({ width: 128 })
    ticksToCapture()
    return ticksToCapture()
  })
  expect(gap).toBe(10)
})

test('a widget built, or a pilot swapped in, while the feed is blocked is offline at once', async ({ page }) => {
  const coral = await page.evaluate(async () => {
    const host = await tools.createHost()
    await host.settle()
    const overlay = () => host.portrait().find(0xff5d6c).count
    host.cradl.blockFeed('Jammed')
    host.step()
    const waiting = overlay()
    host.view.pilotPreview.destroy()
    host.hud.addChild(host.view.pilotPreview)
    const rebuilt = overlay()
    host.cradl.setPilot('still-a')
    await host.loaded()
    const swapped = []
    for (let tick = 0; tick < 10; tick++) {
      host.step(0.05)
      swapped.push(overlay())
    }
    return { waiting, rebuilt, swapped: Math.min(...swapped), ready: host.cradl.preview.ready }
  })
  expect(coral).toMatchObject({ waiting: 0, ready: true })
  expect(Math.min(coral.rebuilt, coral.swapped)).toBeGreaterThan(300)
})
