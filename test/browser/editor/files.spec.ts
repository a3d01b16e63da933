import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { INTRO, intro, test, track } from './fixtures.js'

const saying = (text) => JSON.stringify(intro({ subtitles: [{ time: 0, duration: 3, text }] })[INTRO], null, 2)

async function reword(editor, text) {
  await editor.items('Subtitles').click()
  await editor.set('Text', text)
}

test('a save changes only what was edited, from the timeline or as text', async ({ page, open }) => {
  const original = [
    '\uFEFF// Arrivée',
    '{',
    '\t"version": 1, "duration": 6.0, /* s */',
    '\t"meta": { "by": "Zoë" },',
    '\t"cues": [',
    '\t\t{ "time": 1, "name": "go", "meta": [1e3] }, // on the beat',
    '\t],',
    '}',
  ].join('\r\n')
  const editor = await open({ [INTRO]: original })
  const pack = editor.text('content.json')
  await editor.dragInTime(editor.items('Cues'), 1)
  await editor.button('Text').click()
  await page.getByLabel(`Text of ${INTRO}`).focus()
  await editor.press('ControlOrMeta+Home', 'End', 'Enter')
  await page.keyboard.type('// 2')
  await editor.save()
  expect(editor.text(INTRO)).toBe(original.replace('"time": 1', '"time": 2').replace('ée', 'ée\r\n// 2'))
  expect(editor.text('content.json')).toBe(pack)
})

test('unsaved work survives a reload, and a restart of the server', async ({ page, open }) => {
  const editor = await open({ [INTRO]: saying('Old') })
  await reword(editor, 'Unsaved')
  await editor.button('Add a cutscene').click()
  await page.keyboard.type('boss\n')
  await editor.add('Cue')
  await page.keyboard.type('half typed')
  await page.reload()
  await editor.holds('Cues', ['half typed at 0 s'])
  await page.getByRole('button', { name: 'Landfall' }).click()
  await expect(editor.said('Unsaved')).toBeVisible()
  expect([editor.text(INTRO), existsSync(join(editor.folder, 'boss.json'))]).toEqual([saying('Old'), false])

  await editor.stopServer()
  await expect(page.getByRole('alert')).toContainText('The server has stopped')
  await editor.press('ControlOrMeta+S')
  await expect(page.getByRole('status')).toContainText('was not saved')
  await editor.startServer()
  await expect(page.getByRole('alert')).toBeEmpty()
  await editor.save()
  expect(editor.text(INTRO)).toBe(saying('Unsaved'))
  expect(editor.data(editor.data('content.json').cutscenes.boss.sequence).cues[0].name).toBe('half typed')
})

