import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { PNG } from 'pngjs'
import { serveProject } from '../editor/dev-server.js'
import { centreOf, editorOn } from '../editor/editor-page.js'
import { test as base } from '../editor/fixtures.js'
import { openEditor } from '../editor/over-game.js'

const ART = 'examples/phaser-rpg/public'

/** A Phaser game that has had step 1 of docs/editor-tutorial.md, under `vite dev`. */
const test = base.extend({
  viewport: { width: 1200, height: 760 },
  project: async ({ page, scratch: _ }, use) => {
    const project = await serveProject('public/scenes', (root) => {
      cpSync('test/browser/tutorial/game', root, { recursive: true })
      for (const folder of ['maps', 'sprites'])
        cpSync(join(ART, folder), join(root, 'public', folder), { recursive: true })
      mkdirSync(join(root, 'public/scenes'))
      writeFileSync(join(root, 'public/scenes/content.json'), '{ "version": 1, "levels": {} }\n')
    })
    await use(project)
    await page.close()
    await project.close()
  },
})

const magentaIn = (picture) => {
  const { data } = PNG.sync.read(picture)
  return data.filter((red, at) => at % 4 === 0 && red > 240 && data[at + 1] < 20 && data[at + 2] > 240).length
}

// These are the steps of docs/editor-tutorial.md. CRADL_PICTURES=1 retakes its pictures.
test("a sprite sheet becomes a scene in one's own running game", async ({ page, project }) => {
  await page.goto(project.url)
  await page.waitForFunction('window.scene')
  const layout = () =>
    page.evaluate(() => JSON.stringify([scene.game.canvas.getBoundingClientRect(), scene.cameras.main.zoom]))
  const before = await layout()
  const frame = await openEditor(page)
  const editor = editorOn(frame, project.pack)
  const picture = async (name) => {
    if (!process.env.CRADL_PICTURES) return
    await frame.locator('.notice').waitFor({ state: 'hidden' })
    await page.screenshot({ path: `docs/images/tutorial-${name}.png` })
  }

  await test.step('the game is the viewport, and its input is held', async () => {
    await editor.button('Add a cutscene').click()
    await page.keyboard.type('visitor\n')
    await expect(editor.playhead).toBeVisible()
    await expect
      .poll(async () => {
        const [game, screen] = [
          await page.locator('canvas').boundingBox(),
          await frame.locator('.well .screen').boundingBox(),
        ]
        return Math.max(...Object.keys(game).map((side) => Math.abs(game[side] - screen[side])))
      })
      .toBeLessThan(1.5)
    await expect(editor.marker('Square')).toBeVisible()
    await page.waitForFunction('!scene.input.keyboard.enabled')
    await picture('open')
  })

  await test.step('the sheet is brought in, on camera', async () => {
    const choosing = page.waitForEvent('filechooser')
    await editor.add('From your computer')
    await (await choosing).setFiles(['bram.json', 'bram.png'].map((name) => join(ART, 'sprites', name)))
    const start = await centreOf(editor.marker('Bram'))
    await editor.drag(start, 90, -50)
    await expect.poll(async () => (await centreOf(editor.marker('Bram'))).x).toBeCloseTo(start.x + 90, -1)
    await picture('sheet')
  })

  await test.step('his walk is acted out', async () => {
    await editor.button('Record').click()
    await expect(page.getByRole('button', { name: 'Recording' })).toBeVisible()
    await page.waitForFunction('scene.input.keyboard.enabled')
    for (const [key, until] of [
      ['ArrowRight', 'scene.hero.x > 296'],
      ['ArrowUp', 'scene.hero.y < 235'],
    ]) {
      await page.keyboard.down(key)
      await page.waitForFunction(until)
      await page.keyboard.up(key)
    }
    await page.keyboard.press('F8')
    await expect(frame.locator('.path-point').first()).toBeVisible()
    await editor.seek(1)
    await picture('walk')
  })

  await test.step('a shot and a line are added', async () => {
    await editor.seek(0)
    await editor.add('Shot')
    await editor.set('Blend', 1)
    await editor.set('Follow', 'Bram')
    await editor.set('zoom', 5)
    await editor.seek(1)
    await editor.add('Subtitle')
    await page.keyboard.type('The north road is open.')
    await editor.press('Tab')
    await page.keyboard.type('Bram\n')
    await editor.seek(1.5)
    await expect(page.getByText('The north road is open.')).toBeVisible()
    await expect(editor.marker('Bram')).toBeVisible()
    await editor.save()
    await picture('shot')
  })

  const hero = await page.evaluate('[scene.hero.x, scene.hero.y]')
  const [path] = editor.data('visitor.json').paths
  expect(path.binding).toBe('Bram')
  expect([path.points[0], path.points.at(-1)]).toEqual(
    [[230, 275], hero].map((point) => point.map((at) => expect.closeTo(at, -0.7))),
  )

  await test.step('closing gives the game back, and it plays the new scene with no reload', async () => {
    await page.keyboard.press('F8')
    await expect(page.locator('iframe')).toBeHidden()
    await page.waitForFunction('scene.cradl.playbacks.length === 0 && scene.cradl.content.cutscenes?.visitor')
    expect(await layout()).toBe(before)
    await page.evaluate(() => {
      window.outcomes = []
      scene.cradl.on('cutsceneEnded', ({ outcome }) => outcomes.push(outcome))
    })
    const playToTheLine = async () => {
      await page.waitForFunction('scene.input.keyboard.enabled')
      await page.keyboard.press('e', { delay: 50 })
      await page.waitForFunction(`scene.cradl.screen.subtitle && (scene.cradl.pause(), true)`)
      await expect(page.getByText('The north road is open.')).toBeVisible()
    }
    await playToTheLine()
    await picture('game')
    expect(magentaIn(await page.screenshot())).toBe(0)
    await page.evaluate('scene.cradl.skip()')
    await page.waitForFunction('outcomes.length === 1 && scene.cradl.screen.fade === 0')

    const sheet = PNG.sync.read(
      readFileSync(join(project.pack, editor.data('visitor.json').props[0].rig.replace(/json$/, 'png'))),
    )
    for (let at = 0; at < sheet.data.length; at += 4) sheet.data.set([255, 0, 255], at)
    await page.evaluate('window.earlier = scene.cradl.content, 0')
    writeFileSync(
      join(project.pack, editor.data('visitor.json').props[0].rig.replace(/json$/, 'png')),
      PNG.sync.write(sheet),
    )
    await page.waitForFunction('scene.cradl.content !== earlier')
    await playToTheLine()
    await expect.poll(async () => magentaIn(await page.screenshot())).toBeGreaterThan(500)
  })
})
