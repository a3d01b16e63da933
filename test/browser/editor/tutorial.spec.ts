import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { buildSite } from '../../../scripts/build/sites.ts'
import { centreOf, editorOn } from './editor-page.js'
import { test } from './fixtures.js'

const CRADL = ['--import', 'tsx', 'src/apps/cli/main.ts']
const cradl = (...args) => execFileSync(process.execPath, [...CRADL, ...args], { stdio: 'pipe' }).toString()

const servers = []
async function serve(...args) {
  const server = spawn(process.execPath, [...CRADL, ...args, '--port', '0'])
  servers.push(server)
  return `${await once(server.stdout, 'data')}`.trim()
}

test.use({ viewport: { width: 1200, height: 740 } })
test.beforeAll(() => buildSite('player'))
test.afterAll(() => {
  for (const server of servers) server.kill()
})

// These are the steps of docs/tutorial.md. CRADL_PICTURES=1 retakes its pictures.
test('a two-shot intro with a subtitle is made by mouse and keyboard, saved, validated and played', async ({
  page,
  scratch,
}) => {
  test.slow()
  const pack = join(scratch, 'my-pack')
  const editor = editorOn(page, pack)
  const picture = async (name) => {
    if (!process.env.CRADL_PICTURES) return
    await editor.drawn()
    await page.screenshot({ path: `docs/images/tutorial-${name}.png` })
  }
  cradl('init', pack)
  await page.goto(await serve('edit', pack))
  await page.getByRole('button', { name: 'The Drift' }).click()
  await picture('empty')
  await editor.button('Add an intro').click()

  await editor.add('Shot')
  await editor.add('Player’s ship')
  const ship = editor.marker('PlayerProxy')
  const home = await centreOf(ship)
  await editor.drag(ship, -220, 70)
  await editor.field('Ease').selectOption('ease-out')
  await editor.seek(5)
  await expect.poll(async () => (await centreOf(ship)).x).toBeLessThan(home.x - 200)
  await editor.drag(ship, 220, -70)
  await editor.seek(1.5)
  await picture('flight')

  await editor.seek(3)
  await editor.add('Shot')
  await editor.set('Blend', 1)
  await editor.set('Follow', 'PlayerProxy')
  await editor.set('zoom', 3)
  await editor.seek(4)
  await picture('shots')

  await editor.seek(2)
  await editor.add('Subtitle')
  await page.keyboard.type('Nothing out here but us.')
  await editor.press('Tab')
  await page.keyboard.type('Noor\n')
  await editor.dragInTime(editor.items('Subtitles').locator('.grip'), 1.5)
  await editor.seek(4.5)
  await expect(editor.said('Nothing out here but us.')).toBeVisible()
  await editor.save()
  await picture('subtitle')
  await editor.button('Hand-off').click()
  await expect(page.getByRole('region', { name: 'Trial' })).toContainText(/gameplay.*Intro completed/)
  if (process.env.CRADL_PICTURES) await page.waitForTimeout(8000)
  await picture('hand-off')

  expect(editor.data('content.json').levels.drift.intro).toEqual({ sequence: 'drift-intro.json' })
  expect(editor.data('drift-intro.json')).toMatchObject({
    shots: [
      { time: 0, camera: 'Camera1' },
      { time: 3, camera: 'Camera2', blend: 1 },
    ],
    subtitles: [{ time: 2, duration: 3.5, speaker: 'Noor', text: 'Nothing out here but us.' }],
  })
  expect(JSON.parse(cradl('validate', pack, '--json'))).toMatchObject({ valid: true, warnings: [] })

  await page.goto('about:blank')
  await page.setViewportSize({ width: 800, height: 450 })
  await page.goto(await serve('play', pack))
  await page.getByRole('button', { name: 'The Drift' }).click()
  await page.evaluate(() => {
    window.seen = { zooms: new Set(), lines: new Set(), xs: [] }
    const watch = () => {
      const { screen, actors, playback } = window.cradl
      if (screen.camera) seen.zooms.add(screen.camera.zoom)
      if (screen.subtitle) seen.lines.add(screen.subtitle.text)
      if (playback && actors[0]) seen.xs.push(window.cradl.overrideOf(actors[0].entity)?.get('x'))
      requestAnimationFrame(watch)
    }
    watch()
    window.cradl.on('introEnded', ({ outcome }) => Object.assign(seen, { outcome }))
  })
  await page.getByRole('button', { name: 'Play arrival' }).click()
  await page.waitForFunction(`seen.outcome === 'completed' && cradl.input.context === 'gameplay'`, null, {
    timeout: 180_000,
  })
  const { zooms, lines, xs } = await page.evaluate(() => ({
    zooms: [...seen.zooms],
    lines: [...seen.lines],
    xs: seen.xs.filter(Number.isFinite),
  }))
  expect([zooms[0], zooms.at(-1), lines]).toEqual([1, 3, ['Nothing out here but us.']])
  expect([xs[0] < -400, Math.abs(xs.at(-1)) < 5]).toEqual([true, true])
})
