import { readFileSync } from 'node:fs'
import { expect } from '@playwright/test'
import { centreOf } from './editor-page.js'
import { INTRO, intro, test } from './fixtures.js'

// Made with: ffmpeg -f lavfi -i testsrc=s=96x54:r=5:d=2 -c:v libvpx-vp9 -b:v 20k film.webm
const VIDEO = 'test/browser/editor/film.webm'
const BADGE =
  '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"><circle cx="45" cy="45" r="40" fill="#f0f"/></svg>'

test('dropped and chosen files are on the timeline, and in the browser with their pictures', async ({ page, open }) => {
  const editor = await open(intro({ cameras: [{ binding: 'Far', x: 500 }], shots: [{ time: 0, camera: 'Far' }] }))
  await editor.seek(1)
  const dataTransfer = await page.evaluateHandle((badge) => {
    const transfer = new DataTransfer()
    transfer.items.add(new File([badge], 'badge.svg'))
    transfer.items.add(new File(['WEBVTT\n\n00:01.000 --> 00:03.000\n<v Noor>From a file'], 'lines.vtt'))
    return transfer
  }, BADGE)
  await page.dispatchEvent('.timeline', 'dragover', { dataTransfer })
  await expect(page.getByText('Drop to add at the playhead')).toBeVisible()
  await page.dispatchEvent('.timeline', 'drop', { dataTransfer })
  await editor.holds('Subtitles', ['From a file at 1 s'])
  const middle = await centreOf(page.locator('.picture'))
  await expect.poll(async () => (await centreOf(editor.marker('Badge'))).x).toBeCloseTo(middle.x, -1)

  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), editor.add('From your computer…')])
  await chooser.setFiles({ name: 'film.webm', mimeType: 'video/webm', buffer: readFileSync(VIDEO) })
  await editor.holds('film.webm', ['film.webm at 1 s'])
  await editor.save()
  expect(editor.data(INTRO).videos).toEqual([{ time: 1, video: 'videos/film.webm' }])
  await expect(page.locator('.verdict[aria-busy=false]')).toContainText('Files valid')

  await editor.button('Files').click()
  const pixel = (canvas) => [...canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data]
  await expect.poll(() => editor.button('art/badge.svg').locator('canvas').evaluate(pixel)).toEqual([255, 0, 255, 255])
  await expect(editor.button('sounds/beacon.mp3').locator('.waveform path')).toBeVisible()
})

test('holds, loop, exit, origin, marks, waits and languages are set without any text', async ({ page, open }) => {
  const editor = await open(intro({ subtitles: [{ time: 0, duration: 2, text: 'Hello' }] }))
  const submit = (name) => page.getByRole('dialog').getByRole('button', { name }).click()
  await editor.field('Exit').selectOption('Blend to the game')
  await editor.set('Origin', 'Player')
  await editor.add('Wait…')
  await submit('Add')
  await editor.add('Motion path…')
  await submit('Add')
  await editor.set('Ends at', 'Dock')
  await editor.set('Walk left', 'idle')

  await editor.button('Add a cutscene').click()
  await page.keyboard.type('door\n')
  await editor.field('Input').click()
  await editor.field('Ambience').click()
  await editor.field('· Bed').click()
  await editor.field('Loops').click()
  await editor.button('Rename the cutscene').click()
  await page.keyboard.type('hatch\n')

  await editor.button('Dialogue').click()
  await editor.button('Add a language').click()
  await page.keyboard.type('es\n')
  await editor.type(page.getByLabel('Translation of Hello'), 'Hola')
  await editor.save()
  const { levels, cutscenes, languages } = editor.data('content.json')
  const { subtitles, ...sequence } = editor.data(INTRO)
  expect([levels.landfall.intro.exit, cutscenes.hatch, languages.es]).toEqual([
    { blend: 1 },
    { sequence: 'door.json', holds: ['hud', 'Ambience.Bed'], loop: true },
    { subtitles: { [subtitles[0].id]: { text: 'Hola', from: expect.any(String) } } },
  ])
  expect(sequence).toMatchObject({
    origin: 'Player',
    waits: [{ time: 0, story: 'story.ink', knot: 'hail' }],
    paths: [{ points: [expect.any(Array), expect.any(Array), 'Dock'], walk: { left: 'idle' } }],
  })
  await expect(page.locator('.verdict[aria-busy=false]')).toContainText('Files valid')
})
