import { expect, test } from '@playwright/test'

const SIZE = 96
const CAST = [
  ['juno', 'wren'],
  ['brom', 'ox'],
  ['tik', 'sable'],
]

test.beforeEach(async ({ page }) => {
  await page.goto('/test/browser/art/page.html')
  await page.waitForFunction(() => 'art' in window)
})

// With no cockpit, so that only the pilot can make the difference.
test('each reaction of each pilot differs from idle, and a heavy hit more than a light one', async ({ page }) => {
  for (const [pilot] of CAST) {
    const shares = await page.evaluate((scene) => art.changesFromIdle(scene), { pilot, loadout: null, size: SIZE })
    const { idle, ...reactions } = shares
    expect(idle).toBe(0)
    expect(Object.keys(reactions)).toHaveLength(8)
    for (const [name, share] of Object.entries(reactions)) expect(share, `${pilot}, ${name}`).toBeGreaterThan(0.05)
    expect(shares['heavy hit'], pilot).toBeGreaterThan(shares['light hit'] * 1.2)
  }
})

test('the pilots differ in silhouette, and each eject empties the seat while the feed is blocked', async ({ page }) => {
  const { overlaps, left } = await page.evaluate(
    async ({ cast, size }) => {
      const [seated, left] = [[] as boolean[][], [] as number[]]
      for (const [pilot] of cast) {
        const frames = await studio.shoot({ pilot, loadout: null, size }, studio.TAKES.eject.act, [0, 3])
        const [before, after] = frames.map(art.silhouette)
        seated.push(before)
        left.push(art.count(after) / art.count(before))
      }
      const overlaps = seated.map((ours, index) => {
        const theirs = seated[(index + 1) % seated.length]
        return art.count(ours.map((on, at) => on && theirs[at])) / art.count(ours.map((on, at) => on || theirs[at]))
      })
      return { overlaps, left }
    },
    { cast: CAST, size: SIZE },
  )
  expect(Math.max(...overlaps)).toBeLessThan(0.7)
  expect(Math.max(...left)).toBeLessThan(0.25)
})

test('each cockpit turns red in combat, and its sky slides against its dashboard as the ship sets off', async ({
  page,
}) => {
  for (const [, loadout] of CAST) {
    const seen = await page.evaluate(
      async (scene) => {
        const { shoot, TAKES, SWAY } = studio
        const [calm] = await shoot(scene, TAKES.idle.act, [SWAY.peak])
        const [alarm] = await shoot(scene, TAKES.combat.act, [TAKES.combat.still])
        const [swayed] = await shoot({ ...scene, speed: SWAY.speed }, TAKES.idle.act, [SWAY.peak])
        return {
          redder: art.redness(alarm) - art.redness(calm),
          sky: art.slide(calm, swayed, [0.78, 0.3, 0.16, 0.16]),
          dash: art.slide(calm, swayed, [0.3, 0.88, 0.4, 0.1]),
        }
      },
      { pilot: null, loadout, size: SIZE * 2 },
    )
    expect(seen.redder, loadout).toBeGreaterThan(20)
    expect(seen.sky, loadout).toBeLessThan(-3)
    expect(seen.dash, loadout).toBeGreaterThan(3)
  }
})
