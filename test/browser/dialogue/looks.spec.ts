import { expect } from '@playwright/test'
import { PNG } from 'pngjs'
import { part, press, start, step, test } from './open.ts'

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, reducedMotion: 'reduce' })

const STYLED =
  'Mom: The <clue>brass key</clue> is <i>not</i> a toy: it <wave>hums along the corridor</wave>, <ruby=ru>then</ruby> <shake>screams</shake>.'
const PLAIN = 'The brass key is not a toy: it hums along the corridor, then screams.'

test('markup is drawn, no letter moves as it appears, and screen readers get the plain text', async ({ page }) => {
  await start(page, `${STYLED}\n* [<wave>Take</wave> <ruby=x>it</ruby>] -> END`, { textSpeed: 10 })
  const layouts = await page.evaluate(() => {
    const placesOf = ({ firstChild: node }) =>
      [...(node?.data ?? '')].flatMap((letter, at) => {
        const range = new Range()
        range.setStart(node, at)
        range.setEnd(node, at + 1)
        const { left, top } = range.getBoundingClientRect()
        return letter === ' ' ? [] : [left, top]
      })
    const seen = []
    for (; !cradl.dialogue.complete; step())
      seen.push(
        [...document.querySelectorAll('.cradl-dialogue-text span[class^=cradl-]:not(.cradl-letter)')].flatMap(placesOf),
      )
    return seen
  })
  expect(layouts.length).toBeGreaterThan(60)
  const moves = layouts.flatMap((layout) => layout.map((at, index) => Math.abs(at - layouts[0][index])))
  expect(Math.max(...moves)).toBeLessThan(1)

  await expect(part(page, 'name')).toHaveCSS('color', 'rgb(255, 179, 199)')
  await expect(part(page, 'announcer').locator('> * > *').first()).toHaveText(`Mom: ${PLAIN}`)
  await expect(page.getByRole('button', { name: 'Take it', exact: true })).toBeVisible()
  const letter = page.locator('.cradl-letter').first()
  await expect(letter).toHaveCSS('animation-name', 'none')
  await page.emulateMedia({ reducedMotion: 'no-preference' })
  await expect(letter).toHaveCSS('animation-name', 'cradl-wave')

  await press(page, 'KeyL')
  const clue = page.locator('.cradl-backlog [data-style~=clue]')
  await expect(clue).toHaveText('brass key')
  await expect(clue).toHaveCSS('color', 'rgb(255, 215, 0)')
  await expect(clue).toHaveCSS('font-weight', '700')
})

test('a subtitle is drawn in its styles, under its speaker’s colour', async ({ page }) => {
  const subtitles = [{ time: 0, duration: 5, speaker: 'Mom', text: 'A <i>real</i> <clue>clue</clue> <3' }]
  await start(page, '', { cutscene: 'film', film: { duration: 5, subtitles } })
  await page.evaluate(() => until(() => cradl.screen.subtitle))
  await expect(page.locator('.cradl-subtitle-text')).toHaveText('A real clue <3')
  await expect(page.locator('[data-style=i]')).toHaveCSS('font-style', 'italic')
  await expect(page.locator('.cradl-subtitle-speaker')).toHaveCSS('color', 'rgb(255, 179, 199)')
})

test('a subtitle gives way to the backlog', async ({ page }) => {
  const film = { duration: 20, subtitles: [{ time: 0, duration: 20, text: 'Meanwhile.' }] }
  await start(page, '>>> play film &\nOne.', { film })
  await page.evaluate(() => until(() => cradl.screen.subtitle))
  await expect(page.getByText('Meanwhile.')).toBeVisible()
  await page.getByRole('button', { name: 'Log' }).click()
  await step(page)
  await expect(page.locator('.cradl-backlog')).toBeVisible()
  await expect(page.getByText('Meanwhile.')).toBeHidden()
})

test('a locked choice takes no tap, and a timer runs down', async ({ page }) => {
  await start(page, 'Well?\n* [Pay # locked] Paid.\n* [Wait # timer: 2] Waited.')
  const locked = page.getByRole('button', { name: 'Pay', disabled: true })
  await locked.tap({ force: true })
  expect(await step(page, 10)).toBe('Well?')
  await expect(part(page, 'announcer')).toContainText('1/2: Pay (locked)')
  await expect(part(page, 'timer')).toHaveCSS('background-size', /^50%/)
  expect(await step(page, 10)).toBe('Waited.')
})

