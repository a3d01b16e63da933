import { expect } from '@playwright/test'
import { part, press, pressPad, rest, start, step, test } from './open.ts'

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, reducedMotion: 'reduce' })

const ASK = 'Juno: Ready?\n* [Yes] Good.\n* [No] Pity.\n- Bye.'
const LONG = 'You came in hot. Half the pier saw it, and the other half heard, so what is in the hold?'

test('text appears by whole graphemes, and no word moves, in any script', async ({ page }) => {
  const lines = [
    `${LONG} 👨‍👩‍👧`,
    'لقد وصلتَ مسرعًا. نصف الرصيف رأى ذلك، والنصف الآخر سمعه.',
    'ずいぶん派手な着陸だったね。「桟橋」の半分が見て、残りの半分は聞いていたよ。',
  ]
  await start(page, lines.map((line) => `Juno: ${line}`).join('\n'), { textSpeed: 10 })
  for (const [index, line] of lines.entries()) {
    const seen = await page.evaluate(() => {
      const spans = [...document.querySelectorAll('.cradl-shown, .cradl-rest')]
      const rowsOf = ({ firstChild: node }) =>
        [...new Intl.Segmenter().segment(node?.data ?? '')].flatMap(({ index: at, segment }) => {
          const range = new Range()
          range.setStart(node, at)
          range.setEnd(node, at + segment.length)
          return segment === ' ' ? [] : [Math.round([...range.getClientRects()].at(-1).top)]
        })
      const [layouts, starts] = [new Set(), []]
      for (let more = true; more; step()) {
        more = !cradl.dialogue.complete
        layouts.add(spans.flatMap(rowsOf).join())
        starts.push(spans[0].textContent)
      }
      const { dir } = document.querySelector('.cradl-dialogue-layer')
      const hidden = getComputedStyle(document.querySelector('.cradl-rest')).visibility
      cradl.advance()
      box.sync()
      return { layouts: [...layouts], starts: [...new Set(starts)], dir, hidden }
    })
    const graphemes = Array.from(new Intl.Segmenter().segment(line), ({ index: at }) => line.slice(0, at))
    expect(seen).toMatchObject({ starts: [...graphemes, line], dir: index === 1 ? 'rtl' : 'ltr', hidden: 'hidden' })
    expect(seen.layouts).toHaveLength(1)
    expect(new Set(seen.layouts[0].split(',')).size).toBeGreaterThan(1)
  }
})

test('choices are taken by keyboard, gamepad, mouse and touch', async ({ page }) => {
  await start(page, '- (top) Ask {top}.\n+ [A] Took A.\n+ [B] Took B.\n- -> top')
  const selected = page.locator('[aria-current]')
  await press(page, 'ArrowDown')
  await expect(selected).toHaveText('B')
  expect([await press(page, 'Enter'), await press(page, 'KeyE')]).toEqual(['Took B.', 'Ask 2.'])
  await pressPad(page, 12)
  expect([await pressPad(page, 0), await pressPad(page, 0)]).toEqual(['Took B.', 'Ask 3.'])

  await page.getByRole('button', { name: 'B', exact: true }).hover()
  await step(page)
  await expect(selected).toHaveText('B')
  await page.getByRole('button', { name: 'A', exact: true }).click()
  expect(await step(page)).toBe('Took A.')
  await part(page, 'panel').click()
  expect(await step(page, 2)).toBe('Ask 4.')

  await page.getByRole('button', { name: 'B', exact: true }).tap()
  expect(await step(page)).toBe('Took B.')
  await page.touchscreen.tap(180, 60)
  expect(await step(page, 2)).toBe('Ask 5.')
})

test('a press never reaches what comes up beneath it', async ({ page }) => {
  await start(page, ASK, { cutscene: null, textSpeed: 1 })
  await page.mouse.move(180, 540)
  await page.mouse.down()
  await page.evaluate(() => cradl.play('talk') && step())
  await page.mouse.up()
  await step(page)
  await expect(part(page, 'choice')).toHaveCount(0)
  await expect(part(page, 'next')).not.toHaveAttribute('data-waiting')

  await rest(page)
  await page.mouse.move(180, 450)
  await page.mouse.down()
  await step(page)
  await page.waitForFunction(() => document.elementFromPoint(180, 450).closest('.cradl-dialogue-choice'))
  await page.mouse.up()
  expect(await step(page)).toBe('Ready?')

  await page.evaluate(() => {
    cradl.choose(0)
    for (let presses = 0; presses < 3; presses++) cradl.advance()
    heard.length = 0
  })
  expect(await step(page)).toBe('Bye.')
  await expect(part(page, 'next')).toHaveAttribute('data-waiting')
  await page.evaluate(() => Object.assign(window, { menu: cradl.hold({ input: true }) }) && step())
  await part(page, 'panel').click({ force: true })
  await page.evaluate(() => menu.release())
  expect(await rest(page)).toBe('Bye.')
  await part(page, 'panel').click()
  expect([await step(page, 3), await page.evaluate(() => heard)]).toEqual([null, []])
  await expect(page.locator('.cradl-dialogue')).toBeHidden()
})

