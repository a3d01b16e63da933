import { readFileSync } from 'node:fs'
import { expect } from '@playwright/test'
import { INTRO, intro, test } from './fixtures.js'

const line = (time, text) => ({ time, duration: 1, text })

test('typing stays with its line while another program changes the file', async ({ page, open }, info) => {
  const editor = await open({
    ...intro({ subtitles: [line(2, 'Mine')] }),
    'story.ink': '== hail ==\nHello there.\n* [Once]\n- Bye.\n-> END\n',
    'content.json': {
      version: 1,
      levels: { landfall: { intro: { sequence: INTRO } } },
      cutscenes: { hail: { story: 'story.ink', knot: 'hail' } },
      languages: { es: {} },
    },
  })
  const writeOutside = (...subtitles) => editor.write(INTRO, JSON.stringify(intro({ subtitles })[INTRO]))
  await editor.items('Subtitles').click()
  await editor.field('Text').fill('Half')
  writeOutside(line(0, 'Theirs'), line(2, 'Mine'))
  await editor.holds('Subtitles', ['Theirs at 0 s', 'Mine at 2 s'])
  await page.keyboard.type(' and half\n')
  await editor.holds('Subtitles', ['Theirs at 0 s', 'Half and half at 2 s'])
  await editor.save()
  await editor.field('Text').fill('Too late')
  writeOutside(line(0, 'Theirs'))
  await expect(page.locator('.notice')).toContainText('Too late')
  await editor.holds('Subtitles', ['Theirs at 0 s'])

  await page.locator('.sidebar').getByText('hail').first().click()
  for (let take = 0; take < 3; take++) {
    await page.waitForFunction(() => {
      const button = document.querySelector<HTMLElement>('.answers button')
      button?.click()
      return button?.textContent === 'Once'
    })
    await expect(editor.said('Bye.').first()).toBeVisible()
    await editor.button('From the top').click()
  }

  await editor.button('Dialogue').click()
  await editor.button('es').click()
  await page.getByLabel('Translation of Bye.').fill('Adi')
  editor.write('story.ink', editor.text('story.ink').replace('Hello', 'First.\nHello'))
  await expect(page.getByLabel('Translation of First.')).toBeVisible()
  await page.keyboard.type('os.\n')
  await editor.button('Export…').click()
  const [download] = await Promise.all([page.waitForEvent('download'), editor.button('Export').click()])
  const sheet = readFileSync(await download.path(), 'utf8')
  expect(sheet).toContain('Bye.,Adios.,done')

  editor.write('story.ink', editor.text('story.ink').replace('Bye.', 'Farewell.'))
  await expect(editor.button('1 stale')).toBeVisible()
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), editor.button('Import…').click()])
  const buffer = Buffer.from(`${sheet.replace('First.,,', 'First.,Primero.,')}gone,,Gone,Ido\r\n`)
  await chooser.setFiles({ name: 'es.csv', mimeType: 'text/csv', buffer })
  await expect(page.getByLabel('Translation of First.')).toHaveValue('Primero.')
  await expect(page.getByRole('region', { name: 'Rows to look at' })).toContainText('"gone"')
  await page.screenshot({ path: info.outputPath('dialogue.png') })
  await editor.button('Still right').click()
  await expect(editor.button('0 stale')).toBeVisible()
})

test('a choice that is offered once can be previewed again and again', async ({ page, open }) => {
  const editor = await open({
    'content.json': {
      version: 1,
      levels: { yard: { intro: { sequence: 'landfall-intro.json' } } },
      cutscenes: { gift: { story: 'gift.ink' } },
    },
    'gift.ink': '* [Take the key]\n  It is cold.\n-> END\n',
  })
  await page.getByRole('button', { name: 'gift' }).click()
  for (let take = 0; take < 3; take++) {
    await page.getByLabel('The scene waits').getByRole('button', { name: 'Take the key' }).click()
    await expect(page.getByRole('region', { name: 'Dialogue' })).toContainText('It is cold.')
    await editor.button('From the top').click()
  }
  await expect(page.getByLabel('The scene waits')).toContainText('Take the key')
  await expect(page.locator('.trouble')).toBeHidden()
})
