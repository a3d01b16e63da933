import { appendFileSync, cpSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { serveProject } from './dev-server.js'
import { centreOf, editorOn } from './editor-page.js'
import { test } from './fixtures.js'
import { openEditor } from './over-game.js'

const USE_INK = `;cradl.use((await import('cradl')).conversations((await import('cradl/ink/source')).inkSource))`

/** Opens an example, skips its intro, and opens the script view over it. */
async function scriptPastIntro(page, project) {
  await page.goto(project.url)
  await page.waitForFunction('window.cradl?.playback?.time > 0')
  await page.evaluate('cradl.skip()')
  const frame = await openEditor(page)
  const editor = scriptOn(frame, project.pack)
  await editor.button('Script').click()
  return { frame, editor }
}

/** The script view as a writer has it. */
function scriptOn(frame, folder) {
  const editor = editorOn(frame, folder)
  const line = (words) => frame.locator('.cm-line', { hasText: words }).first()
  const settled = () => expect(frame.getByLabel('Preview')).toHaveAttribute('aria-busy', 'false')
  return {
    ...editor,
    line,
    lit: frame.locator('.cm-line.lit'),
    async caretOn(words) {
      await line(words).click()
      await editor.press('End')
      await expect(line(words)).toHaveClass(/lit/)
      await settled()
      await editor.drawn()
    },
    /** A handle lies round a body, and its group at the feet. */
    footOf: (name) =>
      editor.marker(name).evaluate(({ parentNode }) => {
        const { e: x, f: y } = parentNode.getScreenCTM()
        return { x, y }
      }),
  }
}

async function overExample(example, pack, change, use) {
  const project = await serveProject(pack, (root) => {
    for (const part of ['index.html', 'public', 'src'])
      cpSync(join('examples', example, part), join(root, part), { recursive: true })
    change(root)
  })
  try {
    await use(project)
  } finally {
    await project.close()
  }
}

test.describe('over a Phaser game', () => {
  test.use({ viewport: { width: 1440, height: 810 } })

  // CRADL_PICTURES=1 retakes the picture of docs/script-view.md.
  test('the caret stages its line, a drag writes one, and the game is left as it was', async ({ page }, info) => {
    await overExample(
      'phaser-rpg',
      'public/scenes',
      () => {},
      async (project) => {
        await page.goto(project.url)
        await page.waitForFunction(`(window.cradl = window.game?.scene.getScene('world')?.cradl)?.playback?.time > 0`)
        await page.evaluate('cradl.skip()')
        await page.waitForFunction('cradl.dialogue?.complete')
        const frame = await openEditor(page)
        const editor = scriptOn(frame, project.pack)
        const state = () =>
          page.evaluate(`[cradl.save().entities.filter((one) => one.StoryState || one.Player), cradl.dialogue?.text,
          game.scene.getScene('world').bag, ['Orla', 'Bram', 'Gate'].map((name) => game.scene.getScene('world').children.getByName(name).x)]`)
        await page.keyboard.press('F8')
        await page.waitForFunction('cradl.dialogue')
        const before = await state()
        await page.evaluate(`window.heard = []
        for (const type of ['cue', 'valueKept', 'command', 'travel', 'problem', 'line']) cradl.on(type, (event) => heard.push(event))`)
        await page.keyboard.press('F8')
        await editor.button('Script').click()
        const said = () => page.evaluate('cradl.dialogue?.text ?? null')

        await expect(editor.lit).toContainText('Will you light it?')
        await editor.caretOn('Take my')
        await expect.poll(said).toBe('Take my flint, and mind the crows.')
        await editor.button('What is in it for me?').click()
        await expect(frame.locator('.values li', { hasText: 'for_pie' })).toContainText('true here')

        await editor.caretOn('Stand clear')
        await expect.poll(() => page.evaluate('cradl.screen.camera?.zoom')).toBe(4)
        await page.evaluate(`window.shown = new Set()
        cradl.tap(({ kind }) => kind === 'tick' && shown.add(cradl.screen.camera?.zoom + cradl.dialogue?.text))`)
        await editor.press('Enter')
        await page.keyboard.type('>>> clip Bram ', { delay: 150 })
        await expect(frame.getByRole('option', { name: /walk-left/ })).toBeVisible()
        expect(await page.evaluate('[...shown]')).toEqual(['4Stand clear. She sticks a bit.'])
        await page.keyboard.type('{nobody')
        await expect(frame.locator('.trouble')).toContainText('nobody')
        expect(await said()).toBe('Stand clear. She sticks a bit.')
        while (await editor.button('Undo').isEnabled()) await editor.button('Undo').click()

        await editor.caretOn('Will you light it?')
        const [from, to] = [await editor.footOf('Orla'), await editor.footOf('Doorstep')]
        await editor.drag(editor.marker('Orla'), to.x - from.x + 4, to.y - from.y, async () => {
          await expect(frame.locator('.proposal')).toHaveText('>>> walk Orla to Doorstep')
          await page.screenshot({
            path: process.env.CRADL_PICTURES ? 'docs/images/script-view.png' : info.outputPath('drag.png'),
          })
        })
        await expect(editor.line('>>> walk Orla to Doorstep')).toBeVisible()
        await expect
          .poll(() => editor.footOf('Orla'))
          .toEqual({ x: expect.closeTo(to.x, -1), y: expect.closeTo(to.y, -1) })
        await editor.button('Undo').click()
        await expect(editor.button('Saved')).toBeVisible()

        await frame.getByLabel('Language', { exact: true }).selectOption({ label: 'es' })
        await editor.button('Text').click()
        await frame.getByTitle('es.json').click()
        await editor.line('marea').getByText('marea').dblclick()
        await page.keyboard.type('BORRADOR')
        await editor.button('Script').click()
        await editor.caretOn('The tide will not wait')
        await expect.poll(said).toContain('BORRADOR')

        await editor.caretOn('tween Gate')
        await editor.press('ControlOrMeta+Enter')
        await expect(frame.locator('.viewport')).toContainText('Not sent to your game: give flint')
        await expect(editor.lit).toContainText('Take my')
        await page.keyboard.press('F8')
        await expect.poll(state).toEqual(before)
        expect(await page.evaluate('heard')).toEqual([])
        await page.close()
      },
    )
  })
})

test('over a Pixi game, a variable is set, and the view follows a player who has been moved', async ({
  page,
}, info) => {
  const change = (root) => {
    const story = 'VAR name = "Jo"\n== talk\nHello, {name}.\n>>> place Player at 5000,40\nFar away.\n-> END\n'
    writeFileSync(join(root, 'public/talk.ink'), story)
    const added = `${USE_INK}
      const box = (await import('cradl/dom')).createDialogueBox(cradl, page.element)
      app.ticker.add(box.sync)
      cradl.story('talk.ink').set('name', 'Noor')
      ;(await import('cradl/editor')).attachEditor(cradl, view)`
    appendFileSync(join(root, 'src/main.ts'), added)
  }
  await overExample('pixi-game', 'public', change, async (project) => {
    const { frame, editor } = await scriptPastIntro(page, project)
    await editor.caretOn('Hello')
    await expect(page.getByText('Hello, Noor.').first()).toBeVisible()
    await editor.type(frame.getByLabel('name', { exact: true }), 'Al')
    await expect(page.getByText('Hello, Al.').first()).toBeVisible()
    expect(await page.evaluate(`cradl.story('talk.ink').get('name')`)).toBe('Noor')

    await editor.caretOn('Far away')
    await editor.drag(editor.marker('Player'), -100, 0)
    await expect(editor.line(/>>> walk Player to 4\d\d\d,40$/)).toBeVisible()
    await page.screenshot({ path: info.outputPath('pixi.png') })
    await page.close()
  })
})

test.describe('with a finger', () => {
  test.use({ hasTouch: true })

  async function touch(page, ...paths) {
    const session = await page.context().newCDPSession(page)
    const send = (type, step) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: paths.map(({ x, y, dx, dy }, id) => ({ id, x: x + dx * step, y: y + dy * step })),
      })
    await send('touchStart', 0)
    for (const step of [0.25, 0.5, 1]) await send('touchMove', step)
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  }

  test('over a Phaser game in a narrow window, a walk and a camera play as they were staged', async ({
    page,
  }, info) => {
    await page.setViewportSize({ width: 700, height: 900 })
    await overExample(
      'phaser-rpg',
      'public/scenes',
      () => {},
      async (project) => {
        await page.goto(project.url)
        await page.waitForFunction(`(window.cradl = window.game?.scene.getScene('world')?.cradl)?.playback?.time > 0`)
        await page.evaluate('cradl.skip()')
        await page.waitForFunction('cradl.dialogue?.complete')
        await page.evaluate(`cradl.playback.stop()
        game.scene.getScene('world').add.zone(cradl.pawn.x - 40, cradl.pawn.y - 24, 16, 16).setName('Well'), 0`)
        const frame = await openEditor(page)
        const editor = scriptOn(frame, project.pack)
        await editor.button('Script').click()
        await expect(editor.button('Saved')).toBeInViewport({ ratio: 1 })
        await frame.getByLabel('Knot').selectOption('bram')
        await editor.caretOn('Nobody passes')
        const near = ({ x, y, zoom }) => ({
          x: expect.closeTo(x, -0.5),
          y: expect.closeTo(y, -0.5),
          zoom: expect.closeTo(zoom, 1),
        })
        const camera = () => page.evaluate('cradl.view.shownCamera()')

        const [from, to] = [await editor.footOf('Player'), await editor.footOf('Well')]
        await touch(page, { ...(await centreOf(editor.marker('Player'))), dx: to.x - from.x, dy: to.y - from.y })
        // Orla stands so close that her handle lies over the player's.
        await expect(frame.locator('.cm-content')).toContainText('>>> walk Player to Well  Bram', { timeout: 10_000 })
        await editor.caretOn('Nobody passes')

        const { x, y } = await frame.locator('.well .screen').boundingBox()
        await touch(page, { x: x + 30, y: y + 20, dx: -10, dy: 0 }, { x: x + 90, y: y + 20, dx: 20, dy: 0 })
        // Far past the map's edge, where the game's camera does not go.
        for (let drag = 0; drag < 3; drag++) await editor.drag({ x: x + 8, y: y + 8 }, 600, 0)
        await editor.drawn()
        const framed = await camera()
        await page.screenshot({ path: info.outputPath('narrow.png') })
        await editor.button('Use this view').tap()
        await expect(editor.line(/>>> camera \d+,\d+ over=1 zoom=[\d.]+$/)).toBeVisible()
        await page.waitForFunction('cradl.view.freeCamera === null')
        await expect.poll(camera).toMatchObject(near(framed))
        await expect(frame.locator('.cm-content')).toBeFocused()

        await editor.save()
        await page.keyboard.press('F8')
        // The game hears of a save through Vite, a moment later.
        await expect(async () => {
          await page.evaluate('cradl.playback?.stop()')
          await page.waitForFunction('!cradl.playback')
          await page.evaluate(`void cradl.play('bram', { restart: true })`)
          await page.waitForFunction(`cradl.dialogue?.text.startsWith('Nobody passes')`)
          await expect.poll(camera, { timeout: 2000 }).toMatchObject(near(framed))
        }).toPass({ timeout: 30_000 })
        await page.close()
      },
    )
  })

  test('over a three.js game, a drag writes a walk, and a pinch frames a camera', async ({ page }, info) => {
    const change = (root) => {
      writeFileSync(
        join(root, 'public/content/talk.ink'),
        '== talk\n>>> walk Keeper to 2,0,-2\nNine years.\n\n-> END\n',
      )
      const added = `${USE_INK}
        ;(await import('cradl/editor')).attachEditor(cradl)`
      appendFileSync(join(root, 'src/main.ts'), added)
    }
    await overExample('three-host', 'public/content', change, async (project) => {
      const { frame, editor } = await scriptPastIntro(page, project)
      await editor.caretOn('Nine years')
      await expect.poll(() => page.evaluate('cradl.dialogue?.text')).toBe('Nine years.')
      await editor.drawn()
      const from = await editor.footOf('Keeper')
      await touch(page, { ...(await centreOf(editor.marker('Keeper'))), dx: 80, dy: 15 })
      await expect(editor.line(/>>> walk Keeper to [\d.]+,0,-?[\d.]+$/)).toBeVisible()
      await expect
        .poll(() => editor.footOf('Keeper'))
        .toEqual({ x: expect.closeTo(from.x + 80, -0.5), y: expect.closeTo(from.y + 15, -0.5) })

      const { x, y } = await frame.locator('.well .screen').boundingBox()
      await touch(page, { x: x + 60, y: y + 50, dx: -30, dy: 10 }, { x: x + 140, y: y + 50, dx: 0, dy: 10 })
      await page.waitForFunction('cradl.view.freeCamera?.zoom > 1.3')
      const framed = await page.evaluate('cradl.view.freeCamera')
      await page.screenshot({ path: info.outputPath('framing.png') })
      await editor.button('Use this view').tap()
      await expect(editor.line(/>>> camera \S+ over=1 zoom=1\.3\d$/)).toBeVisible()
      await page.waitForFunction('cradl.view.freeCamera === null')
      const near = (axis) => [axis, expect.closeTo(framed[axis], 1)]
      await expect
        .poll(() => page.evaluate('cradl.screen.camera'))
        .toMatchObject(Object.fromEntries(['x', 'y', 'z', 'zoom'].map(near)))
      await page.close()
    })
  })
})

