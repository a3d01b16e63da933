import { expect } from '@playwright/test'
import { centreOf } from './editor-page.js'
import { INTRO, intro, test, track } from './fixtures.js'

const DOOR = intro({
  tracks: [track('Door', 'x', [1, 0], [2, 100], [4, 50]), track('Door', 'y', [1, 5], [3.33, 9])],
  cues: [{ time: 2, name: 'open' }],
})

test('adds every kind of track, and the result is valid', async ({ page, open }) => {
  const editor = await open({ ...intro(), 'flyby.json': { version: 1, duration: 2 } })
  const answer = async (what, answers = {}) => {
    await editor.add(what)
    const dialog = page.getByRole('dialog')
    for (const [label, value] of Object.entries(answers)) await dialog.getByLabel(label).fill(value)
    await dialog.getByRole('button', { name: 'Add' }).click()
  }
  await editor.seek(1)
  for (const what of ['Shot', 'Subtitle', 'Cue', 'Fade in', 'Letterbox', 'Player’s ship']) await editor.add(what)
  await answer('Sound…')
  await answer('Prop…', { Name: 'Gate' })
  await answer('Motion path…', { Binding: 'Gate' })
  await answer('Property track…', { Binding: 'Gate', Property: 'tint' })
  await answer('Rig clip…', { Binding: 'PlayerProxy' })
  await answer('Nested sequence…')
  await editor.save()
  const { tracks, ...rest } = editor.data(INTRO)
  expect(tracks.map(({ binding, property, keys }) => `${binding} ${property} ${keys[0].value}`)).toEqual([
    'Screen fade 0',
    'Screen letterbox 0',
    'PlayerProxy x 0',
    'PlayerProxy y 0',
    'Gate tint #ffffff',
  ])
  expect(rest).toMatchObject({
    cameras: [{ binding: 'Camera1' }],
    shots: [{ time: 1, camera: 'Camera1' }],
    subtitles: [{ time: 1 }],
    cues: [{ time: 1 }],
    sounds: [{ time: 1, sound: 'sounds/arrival.mp3' }],
    props: [{ binding: 'Gate', rig: 'props/gate.json' }],
    paths: [{ binding: 'Gate' }],
    clips: [{ time: 1, binding: 'PlayerProxy', clip: 'idle' }],
    sequences: [{ time: 1, sequence: 'flyby.json' }],
  })
  await expect(page.locator('.verdict[aria-busy=false]')).toHaveText('Files valid')
})

test('snaps to the grid and to other keys, unless told not to, and zooms', async ({ page, open }) => {
  const editor = await open(DOOR)
  const key = editor.items('Door x').nth(1)
  await editor.dragInTime(key, 0.52)
  await editor.holds('Door x', ['0 at 1 s', '100 at 2.5 s', '50 at 4 s'])
  await editor.dragInTime(key, 0.8)
  await editor.holds('Door x', ['0 at 1 s', '100 at 3.33 s', '50 at 4 s'])
  await editor.dragInTime(key, -1, () => editor.press('Escape'))
  await editor.holds('Door x', ['0 at 1 s', '100 at 3.33 s', '50 at 4 s'])
  await page.keyboard.down('Alt')
  await editor.dragInTime(key, -0.88)
  await page.keyboard.up('Alt')
  await expect(key).toHaveAccessibleName(/^100 at 2\.4[3-6]\d? s/)

  const second = async () => (await editor.xOf(1)) - (await editor.xOf(0))
  const fitted = await second()
  await editor.press('+', '+')
  expect((await second()) / fitted).toBeCloseTo(2.25, 1)
  await editor.press('f')
  expect(await second()).toBeCloseTo(fitted, 0)
})

