import { readFileSync } from 'node:fs'
import { expect } from '@playwright/test'
import { parse } from 'jsonc-parser'
import { HARBOUR, HARBOUR_PACK } from '../../editor/harbour.js'
import { centreOf } from './editor-page.js'
import { test } from './fixtures.js'

const starter = parse(readFileSync('src/apps/cli/starter/content.json', 'utf8'))
const FILES = {
  'content.json': { ...starter, cutscenes: { ...starter.cutscenes, ...HARBOUR_PACK.cutscenes } },
  'harbour.ink': HARBOUR,
}

const spotOn = (page) => (name) => page.locator('.map-pane').getByRole('button', { name })

test('the map marks what the check finds, follows unsaved and outside edits, and goes to the line', async ({
  page,
  open,
}) => {
  const editor = await open(FILES)
  const [spot, status] = [spotOn(page), page.locator('.check-status')]
  await editor.button('Map').click()
  await expect(status).toContainText('1 fault')
  await expect(spot('Show the pass: Never offered')).toBeVisible()
  await expect(spot('office: 1 line never reached')).toBeVisible()
  await expect(page.getByLabel('Faults', { exact: true })).toContainText('quay → Ask about the ferry → Haggle')
  await spot(/^ferry.cheap: .*ran out/i).hover()
  await expect(page.locator('.on-way')).toHaveText([/Ask about the ferry/, /Haggle/])
  await expect(page.locator('.way .arrow')).toHaveCount(1)

  await spot('Leave').focus()
  await editor.press('Home', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowRight')
  await expect(spot(/^ferry.cheap/)).toBeFocused()
  await editor.press('n')
  await expect(spot(/^Show the pass/)).toBeFocused()
  await editor.press('ArrowRight')
  await expect(spot(/^office/)).toBeFocused()
  await editor.press('ArrowLeft', 'Enter')
  await expect(page.locator('.cm-activeLine')).toContainText('[Show the pass]')

  await page.locator('.cm-line', { hasText: '{pass: -> ferry.cheap}' }).click()
  await editor.press('End')
  await page.keyboard.insertText('\n+ [Row] -> office')
  await page.locator('.masthead').getByRole('button', { name: 'Map' }).click()
  await expect(spot('Row')).toBeVisible()
  await expect(status).toContainText('No faults')
  await expect(spot(/^office$/)).toBeVisible()
  expect(editor.text('harbour.ink')).toBe(HARBOUR)

  await editor.save()
  editor.write('harbour.ink', HARBOUR.replace('-> office', '-> ofice'))
  await expect(page.locator('.undrawable')).toContainText('harbour.ink:15')
  await expect(status).toContainText('1 fault')
})

test('a click stages its line, and the map under the stage follows the caret', async ({ page, open }, info) => {
  const editor = await open(FILES)
  const spot = spotOn(page)
  await editor.button('Map').click()
  await spot(/^ferry.cheap: .*ran out/i).click()
  await expect(page.getByRole('region', { name: 'Dialogue' })).toContainText('You row.')

  await editor.button('Story map').click()
  await expect(page.locator('.at-caret')).toContainText('cheap')
  await editor.button('Show it all').click()
  await spot(/^ferry.deck/).click()
  await expect(page.getByRole('region', { name: 'Dialogue' })).toContainText('Mind the rope.')
  await page.locator('.cm-line', { hasText: 'Two coins' }).click()
  await expect(page.locator('.at-caret')).toContainText('Ask about the ferry')
  await expect(page.locator('.at-caret')).toBeInViewport()
  await page.screenshot({ path: info.outputPath('under-stage.png') })
})

test("the masthead and the map's tools fit the narrowest window", async ({ page, open }) => {
  await page.setViewportSize({ width: 900, height: 600 })
  const editor = await open(FILES)
  await editor.button('Map').click()
  await expect(page.locator('.check-status')).toContainText('1 fault')
  for (const name of ['Text', 'Shortcuts', 'Show it all'])
    await editor.button(name).click({ trial: true, timeout: 5000 })
  const [last, first] = [await editor.button('Text').boundingBox(), await editor.button('Undo').boundingBox()]
  expect(last.x + last.width).toBeLessThan(first.x)
})

test('a cutscene is made to play once', async ({ page, open }) => {
  const editor = await open(FILES)
  await page.getByRole('button', { name: 'quay' }).click()
  await editor.field('Plays').selectOption({ label: 'Once for each save' })
  await editor.save()
  expect(editor.data('content.json').cutscenes.quay.cadence).toBe('once')
})

test.describe('by touch', () => {
  test.use({ hasTouch: true })

  test('a drag moves the map and opens nothing, a pinch zooms it, and a tap goes to the line', async ({
    page,
    open,
  }) => {
    const editor = await open(FILES)
    await editor.button('Map').tap()
    const pay = spotOn(page)('Pay')
    const from = await centreOf(pay)
    await editor.drag(from, 40, 30)
    expect(await centreOf(pay)).toEqual({ x: expect.closeTo(from.x + 40, -0.5), y: expect.closeTo(from.y + 30, -0.5) })

    const session = await page.context().newCDPSession(page)
    const touch = (type, ...offsets) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: offsets.map((offset, id) => ({ id, x: from.x + 40 + offset, y: from.y + 30 })),
      })
    const { width } = await pay.boundingBox()
    await touch('touchStart', -40, 40)
    await touch('touchMove', -60, 60)
    await touch('touchEnd')
    await expect.poll(async () => (await pay.boundingBox()).width / width).toBeCloseTo(1.5, 1)
    await pay.tap()
    await expect(page.locator('.cm-activeLine')).toContainText('[Pay]')
  })
})
