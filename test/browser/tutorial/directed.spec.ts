import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { textsOf } from '../../docs/manual.js'
import { serveProject } from '../editor/dev-server.js'
import { editorOn } from '../editor/editor-page.js'
import { test } from '../editor/fixtures.js'
import { openEditor } from '../editor/over-game.js'
import { drive } from '../examples/harness.js'

const blocks = (language) => textsOf('docs/tutorial.md', language)

function fill(root) {
  cpSync('test/browser/tutorial/game', root, { recursive: true })
  for (const folder of ['maps', 'sprites'])
    cpSync(join('examples/phaser-rpg/public', folder), join(root, 'public', folder), { recursive: true })
  mkdirSync(join(root, 'public/scenes'))
  writeFileSync(join(root, 'public/scenes/content.json'), blocks('json')[0])
  writeFileSync(join(root, 'public/scenes/story.ink'), blocks('ink')[0])
  cpSync('src/apps/cli/starter/sounds/beacon.mp3', join(root, 'public/scenes/creak.mp3'))
}

test.use({ viewport: { width: 960, height: 540 } })

const cradl = (...args) =>
  spawnSync(process.execPath, ['--import', 'tsx', 'scripts/cradl.ts', ...args], { encoding: 'utf8' })

// The pack is read from docs/tutorial.md. CRADL_PICTURES=1 retakes its picture.
test('the tutorial gives a Phaser game a directed, branching scene with sound, checked', async ({ page }) => {
  const source = readFileSync('test/browser/tutorial/game/main.js', 'utf8')
  const lines = blocks('js').slice(1, 4).join('').split('\n')
  expect(
    lines.filter((line) => !source.includes(line.trim())),
    'the game has the tutorial’s lines',
  ).toEqual([])

  const project = await serveProject('public/scenes', fill)
  try {
    const game = await drive(page)
    await page.goto(project.url)
    await game.connected()
    await game.until(() => window.scene)
    await game.press('KeyE')
    const yes = page.getByRole('button', { name: 'Yes.' })
    await game.until(yes)
    await game.frames(8)
    if (process.env.CRADL_PICTURES)
      await page.screenshot({ path: 'docs/images/tutorial-choice.png', animations: 'disabled' })
    await yes.click()
    await game.until(() => window.scene.cradl.overrideOf(window.scene.children.getByName('Gate')))
    await expect.poll(() => page.evaluate(() => window.nextFrame(5)).then(game.peak)).toBeGreaterThan(0.005)
    await game.press('Backspace')
    await game.until(() => !window.scene.cradl.playback)
    expect(await page.evaluate(`[scene.bag, scene.children.getByName('Gate').x]`)).toEqual([['key'], 260])

    expect([cradl('validate', project.pack).status, cradl('check', project.pack).status]).toEqual([0, 0])
    writeFileSync(join(project.pack, 'story.ink'), blocks('ink')[0].replace('- -> END', ''))
    const { stdout, stderr } = cradl('check', project.pack)
    expect(stdout + stderr).toContain('ran out of content')
  } finally {
    await page.close()
    await project.close()
  }
})

test('its step in the script view writes a walk, which the next play has', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 })
  const project = await serveProject('public/scenes', fill)
  try {
    await page.goto(project.url)
    await page.waitForFunction('window.scene')
    const frame = await openEditor(page)
    const editor = editorOn(frame, project.pack)
    await editor.button('Script').click()
    await frame.locator('.cm-line', { hasText: 'Lock it behind you.' }).click()
    await page.waitForFunction(`scene.cradl.dialogue?.text === 'Lock it behind you.'`)
    await expect(frame.getByLabel('Preview')).toHaveAttribute('aria-busy', 'false')
    await editor.drawn()
    await editor.drag(editor.marker('Orla'), -130, 0)
    await editor.save()
    const [, x] = /walk Orla to (\d+),\d+\n *Orla: Lock it/.exec(editor.text('story.ink'))
    if (process.env.CRADL_PICTURES) {
      await frame.locator('.notice').waitFor({ state: 'hidden' })
      await page.screenshot({ path: 'docs/images/tutorial-script.png', animations: 'disabled' })
    }

    await page.keyboard.press('F8')
    await page.waitForFunction('scene.input.keyboard.enabled')
    await page.keyboard.press('e', { delay: 50 })
    await page.waitForFunction(
      '(scene.cradl.skip(), scene.cradl.choose(0), scene.bag.length > 0 && !scene.cradl.playback)',
    )
    expect(await page.evaluate(`scene.children.getByName('Orla').x`)).toBe(Number(x))
  } finally {
    await page.close()
    await project.close()
  }
})
