import { expect, test } from './open.js'

test('one file plays on several of the host’s objects at once, each with props of its own', async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const host = await tools.createObjectHost()
    const tints = [0xff0000, 0x00ff00, 0xffffff]
    const doors = tints.map((tint, index) => host.world.addChild(tools.box(tint, 10, 10, 20 + index * 20, 10)))
    const playbacks = doors.map((Door, index) => {
      host.view.attach(Door, Door)
      return host.cradl.play('door', { bindings: { Door }, from: index * 0.3 })
    })
    await host.loaded()
    const look = () => {
      host.step(0)
      const screen = host.screen()
      return { doors: tints.map((tint) => screen.find(tint).y), lights: screen.find(0x0000ff).count / 400 }
    }
    const all = look()
    playbacks[0].stop()
    host.cradl.forget(doors[1])
    return { all, fewer: look() }
  })
  expect(seen.all).toEqual({ doors: [20, 50, 80], lights: 3 })
  expect(seen.fewer).toEqual({ doors: [10, 10, 80], lights: 2 })
})

test('a blended hand-off moves the ship and the camera no more than the frames around it, and a cut does', async ({
  page,
}) => {
  const seen = await page.evaluate(async () => {
    const { cradl, world, view, step, loaded, screen } = await tools.createObjectHost()
    const ship = world.addChild(tools.box(0x00ff00, 20, 20))
    world.addChild(tools.box(0xffffff, 8, 8, 90, 60))
    view.attach(ship, ship)
    cradl.setLoadout('bare')
    cradl.possess(ship)

    async function film(id: string) {
      ship.position.set(100, 36)
      cradl.play(id)
      await loaded()
      const frames = []
      for (let played = 0; played < 4; played += cradl.playback ? 0 : 1) {
        // The game goes on: its ship drifts, and its camera keeps ahead of it.
        ship.x += 0.5
        world.position.set(108 - ship.x, 20)
        step(1 / 60)
        const picture = screen()
        frames.push({ ship: picture.find(0x00ff00), mark: picture.find(0xffffff) })
      }
      const moves = (key: 'ship' | 'mark') =>
        frames
          .slice(1)
          .map((frame, at) => Math.hypot(frame[key].x - frames[at][key].x, frame[key].y - frames[at][key].y))
      const around = (all: number[]) => ({
        handOff: all.at(-4),
        others: Math.max(...all.slice(-7, -4), ...all.slice(-3)),
      })
      const areas = frames.slice(-7).map((frame) => frame.ship.count)
      return { ship: around(moves('ship')), camera: around(moves('mark')), areas }
    }
    return { blended: await film('blended'), cut: await film('cut') }
  })
  for (const thing of ['ship', 'camera'] as const) {
    // Edges fall on whole pixels, so a steady move shows as 0 or 1 of them.
    expect(seen.blended[thing].handOff).toBeLessThanOrEqual(Math.max(1, seen.blended[thing].others))
    expect(seen.cut[thing].handOff).toBeGreaterThan(seen.cut[thing].others + 10)
  }
  // One whole ship in each frame: neither black, nor two, nor none.
  for (const area of seen.blended.areas) expect(Math.abs(area - 400)).toBeLessThanOrEqual(41)
})

test('the stage maps between the world and CSS pixels, through the host’s camera or a free one', async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const { view, world, screen, step } = await tools.createObjectHost()
    const mark = world.addChild(tools.box(0xffffff, 4, 4, 30, 10))
    world.updateTransform({ x: 100, y: 20, scaleX: 2, scaleY: 2, rotation: Math.PI / 2 })
    view.canvas.style.width = '512px'
    return [null, { x: 20, y: 20, zoom: 3, roll: 180 }].map((camera) => {
      view.freeCamera = camera
      step(0)
      const drawn = screen().find(0xffffff)
      const point = view.toScreen(mark) ?? drawn
      const back = view.toWorld(point)
      return [drawn.x * 2, drawn.y * 2, point.x, point.y, back.x, back.y, view.hostCamera()?.zoom ?? 0].map(Math.round)
    })
  })
  expect(seen).toEqual([
    [160, 160, 160, 160, 30, 10, 2],
    [196, 188, 196, 188, 30, 10, 2],
  ])
})

test('a video prop is drawn at its size, follows its element’s frames, and leaves the element alone', async ({
  page,
}) => {
  const seen = await page.evaluate(async () => {
    const host = await tools.createObjectHost()
    const source = Object.assign(document.createElement('canvas'), { width: 64, height: 32 })
    const brush = source.getContext('2d') as CanvasRenderingContext2D
    const element = Object.assign(document.createElement('video'), { muted: true, srcObject: source.captureStream() })
    const file = { duration: 1, elementOf: () => (element.videoWidth > 0 ? element : undefined) }
    host.loader.media.provide('video', () => ({ value: Promise.resolve(file), release() {} }))
    void element.play()
    const playback = host.cradl.play('screening')
    await host.loaded()
    const shown = []
    for (const color of ['#fff', '#000', '#fff']) {
      brush.fillStyle = color
      do {
        brush.fillRect(0, 0, 64, 32)
        await new Promise(requestAnimationFrame)
        host.step(0)
      } while (host.screen().at(100, 50)[0] > 128 !== (color === '#fff'))
      const screen = host.screen()
      shown.push(
        [screen.at(81, 41), screen.at(118, 58), screen.at(78, 50), screen.at(100, 61)].map(([red]) => red > 128),
      )
    }
    playback.stop()
    host.step(0)
    return { shown, left: host.view.actors.children.length, paused: element.paused }
  })
  const lit = [true, true, false, false]
  expect(seen).toEqual({ shown: [lit, [false, false, false, false], lit], left: 0, paused: false })
})
