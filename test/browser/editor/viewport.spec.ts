import { expect } from '@playwright/test'
import { centreOf } from './editor-page.js'
import { INTRO, intro, test, track } from './fixtures.js'

const STAGE = intro({
  cameras: [{ binding: 'Wide', zoom: 2 }],
  shots: [{ time: 0, camera: 'Wide' }],
  tracks: [track('PlayerProxy', 'x', [0, -150]), track('PlayerProxy', 'y', [0, 60])],
})
const keysOf = (editor, binding, property) =>
  editor.data(INTRO).tracks.find((track) => track.binding === binding && track.property === property)?.keys
const near = (value) => expect.closeTo(value, -0.6)

test('dragging a binding or the camera sets a key at the playhead', async ({ page, open }) => {
  const editor = await open(STAGE)
  const canvas = await page.locator('canvas').boundingBox()
  const unit = (2 * canvas.height) / 720
  await editor.seek(2)
  const ship = await centreOf(editor.marker('PlayerProxy'))
  await editor.drag(ship, 300 * unit, -100 * unit)
  await expect
    .poll(() => centreOf(editor.marker('PlayerProxy')))
    .toEqual({ x: near(ship.x + 300 * unit), y: near(ship.y - 100 * unit) })
  await editor.drag(page.locator('.knob'), -38, 38)

  await editor.seek(3)
  await editor.drag({ x: canvas.x + 30, y: canvas.y + 30 }, 80 * unit, 0)
  await editor.seek(4)
  await editor.button('Overview').click()
  await editor.drawn()
  const frame = await page.locator('.camera-frame polygon').boundingBox()
  await editor.drag(page.locator('.camera-frame rect'), -frame.width / 4, -frame.height / 4)
  await editor.save()
  expect(keysOf(editor, 'PlayerProxy', 'x')).toEqual([
    { time: 0, value: -150 },
    { time: 2, value: near(150) },
  ])
  expect(keysOf(editor, 'PlayerProxy', 'y')[1]).toEqual({ time: 2, value: near(-40) })
  expect(keysOf(editor, 'PlayerProxy', 'rotation')).toEqual([{ time: 2, value: near(90) }])
  expect(keysOf(editor, 'Wide', 'x')).toEqual([{ time: 3, value: near(-80) }])
  expect(keysOf(editor, 'Wide', 'zoom')).toEqual([{ time: 4, value: expect.closeTo(4, 0) }])
})

test('a run of the wheel keys the zoom as one step', async ({ page, open }) => {
  const editor = await open(STAGE)
  await page.locator('.gizmos').hover({ position: { x: 30, y: 30 } })
  await page.keyboard.down('Control')
  for (let notch = 0; notch < 3; notch++) await page.mouse.wheel(0, -100)
  await page.keyboard.up('Control')
  await expect(editor.items('Wide zoom')).toHaveAccessibleName(/^3\.\d+ at 0 s/)
  await editor.press('ControlOrMeta+Z')
  await expect(editor.button('Saved')).toBeVisible()
})

test('scrubs, plays and loops, with the chosen level, ship and language', async ({ page, open }) => {
  const pack = {
    version: 1,
    levels: { a: { intro: { sequence: INTRO } }, b: { intro: { sequence: 'short.json' } } },
    loadouts: { kite: { visuals: 'ships/kite.json' } },
    languages: { fr: { subtitles: { hail: { text: 'Bienvenue' } } } },
  }
  const editor = await open({
    ...intro({ ...STAGE[INTRO], subtitles: [{ id: 'hail', time: 2, duration: 2, text: 'Welcome' }] }),
    'short.json': { version: 1, duration: 1 },
    'content.json': pack,
  })
  await editor.dragInTime({ x: await editor.xOf(0.5), y: (await centreOf(page.getByTestId('ruler'))).y }, 2.5, () =>
    expect(editor.said('Welcome')).toBeVisible(),
  )
  await page.getByLabel('Language').selectOption('fr')
  await expect(editor.said('Bienvenue')).toBeVisible()
  await editor.seek(1)
  await expect(editor.said('Bienvenue')).toBeHidden()

  const clip = await editor.marker('PlayerProxy').boundingBox()
  const picture = async () => (await page.screenshot({ clip })).toString('base64')
  const kite = await picture()
  await page.getByLabel('Ship', { exact: true }).selectOption('None')
  await expect.poll(picture).not.toBe(kite)
  await page.getByLabel('Ship', { exact: true }).selectOption('kite')
  await expect.poll(picture).toBe(kite)

  await page.getByRole('combobox', { name: 'Level' }).selectOption('b')
  await editor.button('Play').click()
  await editor.playhead.evaluate(async (input) => {
    for (let last = 0; Number(input.value) >= last; await new Promise(requestAnimationFrame)) last = Number(input.value)
  })
  await expect(editor.button('Pause')).toBeVisible()
  await editor.press('l')
  await expect(editor.button('Play')).toBeVisible()
  await expect(editor.playhead).toHaveValue('1.00')
})

test('tries the skip and the hand-off', async ({ page, open }) => {
  const editor = await open()
  const trial = page.getByRole('region', { name: 'Trial' })
  const handedOver = ['over', 'gameplay', 'shown', 'visible', '2 of 2']
  await editor.seek(3)
  await editor.button('Skip').click()
  await expect(trial.getByRole('listitem')).toHaveText(['Cue: arrived', 'Intro skipped'])
  await expect(trial.locator('dd')).toHaveText(handedOver)

  await editor.button('Hand-off').click()
  await expect(trial.getByRole('listitem')).toHaveText(['Cue: arrived', 'Intro completed'])
  await expect(trial.locator('dd')).toHaveText(handedOver)

  await editor.press('Escape')
  await editor.field('Skippable').uncheck()
  await editor.seek(3)
  await expect(editor.said('Welcome to Landfall')).toBeVisible()
  await editor.button('Skip').click()
  await expect(trial.getByRole('listitem').first()).toContainText('not skippable')
})

test("opens every sequence of the game's own pack, and changes nothing", async ({ page, open }) => {
  const editor = await open({}, 'public/content')
  const entries = page.locator('.entry', { hasText: '.json' })
  await expect(page.getByRole('region', { name: 'Nested' })).toBeVisible()
  for (const entry of await entries.all()) {
    await entry.click()
    await editor.press('Shift+ArrowRight', 'ControlOrMeta+A')
    await expect(page.locator('.lane [aria-selected=true]').first()).toBeAttached()
    await editor.drawn()
    await expect(page.locator('.trouble')).toHaveCount(0)
  }
  await expect(page.locator('.verdict[aria-busy=false]')).toHaveText('No faults')
  await expect(editor.button('Saved')).toBeVisible()
})
