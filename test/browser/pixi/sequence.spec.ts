import { expect, test } from './open.js'

const [PAWN, PROXY, BUOY, GATE, LAMP] = [0xffff00, 0x00ff00, 0x0000ff, 0xffffff, 0x00ffff]

for (const ending of ['watched', 'skipped', 'aborted', 'disposed'] as const) {
  test(`an intro moves attached containers with no host code, and leaves nothing behind when ${ending}`, async ({
    page,
  }) => {
    const seen = await page.evaluate(
      async ({ ending, colors }) => {
        const host = await tools.createHost({ widget: false })
        const { cradl, view, world, ecs } = host
        const [pawn, gate, lamp] = [
          world.addChild(tools.box(colors[0], 10, 10, 480, 128)),
          world.addChild(tools.box(colors[3], 40, 10, 100, 100)),
          world.addChild(tools.box(colors[4], 10, 10, 30, 30)),
        ]
        view.attach(host.pawn, pawn)
        for (const [name, container] of Object.entries({ Gate: gate, Lamp: lamp })) {
          const entity = tools.bitecs.addEntity(ecs)
          cradl.bind(entity, name)
          view.attach(entity, container)
        }
        await host.settle()
        const before = host.screen()
        cradl.arrive('harbor', { via: 'travel' })
        const loading = cradl.hold({ loading: true })
        await host.loaded()
        const parked = host.screen()
        const during = {
          found: colors.map((color) => parked.find(color)),
          gate: [parked.at(360, 145), parked.at(385, 180)],
        }
        const hostSees = [gate.x, gate.angle, gate.scale.x, gate.alpha, gate.tint, lamp.visible, pawn.visible]
        loading.release()
        host.run(1.5)
        const swollen = host.screen().find(colors[1]).count
        if (ending === 'skipped') cradl.skip()
        if (ending === 'aborted') cradl.arrive('void', { via: 'direct' })
        if (ending === 'disposed') cradl.dispose()
        else host.run(2)
        return {
          during,
          hostSees,
          swollen,
          left: host.screen().differences(before),
          actors: view.actors.children.length,
        }
      },
      { ending, colors: [PAWN, PROXY, BUOY, GATE, LAMP] },
    )
    const [pawn, proxy, buoy, gate, lamp] = seen.during.found
    expect([pawn.count, gate.count, lamp.count]).toEqual([0, 0, 0])
    expect(proxy).toEqual({ count: 400, x: 300, y: 128 })
    expect(buoy).toEqual({ count: 400, x: 420, y: 60 })
    // Turned upright, doubled, red and half seen.
    const [[red, green], beside] = seen.during.gate
    expect(Math.abs(red - (0xff + 0x20) / 2) + Math.abs(green - 0x10)).toBeLessThan(3)
    expect(beside).toEqual([0x20, 0x20, 0x20])
    expect(seen.hostSees).toEqual([100, 0, 1, 1, GATE, true, true])
    expect(seen.swollen).toBe(1600)
    expect([seen.left, seen.actors]).toEqual([0, 0])
  })
}

test('a kept value that the host adopts stays, and a recycled id does not inherit a container', async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const host = await tools.createHost({ widget: false, level: 'harbor' })
    const { cradl, view, world, ecs } = host
    const [gate, orphan] = [0xffffff, 0xff00ff].map((tint) => world.addChild(tools.box(tint, 10, 10, 100, 100)))
    const first = tools.bitecs.addEntity(ecs)
    view.attach(first, orphan)
    tools.bitecs.removeEntity(ecs, first)
    const second = tools.bitecs.addEntity(ecs)
    cradl.bind(second, 'Gate')
    view.attach(second, gate)
    cradl.on('valueKept', ({ value }) => gate.position.set(Number(value), 100))
    await host.settle()
    const during = host.screen().find(0xff00ff)
    host.run(3)
    return { recycled: first === second, during, after: host.screen().find(0xffffff) }
  })
  expect(seen).toEqual({
    recycled: true,
    during: { count: 100, x: 100, y: 100 },
    after: { count: 100, x: 360, y: 100 },
  })
})

test("a sequence plays a clip on a host's rig and hands it back, and a misspelt clip is reported once", async ({
  page,
}) => {
  const seen = await page.evaluate(async () => {
    const host = await tools.createHost({ widget: false, level: 'harbor' })
    const load = host.loader.rig('ship.json', 'ship')
    while (!load.value) await new Promise((resolve) => setTimeout(resolve))
    const display = host.world.addChild(tools.createRigDisplay(load.value))
    display.position.set(100, 100)
    display.tint = 0x008000
    const escort = tools.bitecs.addEntity(host.ecs)
    host.cradl.bind(escort, 'Escort')
    host.view.attach(escort, display, display.rig)
    await host.loaded()
    const areas = [0.5, 1, 2].map((seconds) => {
      host.run(seconds)
      return host.screen().find(0x008000).count
    })
    display.play('swell')
    display.rig.advance(0.5)
    areas.push(host.screen().find(0x008000).count)
    host.problems.length = 0
    host.cradl.play('misspelt')
    await host.settle()
    return { areas, problems: host.problems }
  })
  expect(seen.areas).toEqual([400, 1600, 400, 1600])
  expect(seen.problems).toEqual([
    'misspelt.json: "PlayerProxy" idles, because ship.json has no clip "swel". It has: swell',
  ])
})

for (const way of ['applyCamera', 'attachWorld'] as const) {
  test(`camera, shake, letterbox and fade reach the screen and go again, through ${way}`, async ({ page }) => {
    const seen = await page.evaluate(async (way) => {
      const host = await tools.createHost({ widget: false })
      const { view, world } = host
      world.addChild(tools.box(0xffffff, 10, 10, 400, 100))
      if (way === 'attachWorld') view.attachWorld(world)
      function screen() {
        if (way === 'applyCamera') view.applyCamera(world, { x: 256, y: 128 })
        return host.screen()
      }
      await host.settle()
      const before = screen()
      host.cradl.play('filmed')
      await host.loaded()
      const sixFrames = () =>
        [0, 1, 2, 3, 4, 5].map(() => {
          host.run(0.05)
          return screen().find(0xffffff)
        })
      const shaken = new Set(sixFrames().map(({ x }) => x)).size
      view.reducedMotion = true
      const calmed = sixFrames()
      const bars = screen().find(0).count
      host.run(0.9)
      const faded = screen().at(256, 128)
      host.run(2)
      return { shaken, calmed, bars, faded, left: screen().differences(before) }
    }, way)
    expect(seen.shaken).toBeGreaterThan(2)
    for (const landmark of seen.calmed) expect(landmark).toEqual({ count: 400, x: 256, y: 128 })
    expect(seen.bars).toBe(2 * 28 * 512)
    expect(Math.abs(seen.faded[0] - 127.5)).toBeLessThan(2)
    expect(seen.left).toBe(0)
  })
}

test('viewHeight fits the world to the screen, and can change', async ({ page }) => {
  const areas = await page.evaluate(async () => {
    const host = await tools.createHost({ widget: false, view: { viewHeight: 512 } })
    host.world.addChild(tools.box(0xffffff, 20, 20))
    return [host.view.viewHeight, 128, undefined].map((height) => {
      host.view.viewHeight = height
      host.view.applyCamera(host.world, { x: 0, y: 0 })
      return host.screen().find(0xffffff).count
    })
  })
  expect(areas).toEqual([100, 1600, 400])
})
