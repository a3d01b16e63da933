import { expect } from '@playwright/test'
import { PNG } from 'pngjs'
import { centreOf } from './editor-page.js'
import { test } from './fixtures.js'

const COLOURS = {
  entrance: '#ff0000',
  nod: '#00ff00',
  grin: '#0000ff',
  cheer: '#ffff00',
  reel: '#ff00ff',
  flinch: '#00ffff',
}
const tinted = (value) => ({
  duration: 600,
  tracks: [{ binding: 'face', property: 'tint', keys: [{ time: 0, value }] }],
})

/** A pilot who is one square, of a colour that says which clip plays. */
const pilot = (colours) => ({
  version: 1,
  kind: 'pilot',
  parts: [{ name: 'face', box: [120, 120], lit: false }],
  clips: Object.fromEntries(Object.entries(colours).map(([name, colour]) => [name, tinted(colour)])),
  states: { idle: {}, alert: {}, ejected: {}, fried: {} },
  reactions: [
    { on: 'activated', play: 'entrance' },
    { on: 'xpGained', skill: 'mining', during: ['alert'], play: 'grin' },
    { on: 'xpGained', play: 'nod' },
    { on: 'levelUp', play: 'cheer' },
    { on: 'damaged', atLeast: 20, play: 'reel' },
    { on: 'damaged', play: 'flinch' },
    { on: 'combat', state: 'alert' },
    { on: 'blocked', reason: 'Pilot.Preview.Block.Death', state: 'ejected' },
    { on: 'blocked', reason: 'Storm.Ion', state: 'fried' },
  ],
})

test.use({ viewport: { width: 920, height: 480 } })

test('the rig page shows a pilot in a cockpit, and fires each reaction', async ({ page, open }) => {
  const editor = await open({ 'pilots/noor.json': pilot(COLOURS) })
  await editor.button('Rigs').click()
  const rules = page.getByRole('region', { name: 'Pilot’s reactions' }).getByRole('button')
  await expect(rules).toHaveCount(9)
  await expect(page.locator('.states')).toHaveText('Pilot idle Cockpit idle')
  const { x, y } = await centreOf(page.locator('canvas'))
  const colour = async () => {
    const { data } = PNG.sync.read(await page.screenshot({ clip: { x: x - 80, y, width: 1, height: 1 } }))
    return `#${data.toString('hex', 0, 3)}`
  }
  for (const clip of ['grin', 'nod', 'cheer', 'reel', 'flinch', 'entrance']) {
    await rules.filter({ has: page.getByText(clip, { exact: true }) }).click()
    await expect.poll(colour).toBe(COLOURS[clip])
  }
  for (const state of ['alert', 'fried', 'ejected']) {
    await rules.filter({ has: page.getByText(state, { exact: true }) }).click()
    await expect(page.getByTestId('pilot-state')).toHaveText(state)
  }
  await page.getByRole('region', { name: 'Preview' }).getByRole('button', { name: 'Dead' }).click()
  await expect(page.getByTestId('pilot-state')).toHaveText('idle')
  await editor.button('Damage').click()
  await expect.poll(colour).toBe(COLOURS.reel)

  editor.write('pilots/noor.json', JSON.stringify(pilot({ ...COLOURS, entrance: '#ffffff' })))
  await expect.poll(colour).toBe('#ffffff')
  await page.getByRole('region', { name: 'Pilots' }).getByRole('button', { name: 'None' }).click()
  await expect(page.locator('.states')).toHaveText('Pilot none Cockpit idle')
})

test("a click on the rig page's fault opens the file at that place", async ({ page, open }) => {
  const editor = await open({ 'pilots/noor.json': { ...pilot(COLOURS), states: 7 } })
  await editor.button('Rigs').click()
  await page.locator('.trouble').click()
  await expect(page.locator('.cm-activeLine')).toContainText('"states": 7')
})
