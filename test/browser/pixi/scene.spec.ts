import { expect, test } from './open.js'

const [SKIN, SUIT, CHAIR, BACKDROP] = [0xffb454, 0xf0f0f0, 0x606060, 0x0b1026]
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
      fade: () => cradl.hold({ fade: true, seconds: 0 }),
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