test('the backlog pauses the conversation, and closing it does nothing else', async ({ page }) => {
  await start(page, `${ASK}\nEnd.`)
  await press(page, 'Enter')
  const log = page.getByRole('dialog', { name: 'Log' })
  for (const close of [() => press(page, 'Escape'), () => pressPad(page, 1), () => press(page, 'Space')]) {
    await press(page, 'KeyL')
    await expect(log.getByRole('listitem')).toHaveText(['JunoReady?', 'Yes', 'Good.'])
    expect(await close()).toBe('Good.')
    await expect(log).toBeHidden()
  }
  await page.getByRole('button', { name: 'Auto' }).click()
  await page.getByRole('button', { name: 'Log' }).tap()
  expect(await step(page, 40)).toBe('Good.')
  await expect(page.locator('.cradl-touch-button[data-control="touch:pause"]')).toHaveCSS('visibility', 'hidden')
  await page.getByRole('button', { name: 'Close' }).click()
  await step(page, 1)
  await expect(page.getByRole('button', { name: 'Auto' })).toHaveAttribute('aria-pressed', 'true')
  expect(await step(page)).toBe('Bye.')
  await expect(page.locator('.cradl-skip')).toBeHidden()
  await page.getByRole('button', { name: 'Skip' }).tap()
  expect(await step(page)).toBeNull()
})

test('screen readers get whole lines, text stays text, and everything can be translated', async ({ page }) => {
  await start(page, 'Juno: <img src=x onerror=alert(1)> & co # id: hi\n* [<u>Yes</u>] -> END\n* [No] Two. -> END', {
    textSpeed: 1,
    ownKeys: true,
  })
  const announced = part(page, 'announcer').locator('> * > *')
  await expect(announced).toHaveText(['Juno: <img src=x onerror=alert(1)> & co'])
  await page.locator('#stage').focus()
  await press(page, 'Space')
  await press(page, 'ArrowDown')
  await expect(announced).toHaveText([/& co$/, 'Choices. 1/2: <u>Yes</u> 2/2: No', '2/2: No'])
  await press(page, 'KeyL')
  await expect(page.locator('#stage u, #stage img[src=x]')).toHaveCount(0)
  await press(page, 'KeyL')
  await expect(page.locator('#stage')).toBeFocused()

  await page.evaluate(() => {
    cradl.setLanguage('ja')
    step()
  })
  await expect(page.getByRole('region', { name: '会話' }).getByRole('button', { name: '履歴' })).toBeVisible()
  await expect(page.locator('[lang=ja] .cradl-dialogue-body')).toHaveText('ジュノようこそ。')
  await page.getByRole('button', { name: 'No' }).focus()
  expect(await press(page, 'Enter')).toBe('Two.')
  await expect(page.locator('#stage')).toBeFocused()
})

test('too much text and too many choices stay within a phone, upright or on its side', async ({ page }) => {
  const choices = Array.from({ length: 12 }, (_, index) => `* [${index} ${'x'.repeat(60)}] -> END`)
  await start(page, [`Juno: ${LONG.repeat(6)}`, ...choices].join('\n'))
  await page.addStyleTag({ content: '#stage { --cradl-dialogue-background: rgb(1, 2, 3) }' })
  await expect(part(page, 'panel')).toHaveCSS('background-color', 'rgb(1, 2, 3)')
  for (const [width, height] of [
    [360, 640],
    [640, 360],
  ]) {
    await page.setViewportSize({ width, height })
    await press(page, 'ArrowUp')
    for (const shown of [
      page.locator('[aria-current]'),
      ...['panel', 'toolbar', 'portrait'].map((name) => part(page, name)),
    ])
      await expect(shown).toBeInViewport({ ratio: 0.98 })
  }
})

test('a live portrait talks, a picture needs no renderer, and neither is drawn once hidden', async ({ page }) => {
  await start(page, `Brom: ${LONG}\nJuno: Hello.`, { live: true, textSpeed: 10 })
  const pixels = await page.evaluate(async () => {
    await until(() => cradl.dialogue.portrait && face.frames > 0)
    const drawn = new Set()
    while (drawn.size < 3) {
      const { frames } = face
      step()
      await until(() => face.frames > frames)
      drawn.add(face.canvas.toDataURL())
      if (cradl.dialogue.complete) break
    }
    return drawn.size
  })
  expect(pixels).toBe(3)
  // A host's rule for its own canvas reaches this one too.
  await page.addStyleTag({ content: 'canvas { position: absolute; inset: 0 }' })
  const [frame, canvas] = await Promise.all([
    part(page, 'portrait').boundingBox(),
    page.locator('canvas').boundingBox(),
  ])
  expect([canvas.x - frame.x, frame.width - canvas.width]).toEqual([1, 2])
  while ((await step(page, 0)) !== 'Hello.') await press(page, 'Space')
  await expect(page.locator('canvas')).toBeHidden()
  await expect(part(page, 'portrait').locator('img')).not.toHaveJSProperty('naturalWidth', 0)
  expect(await page.evaluate(() => -face.frames + (step(5) && face.frames))).toBe(0)
  await page.evaluate(() => cradl.dispose())
  await expect(page.locator('.cradl-layer')).toHaveCount(0)
})

test('a touch screen can skip while the box is hidden for a direction', async ({ page }) => {
  await start(page, '>>> wait 60\nLate.')
  await page.touchscreen.tap(180, 100)
  await rest(page)
  await expect(page.locator('.cradl-dialogue')).toBeHidden()
  await page.getByRole('button', { name: 'Skip' }).tap()
  await step(page)
  expect(await page.evaluate('cradl.playback')).toBeNull()
})

test('radio chatter lets clicks through to the game', async ({ page }) => {
  await start(page, 'Juno: Two contacts.', { cutscene: 'radio' })
  await expect(page.getByRole('region').getByRole('button')).toHaveCount(0)
  await part(page, 'panel').click({ force: true })
  expect([await step(page), await page.evaluate(() => heard)]).toEqual(['Two contacts.', ['moveTo']])
})