test('three choices all show on a small canvas, and a longer list shows that it scrolls', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 211 })
  const many = Array.from({ length: 9 }, (_, index) => `* * [Place ${index}] Went to ${index}. -> END`)
  await start(
    page,
    ['Juno: You came in hot. What is in the hold?', '* [A] Where?', ...many, '* [B]', '* [C]'].join('\n'),
  )
  const arrows = () =>
    part(page, 'more')
      .locator('visible=true')
      .evaluateAll((all) => all.map((one) => one.dataset.way))
  for (const index of [0, 1, 2]) await expect(part(page, 'choice').nth(index)).toBeInViewport({ ratio: 0.99 })
  expect(await arrows()).toEqual([])
  await press(page, 'Enter')
  expect(await arrows()).toEqual(['below'])
  await page.locator('[data-way=below]').tap()
  expect([await step(page), await arrows()]).toEqual(['Where?', ['above', 'below']])
  await press(page, 'ArrowUp')
  expect(await arrows()).toEqual(['above'])
  await expect(page.getByRole('button', { name: 'Place 8' })).toBeInViewport({ ratio: 0.99 })
})

test.describe('on a screen of 1.5 device pixels', () => {
  test.use({ deviceScaleFactor: 1.5, viewport: { width: 701, height: 400 } })

  test('a skin draws its art, and keeps its font on whole pixels', async ({ page }) => {
    const art = new PNG({ width: 6, height: 6 })
    for (let at = 0; at < 36; at++) art.data.set(at === 0 ? [255, 0, 0, 255] : [0, 0, 255, 255], at * 4)
    const frame = { image: `data:image/png;base64,${PNG.sync.write(art).toString('base64')}`, slice: 2 }
    await start(page, 'Juno: Hello.\n* [Bye] -> END', { skin: { frame, pixelFont: { family: 'Tiny', size: 7 } } })
    await step(page)
    for (const name of ['text', 'name', 'label']) {
      await expect(part(page, name)).toHaveCSS('font-size', '14px')
      const left = await part(page, name).evaluate((block) => {
        const range = new Range()
        range.selectNodeContents(block)
        return range.getBoundingClientRect().left * 1.5
      })
      expect(left).toBeCloseTo(Math.round(left), 1)
    }
    const { data } = PNG.sync.read(await page.screenshot())
    let red = 0
    for (let at = 0; at < data.length; at += 4) if (data[at] === 255 && data[at + 1] + data[at + 2] === 0) red++
    // One pixel of the art is three by three, in the corner of the panel and of the choice.
    expect(red).toBe(18)
  })
})

test('background lines from several speakers show together', async ({ page }) => {
  await start(page, 'Juno: {&One.|Two.|Three.}', { cutscene: null })
  await page.evaluate(() => ['a', 'b', 'c'].map((key) => cradl.play('radio', { key })) && step())
  await expect(part(page, 'text')).toHaveText(['One.', 'Two.', 'Three.'])
  await page.evaluate(() => cradl.playbacks[0].stop() ?? step())
  await expect(part(page, 'text')).toHaveText(['Two.', 'Three.'])
})

test('a scene says that it is loading while it stands for a part, and prompts no skip in its exit', async ({
  page,
}) => {
  const asked = []
  await page.route('**/slow.json', (route) => asked.push(route))
  await start(page, '>>> play slow\n>>> wait 1', { film: { duration: 0.5 } })
  await step(page, 8)
  await expect(page.getByRole('status')).toHaveText('Loading')
  await expect.poll(() => asked).toHaveLength(1)
  await asked[0].fulfill({ json: { version: 1, duration: 1 } })
  await page.evaluate(() => until(() => cradl.playbacks.every(({ phase }) => phase === 'playing')))
  await expect(page.getByRole('status')).toBeHidden()
  await expect(page.locator('.cradl-skip')).toBeVisible()
  await step(page, 30)
  await page.evaluate(
    () => cradl.play('blended') && until(() => step() === null && cradl.playback?.phase === 'blendingOut'),
  )
  expect(await page.evaluate('cradl.input.canSkip')).toBe(true)
  await expect(page.locator('.cradl-skip')).toBeHidden()
})

test('a scene whose file is slow says that it is loading', async ({ page }) => {
  await start(page, '', { cutscene: null })
  const asked = []
  await page.route('**/slow.json', (route) => asked.push(route))
  await page.evaluate(() => cradl.play('slow') && step(3))
  const sign = page.getByRole('status')
  await expect(sign).toBeHidden()
  await step(page, 5)
  await expect(sign).toHaveText('Loading')
  await expect.poll(() => asked).toHaveLength(1)
  await asked[0].fulfill({ json: { version: 1, duration: 5 } })
  await page.evaluate(() => until(() => cradl.playback.phase === 'playing'))
  await expect(sign).toBeHidden()
})
