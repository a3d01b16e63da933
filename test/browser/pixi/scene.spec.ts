import { expect, test } from './open.js'

const [SKIN, SUIT, FIST, CHAIR, STAR, LEVER, BUTTON] = [
  0xffb454, 0xf0f0f0, 0x3fe0c5, 0x606060, 0xffff, 0xff00, 0xff00ff,
]
const BACKDROP = 0x0b1026
const WHOLE = 256 * 256

test('tinting, filtering, fading or moving the world changes no pixel of the portrait', async ({ page }) => {
  const changes = await page.evaluate(async () => {
    const host = await tools.createHost({ view: { portrait: { maxFps: Infinity } } })
    await host.settle()
    const { world, cradl, view } = host
    const landmark = world.addChild(tools.box(0xffffff, 400, 40, 256, 128))
    const negative = new tools.pixi.ColorMatrixFilter()
    negative.negative(false)
    const portrait = host.portrait()
    const disturbances = {
      tint: () => Object.assign(world, { tint: 0xff8000 }),
      alpha: () => Object.assign(world, { alpha: 0.5 }),
      filter: () => Object.assign(world, { filters: [negative] }),
      move: () => Object.assign(landmark, { y: 60 }),
      camera: () => view.applyCamera(world, { x: 90, y: 10, zoom: 3, roll: 30 }),
      fade: () => cradl.holdFade('test', { seconds: 0 }),
    }
    return Object.entries(disturbances).map(([name, disturb]) => {
      const [screen, captures] = [host.screen(), view.stats.captures]
      disturb()
      host.step(0)
      const captured = view.stats.captures > captures
      return {
        name,
        captured,
        world: host.screen().differences(screen) > 0,
        portrait: host.portrait().differences(portrait),
      }
    })
  })
  expect(changes).toHaveLength(6)
  for (const change of changes) expect(change).toEqual({ name: change.name, captured: true, world: true, portrait: 0 })
})

test('each reaction differs from idle, and a flinch grows with the damage', async ({ page }) => {
  const differences = await page.evaluate(async () => {
    type Cradl = Awaited<ReturnType<typeof tools.createHost>>['cradl']
    const host = await tools.createHost({ loadout: 'bare' })
    async function after(react: (cradl: Cradl) => void) {
      host.cradl.reportStatus('Status.InCombat', false)
      host.cradl.setAlive(true)
      host.cradl.arrive('void', { via: 'direct' })
      await host.settle()
      react(host.cradl)
      host.run(0.25)
      return host.portrait()
    }
    const idle = await after(() => {})
    const differ = async (react: (cradl: Cradl) => void) => (await after(react)).differences(idle, 16)
    return {
      nothing: await differ((cradl) => cradl.reportStatus('Status.Docked', true)),
      xp: await differ((cradl) => cradl.reportXp('mining', 5)),
      levelUp: await differ((cradl) => cradl.reportLevelUp('mining', 2)),
      scratch: await differ((cradl) => cradl.reportDamage(1)),
      blow: await differ((cradl) => cradl.reportDamage(40)),
      combat: await differ((cradl) => cradl.reportStatus('Status.InCombat', true)),
      death: await differ((cradl) => cradl.setAlive(false)),
    }
  })
  const { nothing, ...reactions } = differences
  expect(nothing).toBe(0)
  for (const count of Object.values(reactions)) expect(count).toBeGreaterThan(800)
  expect(reactions.blow).toBeGreaterThan(reactions.scratch * 2)
})

test('the eject plays while blocked, and the offline overlay follows it', async ({ page }) => {
  const result = await page.evaluate(async (suit) => {
    const host = await tools.createHost()
    await host.settle()
    host.cradl.setAlive(false)
    const frames = [0, 1, 2].map(() => {
      host.run(0.1)
      return {
        y: host.portrait().find(suit).y,
        blocked: host.cradl.preview.blocked.length,
        ready: host.cradl.preview.ready,
      }
    })
    host.run(1.5)
    const offline = { suit: host.portrait().find(suit).count, coral: host.portrait().find(0xff5d6c).count }
    host.cradl.setAlive(true)
    host.run(1)
    return {
      frames,
      offline,
      back: { suit: host.portrait().find(suit).count, coral: host.portrait().find(0xff5d6c).count },
    }
  }, SUIT)
  const [first, second, third] = result.frames
  for (const frame of result.frames) expect(frame).toMatchObject({ blocked: 1, ready: true })
  expect(second.y).toBeLessThan(first.y - 20)
  expect(third.y).toBeLessThan(second.y - 20)
  expect(result.offline.suit).toBe(0)
  expect(result.offline.coral).toBeGreaterThan(300)
  expect(result.back.suit).toBeGreaterThan(2000)
  expect(result.back.coral).toBe(0)
})

for (const [name, loadout, pilot, hasCockpit, hasPilot, problem] of [
  ['a cockpit alone', 'kestrel', null, true, false, null],
  ['a pilot alone', 'bare', 'mara', false, true, null],
  ['neither rig', null, null, false, false, null],
  ['a missing image', 'kestrel', 'lost', true, false, /lost\.json.*no such file\.svg.*missing/],
  ['a corrupt image', 'kestrel', 'corrupt', true, false, /corrupt\.json.*cut-short\.svg.*not well-formed/],
  ['a frame outside its sheet', 'kestrel', 'overhang', true, false, /overhang\.json: frames\.head.*pilot\.svg/],
] as const) {
  test(`${name} gives a sound picture`, async ({ page }) => {
    const seen = await page.evaluate(
      async ({ colors, ...options }) => {
        const host = await tools.createHost(options)
        await host.settle()
        const picture = host.portrait()
        return {
          ready: host.cradl.preview.ready,
          problems: host.problems,
          counts: colors.map((color) => picture.find(color).count),
        }
      },
      { loadout, pilot, colors: [CHAIR, SKIN, BACKDROP, 0x202020] },
    )
    const [chair, skin, backdrop, world] = seen.counts
    expect(seen.ready).toBe(true)
    expect([chair > 5000, skin > 4000, backdrop > WHOLE / 2, world]).toEqual([hasCockpit, hasPilot, !hasCockpit, 0])
    if (!hasCockpit && !hasPilot) expect(backdrop).toBe(WHOLE)
    expect(seen.problems).toEqual(problem ? [expect.stringMatching(problem)] : [])
  })
}