test('on a pack alone, stand-ins act the scene, and the box answers', async ({ page, open }, info) => {
  const { folder } = await open()
  const editor = scriptOn(page, folder)
  await editor.button('Script').click()
  await editor.caretOn('New in these parts?')
  const choose = async (words) => page.mouse.click(...Object.values(await centreOf(editor.said(words).first())))
  await expect(editor.said('Lead on.').first()).toBeVisible()
  await page.waitForTimeout(400)
  await page.screenshot({ path: info.outputPath('pack.png') })
  await choose('Not today.')
  await expect(editor.lit).toContainText('emote Tug dots')

  await editor.drawn()
  const [tug, buoy] = [await editor.footOf('Tug'), await editor.footOf('Buoy')]
  await editor.drag(tug, buoy.x - tug.x, buoy.y - tug.y)
  await expect(editor.lit).toHaveText('  >>> walk Tug to Buoy')
  await editor.press('ControlOrMeta+Z')
  await expect(editor.button('Saved')).toBeVisible()

  await editor.caretOn('New in these parts?')
  await editor.button('Play from here').click()
  await expect(page.locator('.way .here')).toContainText('PlayingLead on.')
  await page.waitForTimeout(400)
  await choose('Lead on.')
  await expect(editor.lit).toContainText('Round that buoy')
  await editor.press('Escape')

  await editor.caretOn('It has waited this long')
  await editor.press('ArrowDown', 'End', 'Enter')
  await page.keyboard.type('Nobody hears this.')
  await expect(page.locator('.trouble')).toContainText('is not reached')
  await expect(editor.said('It has waited this long').first()).toBeVisible()
  await page.screenshot({ path: info.outputPath('unreached.png') })

  await editor.button('Story map').click()
  await page.locator('.map-pane').getByRole('button', { name: 'Take us through.' }).dispatchEvent('click')
  await expect(editor.lit).toContainText('Take us through.')
  await expect(editor.said('Shall we see').first()).toBeVisible()
  await page.screenshot({ path: info.outputPath('map.png') })
})
