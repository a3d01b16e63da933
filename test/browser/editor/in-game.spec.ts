import { expect, test } from '@playwright/test'
import { centreOf, editorOn } from './editor-page.js'
import { openEditor } from './over-game.js'

test.use({ viewport: { width: 1200, height: 760 } })

// Nothing is saved here: the pack is the checkout's own.
test('the editor opens over our own game, previews unsaved work in it, and leaves it as it was', async ({ page }) => {
  const errors = []
  page.on('pageerror', (error) => errors.push(error.stack))
  await page.goto('/?level=anchorage&manual')
  await page.waitForFunction('window.lanternRun')
  const step = (ticks = 2) =>
    page.evaluate((ticks) => {
      lanternRun.step(ticks)
      lanternRun.draw()
    }, ticks)
  const stepUntil = (read) => expect.poll(() => step().then(read), { intervals: [50] })
  const state = () =>
    page.evaluate(() => {
      const { cradl } = lanternRun.game
      const { hud, camera, fade, pawnVisible } = cradl.screen
      const { visited, completed } = cradl.player
      const box = document.querySelector('canvas').getBoundingClientRect().toJSON()
      const playing = cradl.playbacks.map(({ id, pauses }) => [id, [...pauses]])
      return {
        hud,
        camera,
        fade,
        pawnVisible,
        box,
        playing,
        language: cradl.player.language,
        input: cradl.input.context,
        pawn: cradl.poseOf(cradl.pawn),
        seen: [...visited, ...completed],
      }
    })
  await expect.poll(() => step(60).then(state), { intervals: [50] }).toMatchObject({ input: 'gameplay', fade: 0 })
  const before = await state()
  await page.evaluate(() => {
    window.heard = []
    for (const type of ['cue', 'valueKept', 'introEnded', 'problem'])
      lanternRun.game.cradl.on(type, (event) => heard.push(event))
  })

  const frame = await openEditor(page)
  const editor = editorOn(frame, 'public/content')
  await editor.type(editor.playhead, 11.8)
  const offset = async () => {
    const [ship, screen] = [
      await editor
        .marker('PlayerProxy')
        .boundingBox({ timeout: 100 })
        .catch(() => null),
      await centreOf(frame.locator('.well .screen')),
    ]
    return ship ? Math.hypot(ship.x + ship.width / 2 - screen.x, ship.y + ship.height / 2 - screen.y) : Infinity
  }
  await stepUntil(offset).toBeLessThan(20)
  await page.keyboard.down('KeyW')
  await step(20)
  await page.keyboard.up('KeyW')
  expect(await state()).toMatchObject({ input: 'Cinematic.Editor', hud: false, pawnVisible: false, pawn: before.pawn })

  await expect(frame.locator('.trouble')).toHaveCount(0)
  await editor.seek(8)
  await editor.add('Subtitle')
  await page.keyboard.type('Not saved yet\n')
  await stepUntil(() => page.getByText('Not saved yet').count()).toBe(1)
  await editor.press('ControlOrMeta+Z', 'ControlOrMeta+Z')
  await stepUntil(() => page.getByText('Not saved yet').count()).toBe(0)
  await editor.seek(10)
  await stepUntil(() => page.evaluate('lanternRun.game.cradl.screen.subtitle?.text')).toBeDefined()
  const asWritten = await page.evaluate('lanternRun.game.cradl.screen.subtitle.text')
  await frame.getByLabel('Language', { exact: true }).selectOption({ label: 'es' })
  await stepUntil(() => page.evaluate('lanternRun.game.cradl.screen.subtitle?.text')).not.toBe(asWritten)
  expect((await state()).language).toBeNull()
  await editor.button('Dialogue').click()
  await editor.button('Sequences').click()
  await expect(frame.getByLabel('Language', { exact: true })).toHaveValue('0')
  await editor.button('Overview').click()
  await stepUntil(() => page.evaluate('lanternRun.view.freeCamera !== null')).toBe(true)

  await editor.button('Back to the game').click()
  await step()
  expect(await state()).toEqual(before)
  expect(await page.evaluate('[heard, lanternRun.view.freeCamera]')).toEqual([[], null])
  await page.keyboard.down('KeyW')
  await step(20)
  expect((await state()).pawn).not.toEqual(before.pawn)
  expect(errors).toEqual([])
})

test('what goes wrong in a preview over the title shows in the editor, and not in the game', async ({ page }) => {
  await page.goto('/?manual')
  await page.waitForFunction('window.lanternRun')
  const step = () => page.evaluate('lanternRun.step(5)')
  const trouble = page.frameLocator('iframe').locator('.trouble')
  await expect(async () => {
    if ((await page.locator('iframe').count()) === 0) await page.keyboard.press('F8')
    await step()
    await expect(trouble).toBeVisible({ timeout: 300 })
  }).toPass({ intervals: [50] })
  await page.keyboard.press('F8')
  await step()
  expect(await page.evaluate('lanternRun.game.problems')).toEqual([])
})
