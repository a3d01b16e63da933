import { readFileSync } from 'node:fs'
import { expect } from '@playwright/test'
import { PNG } from 'pngjs'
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
  const canvas = await page.locator('.well .screen').boundingBox()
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
  await editor.field('Skippable').selectOption('Never')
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
    expect(await page.locator('.trouble').allTextContents()).toEqual([])
  }
  await expect(page.locator('.verdict[aria-busy=false]')).toHaveText('Files valid')
  await expect(editor.button('Saved')).toBeVisible()
})

test("the game's intros end on the ship, since the pawn stands where the proxy lands", async ({ page, open }) => {
  const editor = await open({}, 'public/content')
  const screen = await centreOf(page.locator('.well .screen'))
  for (const [level, time] of [
    ['The Anchorage', 11.8],
    ['The Shoals', 3.8],
  ]) {
    await page.getByRole('button', { name: level }).click()
    await editor.type(editor.playhead, time)
    const offCentre = async () => {
      const { x, y } = await centreOf(editor.marker('PlayerProxy'))
      return Math.hypot(x - screen.x, y - screen.y)
    }
    await expect.poll(offCentre).toBeLessThan(20)
  }
})

test('a wait plays its conversation, and one for a signal can be let through', async ({ page, open }) => {
  const waits = [
    { time: 0.2, story: 'story.ink', knot: 'hail' },
    { time: 0.4, signal: 'open' },
  ]
  const editor = await open(intro({ duration: 0.6, waits }))
  await editor.press('l')
  await editor.button('Play').click()
  await expect(page.locator('.picture')).toContainText('So that is the gate.')
  await expect(editor.playhead).toHaveValue('0.20')
  const goOnTo = (name) =>
    page.waitForFunction((name) => {
      const buttons = [...document.querySelectorAll<HTMLElement>('.answers button')]
      const button = buttons.find(({ textContent }) => [name, 'Next line'].includes(textContent))
      button?.click()
      return button?.textContent === name
    }, name)
  await goOnTo('Not yet.')
  await expect(page.locator('.picture')).toContainText('It has waited this long.')
  await goOnTo('Send the signal “open”')
  await expect(editor.playhead).toHaveValue('0.60')
})

test('marks and the origin move a path, and a point dropped on a mark names it', async ({ page, open }) => {
  const keys = [
    { time: 0, value: 0 },
    { time: 2, value: 1 },
  ]
  const walk = { binding: 'Guard', points: [[0, 0], [-200, -100], 'Post'], keys }
  const editor = await open(intro({ origin: 'Guard', paths: [walk] }))
  const at = (binding) => centreOf(editor.marker(binding))
  const sameAs = ({ x, y }) => ({ x: near(x), y: near(y) })
  const home = await at('Guard')
  await expect(page.locator('.origin')).toBeVisible()
  const post = await at('Post')
  await editor.drag(editor.marker('Post'), 30, 20)
  await expect.poll(() => at('Post')).toEqual(sameAs({ x: post.x + 30, y: post.y + 20 }))
  await expect(editor.button('Saved')).toBeVisible()
  await editor.seek(2)
  await expect.poll(() => at('Guard')).toEqual(sameAs(await at('Post')))
  await editor.seek(0)
  await expect.poll(() => at('Guard')).toEqual(sameAs(home))

  await editor.label('Guard').click()
  const [point, pawn] = [await centreOf(page.locator('.path-point').nth(1)), await at('Player')]
  await editor.drag(point, pawn.x - point.x + 3, pawn.y - point.y)
  await editor.save()
  expect(editor.data(INTRO).paths[0].points).toEqual([[0, 0], 'Player', 'Post'])
})

test("a level's backdrop lies where the pack puts it", async ({ page, open }) => {
  const backdrop = { image: 'map.svg', x: 100, y: -200, scale: 2 }
  const editor = await open({
    ...intro({ tracks: [track('PlayerProxy', 'x', [0, 0])] }),
    'map.svg':
      '<svg xmlns="http://www.w3.org/2000/svg" width="100" height="50"><path d="M0 0h100v50H0z" fill="#f0f"/></svg>',
    'content.json': { version: 1, levels: { a: { intro: { sequence: INTRO }, backdrop } } },
  })
  const clip = await page.locator('.well .screen').boundingBox()
  const painted = async () => {
    const { data, width, height } = PNG.sync.read(await page.screenshot({ clip }))
    const inWorld = (at) =>
      [(at % width) - width / 2, Math.floor(at / width) - height / 2].map((px) => (px * 720) / height)
    const all = Array.from({ length: width * height }, (_, at) => at).filter(
      (at) => data[at * 4] > 240 && data[at * 4 + 1] < 20,
    )
    return [...inWorld(all[0]), ...inWorld(all.at(-1))]
  }
  await editor.drawn()
  await expect.poll(painted).toEqual([100, -200, 300, -100].map((units) => expect.closeTo(units, -1.1)))
})

test('flying the ship records a path', async ({ page, open }) => {
  const editor = await open(intro())
  await editor.button('Record').click()
  await expect(page.getByRole('region', { name: 'Trial' })).toContainText('gameplay')
  await page.keyboard.down('KeyD')
  await page.evaluate(async () => {
    for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame)
  })
  await page.keyboard.up('KeyD')
  await editor.press('Escape')
  await editor.save()
  const [{ binding, points }] = editor.data(INTRO).paths
  expect([binding, points[0], points.at(-1)[0] > 20, points.at(-1)[1]]).toEqual(['PlayerProxy', [0, 0], true, 0])
})

test('no chooser is cut off in a small window', async ({ page, open }) => {
  await open({}, 'public/content')
  for (const width of [1280, 1000]) {
    await page.setViewportSize({ width, height: 720 })
    const cut = await page.locator('.chooser select').evaluateAll(
      (all) =>
        all.filter((select) => {
          const { right, top, width: shown } = select.getBoundingClientRect()
          return shown < 60 || document.elementFromPoint(right - 2, top + 8) !== select
        }).length,
    )
    expect(cut).toBe(0)
  }
})

test('a video follows the playhead, under the lines of a subtitle file', async ({ page, open }) => {
  const editor = await open({
    ...intro(),
    'lines.vtt': 'WEBVTT\r\n\r\n00:02.000 --> 00:04.000\r\n<v Noor>Look at that.\r\n',
  })
  editor.write('clock.webm', readFileSync('test/browser/video/clock.webm'))
  editor.write(
    INTRO,
    JSON.stringify(intro({ videos: [{ time: 1, video: 'clock.webm' }], subtitles: 'lines.vtt' })[INTRO]),
  )
  const video = page.locator('.picture video')
  await editor.seek(3)
  await expect(editor.said('Look at that.')).toBeVisible()
  await expect(video).toBeVisible()
  await expect.poll(() => video.evaluate(({ currentTime }: HTMLVideoElement) => currentTime)).toBeCloseTo(2, 1)
  await editor.seek(0.5)
  await expect(video).toBeHidden()
})
