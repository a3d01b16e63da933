import { expect, test } from './open.js'

const [FIST, STAR, LEVER, BUTTON] = [0x3fe0c5, 0x00ffff, 0x00ff00, 0xff00ff]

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
