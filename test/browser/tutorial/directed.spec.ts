import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@playwright/test'
import { textsOf } from '../../docs/manual.js'
import { serveProject } from '../editor/dev-server.js'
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

const cradl = (...args) =>
  spawnSync(process.execPath, ['--import', 'tsx', 'scripts/cradl.ts', ...args], { encoding: 'utf8' })

// The pack is read from docs/tutorial.md. CRADL_PICTURES=1 retakes its picture.
test('the tutorial gives a Phaser game a directed, branching scene with sound, checked', async ({ page }) => {
  const source = readFileSync('test/browser/tutorial/game/main.js', 'utf8')
  const lines = blocks('js').slice(1, 3).join('').split('\n')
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