test('a sequence or a picture edited elsewhere reloads in the viewport', async ({ page, open }) => {
  const editor = await open()
  await editor.seek(3)
  await expect(editor.said('Welcome to Landfall')).toBeVisible()
  const clip = await editor.marker('PlayerProxy').boundingBox()
  const picture = async () => (await page.screenshot({ clip })).toString('base64')
  const [before, art] = [await picture(), editor.text('ships/kite.svg')]
  editor.write('ships/kite.svg', art.replace(/#[0-9a-f]{6}/gi, '#ff00ff'))
  await expect.poll(picture).not.toBe(before)
  editor.write('ships/kite.svg', art)
  await expect.poll(picture).toBe(before)

  editor.write(INTRO, editor.text(INTRO).replace('Welcome to Landfall', 'From elsewhere'))
  await expect(editor.said('From elsewhere')).toBeVisible()
  await expect(editor.button('Saved')).toBeVisible()
})

test('a file that changed on disk is never saved over, and neither version is lost', async ({ page, open }) => {
  const editor = await open({ [INTRO]: saying('Old') })
  await reword(editor, 'Mine')
  editor.write(INTRO, saying('Theirs'))
  await editor.press('ControlOrMeta+S')
  await expect(page.getByRole('status')).toContainText('it changed on disk')
  await page.reload()
  await expect(editor.said('Mine')).toBeVisible()
  await editor.button('Save mine as a copy').click()
  await expect(editor.said('Theirs')).toBeVisible()
  expect([editor.text(INTRO), editor.text('landfall-intro-mine.json')]).toEqual([saying('Theirs'), saying('Mine')])
})

test('faults show in place, and go when they are mended', async ({ page, open }) => {
  const editor = await open(intro({ tracks: [track('Screen', 'fade', [0, 1], [1, 0])] }))
  await editor.items('Screen fade').last().click()
  await editor.set('Value', 1)
  await expect(editor.items('Screen fade').last()).toHaveClass(/faulty/)
  await expect(page.locator('.details .fault')).toContainText('fade')
  await expect(page.locator('.trouble')).toContainText('Not updated')
  await editor.press('Escape')
  await editor.button('1 fault').click()
  await page.getByRole('region', { name: 'Faults' }).getByRole('button').click()
  await editor.set('Value', 0)
  await expect(editor.button('Files valid')).toBeVisible()
  await expect(page.locator('.faulty, .fault, .trouble')).toHaveCount(0)

  editor.write(INTRO, '{\n  "version": 1,\n  "duration": 6 6\n}')
  await editor.button('Mend its text').click()
  await expect(page.locator('.cm-line:has(.cm-lintRange-error)')).toHaveText('"duration": 6 6')
  await page.getByLabel(`Text of ${INTRO}`).fill('{ "version": 1, "duration": 6, "shot": [] }')
  await expect(page.locator('.details')).toContainText('Did you mean "shots"?')
})

test("a pack's names and subtitles stay text", async ({ page, open }) => {
  const markup = '<img class=pack src=x onerror="throw 1">'
  const pack = JSON.parse(readFileSync('src/apps/cli/starter/content.json', 'utf8'))
  for (const entry of [pack.levels.landfall, pack.pilots.noor, pack.loadouts.kite]) entry.name = markup
  pack.cutscenes = { [markup]: { sequence: INTRO } }
  const editor = await open({
    'content.json': pack,
    ...intro({
      subtitles: [{ time: 0, duration: 3, speaker: markup, text: markup }],
      cues: [{ time: 1, name: markup, onSkip: 'fire' }],
      tracks: [track(markup, markup, [0, markup])],
    }),
  })
  const shows = async (...selectors) => {
    for (const selector of selectors) await expect(page.locator(selector).getByText(markup).first()).toBeAttached()
    await expect(page.locator('img.pack')).toHaveCount(0)
  }
  await editor.label(markup).click()
  await shows('.picture', '.gizmos', '.sidebar', '.span', '.cue', '.reading', '.details', '.chooser')
  await editor.button('Skip').click()
  await shows('.trial')
  await editor.button('Rigs').click()
  await shows('.sidebar')
  await editor.button('Text').click()
  await expect(page.locator('.source')).toContainText('<img class=pack')
  await shows()
})

test('the Text page completes from the schema, and undoes in place, in the file on show alone', async ({
  page,
  open,
}) => {
  const editor = await open({ [INTRO]: '{\n  "version": 1,\n  \n  "duration": 6\n}', 'a.ink': 'One\n' })
  const show = (file) => page.getByRole('navigation').getByRole('button', { name: file }).click()
  const [json, ink] = [INTRO, 'a.ink'].map((file) => page.getByLabel(`Text of ${file}`))
  await editor.button('Text').click()
  await show('a.ink')
  await ink.click()
  await page.keyboard.type('Two')
  await show(INTRO)
  await json.focus()
  await editor.press('ControlOrMeta+Home', 'ArrowDown', 'ArrowDown', 'End')
  await page.keyboard.type('"ori')
  await page.getByRole('option', { name: '"origin"' }).click()
  await expect(json).toContainText('"origin":')
  await editor.press('ControlOrMeta+End', ...Array(8).fill('ControlOrMeta+Z'))
  await page.keyboard.type('// Here')
  await editor.save()
  expect([editor.text(INTRO), editor.text('a.ink')]).toEqual([
    '{\n  "version": 1,\n  // Here\n  "duration": 6\n}',
    'One\nTwo',
  ])

  await page.getByRole('button', { name: /Before an undo.*origin/ }).click()
  await expect(json).toContainText('"origin":')
})