for (const preference of ['webgl', 'canvas'] as const) {
  test(`the pilot sits between the seat and the dashboard, which recedes (${preference})`, async ({ page }) => {
    const seen = await page.evaluate(
      async ({ preference, colors }) => {
        const host = await tools.createHost({ preference })
        await host.settle()
        const picture = host.portrait()
        return {
          chest: picture.at(128, 190),
          lap: picture.at(100, 245),
          found: colors.map((color) => picture.find(color)),
        }
      },
      { preference, colors: [FIST, BUTTON] },
    )
    const [fist, button] = seen.found
    expect(seen.chest).toEqual([0xf0, 0xf0, 0xf0])
    expect(seen.lap).toEqual([0x20, 0x40, 0xc0])
    expect(fist.count).toBeGreaterThan(400)
    // The dashboard runs from y = 212 to 256 and doubles in width, so its centre is a third of the way down.
    // On a canvas it is drawn flat, but what lies on it is still placed in perspective.
    expect(Math.abs(button.y - (212 + 44 / 3))).toBeLessThan(1)
  })
}

test('layers part as the ship moves, unless motion is reduced', async ({ page }) => {
  const [moved, calmed] = await page.evaluate(
    async (colors) => {
      const host = await tools.createHost()
      await host.settle()
      const across = () => colors.map((color) => host.portrait().find(color).x)
      const atRest = across()
      for (let tick = 0; tick < 20; tick++) {
        host.position.x += 7
        host.step()
      }
      const moved = across()
      host.view.reducedMotion = true
      host.cradl.reportDamage(100)
      host.run(0.2)
      return [moved, across()].map((now) => now.map((x, index) => x - atRest[index]))
    },
    [STAR, LEVER],
  )
  expect(moved[0]).toBeLessThan(-10)
  expect(moved[1]).toBeGreaterThan(8)
  expect(calmed).toEqual([0, 0])
})

test('the cockpit supplies the camera, and a light that spares what shines', async ({ page }) => {
  const seen = await page.evaluate(async (star) => {
    const host = await tools.createHost()
    await host.settle()
    host.cradl.reportStatus('Status.InCombat', true)
    host.run(0.5)
    const alarm = { chest: host.portrait().at(128, 200), star: host.portrait().find(star).count }
    host.cradl.setLoadout('zoomed')
    await host.settle()
    return { alarm, zoomed: host.portrait().find(star) }
  }, STAR)
  expect(seen.alarm).toEqual({ chest: [0xf0, 0x3c, 0x3c], star: 64 })
  expect(seen.zoomed).toEqual({ count: 128 * 128, x: 128, y: 128 })
})

test('parts can add light, and a bitmap keeps its density and its alpha', async ({ page }) => {
  const [outside, inside] = await page.evaluate(async () => {
    const host = await tools.createHost({ loadout: 'glow', pilot: 'bitmap' })
    await host.settle()
    return [host.portrait().at(128 + 9, 128), host.portrait().at(128 + 7, 128)]
  })
  expect(outside).toEqual([0x40, 0x40, 0])
  expect(Math.abs(inside[0] - (0xff + 0x40) / 2)).toBeLessThan(2)
})

test('half-pixel stripes stay sharp at a device pixel ratio of 2', async ({ page }) => {
  const row = await page.evaluate(async () => {
    const host = await tools.createHost({ loadout: 'bare', pilot: 'stripes', resolution: 2 })
    await host.settle()
    const picture = host.portrait()
    return [200, 201, 202, 203].map((x) => picture.at(x, 200)[0])
  })
  expect(row).toEqual([255, 0, 255, 0])
})

test('a pilot and a cockpit in perspective take one draw call', async ({ page }) => {
  const calls = await page.evaluate(async () => {
    const host = await tools.createHost()
    await host.settle()
    const { gl } = host.renderer as { gl: WebGL2RenderingContext }
    const drawElements = gl.drawElements.bind(gl)
    let calls = 0
    gl.drawElements = (...args) => {
      calls++
      drawElements(...args)
    }
    host.step()
    return calls
  })
  expect(calls).toBe(1)
})

test("a host's own kinds of rig are drawn, lit, told and disposed", async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const host = await tools.createHost({ pilot: 'custom' })
    await host.settle()
    host.cradl.reportDamage(3)
    host.step()
    const seated = { chest: host.portrait().at(128, 190), lap: host.portrait().at(110, 245) }
    host.cradl.setLoadout('custom')
    await host.settle()
    const own = { lit: host.portrait().find(0xff8000).count, wall: host.portrait().at(5, 5) }
    host.cradl.dispose()
    return {
      seated,
      own,
      told: [...new Set(host.cardLog)],
      disposed: host.cardLog.filter((entry) => entry === 'dispose').length,
    }
  })
  expect(seen.seated).toEqual({ chest: [255, 255, 255], lap: [0x20, 0x40, 0xc0] })
  expect(seen.own).toEqual({ lit: 120 * 256, wall: [0, 0x40, 0x80] })
  expect(seen.told).toEqual(['combatChanged', 'blockChanged', 'advance', 'activated', 'damaged', 'dispose'])
  expect(seen.disposed).toBe(2)
})