test('selects many, and moves, copies, deletes, undoes and redoes them together', async ({ page, open }) => {
  const editor = await open(DOOR)
  const original = editor.text(INTRO)
  const from = { x: await editor.xOf(2.4), y: (await centreOf(editor.lane('Door y'))).y }
  await editor.drag(from, (await editor.xOf(0.6)) - from.x, -26)
  await editor.items('Cues').click({ modifiers: ['Shift'] })
  await expect(page.getByRole('option', { selected: true }).and(page.locator('.lane *'))).toHaveCount(4)
  await editor.dragInTime(editor.items('Door x').first(), -0.5)
  await editor.press('Alt+ArrowLeft')
  await editor.holds('Door x', ['0 at 0.4 s', '100 at 1.4 s', '50 at 4 s'])

  await editor.press('ControlOrMeta+C')
  await editor.seek(4.5)
  await editor.press('ControlOrMeta+V')
  await editor.holds('Door x', ['0 at 0.4 s', '100 at 1.4 s', '50 at 4 s', '0 at 4.5 s', '100 at 5.5 s'])
  await editor.holds('Door y', ['5 at 0.4 s', '9 at 3.33 s', '5 at 4.5 s'])
  await editor.holds('Cues', ['open at 1.4 s', 'open at 5.5 s'])
  await editor.press('Delete')
  await editor.holds('Cues', ['open at 1.4 s'])

  await editor.press(...Array(4).fill('ControlOrMeta+Z'))
  await expect(editor.button('Undo')).toBeDisabled()
  await expect(editor.button('Saved')).toBeVisible()
  await editor.press('ControlOrMeta+Shift+Z')
  await editor.save()
  expect(editor.text(INTRO)).toBe(
    original.replaceAll('"time": 1,', '"time": 0.5,').replaceAll('"time": 2,', '"time": 1.5,'),
  )
})

test('adds keys, and reorders, copies and deletes whole tracks', async ({ open }) => {
  const editor = await open(DOOR)
  await editor.lane('Door x').dblclick({ position: { x: (await editor.xOf(3)) - 248, y: 13 } })
  await editor.holds('Door x', ['0 at 1 s', '100 at 2 s', '75 at 3 s', '50 at 4 s'])
  await editor.drag(editor.label('y'), 0, -26)
  await editor.label('Door').click()
  await editor.press('ControlOrMeta+D')
  await editor.label('y').click()
  await editor.press('Delete')
  await editor.save()
  expect(editor.data(INTRO).tracks.map(({ binding, property, keys }) => [binding, property, keys.length])).toEqual([
    ['Door', 'x', 4],
    ['Door2', 'y', 2],
    ['Door2', 'x', 4],
  ])
})

test('shapes a curve by its keys and handles, and the runtime follows it', async ({ page, open }) => {
  const editor = await open(DOOR)
  await editor.seek(1.5)
  await editor.label('x').click()
  await editor.button('Curves').click()
  const graph = page.getByLabel('Curves', { exact: true }).and(page.locator('svg'))
  const points = graph.locator('.point')
  const rise = (await centreOf(points.nth(0))).y - (await centreOf(points.nth(1))).y
  await page.keyboard.down('Shift')
  await editor.drag(points.nth(2), 2, rise / 4)
  await page.keyboard.up('Shift')
  await points.first().click()
  await editor.drawn()
  const straight = await centreOf(editor.marker('Door'))
  await editor.drag(graph.locator('.handle.out'), 0, -rise / 2)
  await editor.save()
  const [first, , last] = editor.data(INTRO).tracks[0].keys
  expect(last).toEqual({ time: 4, value: expect.closeTo(25, -0.5) })
  expect(first.ease).toEqual([0.333, expect.closeTo(0.833, 1), 0.667, 0.667])
  await expect.poll(async () => (await centreOf(editor.marker('Door'))).x).toBeGreaterThan(straight.x + 4)
})

test('is worked by the keyboard alone', async ({ page, open }) => {
  const editor = await open(DOOR)
  await editor.press('Shift+ArrowRight', 'a', 'ArrowDown', 'Enter')
  await expect(editor.field('Text')).toBeFocused()
  await page.keyboard.type('Ask first\n')
  await editor.holds('Subtitles', ['Ask first at 1 s'])
  await editor.press('ArrowDown', 'ArrowDown', 'ArrowDown', '.', 'Enter')
  await page.keyboard.type('-7\n')
  await editor.press('End', 'k')
  await editor.holds('Door x', ['0 at 1 s', '-7 at 2 s', '50 at 4 s', '50 at 6 s'])
  await editor.press('?')
  await expect(page.getByRole('dialog', { name: 'Shortcuts' })).toBeVisible()
})
