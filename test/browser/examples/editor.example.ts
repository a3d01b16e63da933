import { spawn } from 'node:child_process'
import { join } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { expect, test } from '@playwright/test'
import { centreOf, editorOn } from '../editor/editor-page.js'
import { openEditor } from '../editor/over-game.js'

const installed = process.env.CRADL_EXAMPLES

test.use({ viewport: { width: 1200, height: 760 } })
test.skip(!installed, 'This is about the editor as the package carries it.')

test('F8 opens the packaged editor over the Phaser example, where an actor is dragged', async ({ page }, info) => {
  const cwd = join(installed, 'phaser-rpg')
  const server = spawn(process.execPath, ['node_modules/vite/bin/vite.js', '--host', '127.0.0.1', '--port', '0'], {
    cwd,
  })
  try {
    let output = ''
    server.stdout.on('data', (chunk) => (output += chunk))
    const address = () => /http:\/\/127\.0\.0\.1:\d+/.exec(stripVTControlCharacters(output))?.[0]
    await expect.poll(address).toBeTruthy()
    await page.goto(address())
    await page.waitForFunction(`window.game?.scene.getScene('world')?.cradl.playback?.phase === 'playing'`)
    const frame = await openEditor(page)
    const editor = editorOn(frame, join(cwd, 'public/scenes'))
    await editor.seek(5)
    await expect(page.getByText('Just the person')).toBeVisible()
    await editor.label('Orla').click()
    await editor.button('Overview').click()
    await expect(frame.locator('.camera-frame')).toBeVisible()
    await page.screenshot({ path: info.outputPath('phaser.png') })

    const [game, screen] = [
      await page.locator('canvas').first().boundingBox(),
      await frame.locator('.well .screen').boundingBox(),
    ]
    expect([game.x, game.y, game.width]).toEqual(
      [screen.x, screen.y, screen.width].map((at) => expect.closeTo(at, -0.5)),
    )

    const hen = () => page.evaluate(`(({ x, y }) => [x, y])(game.scene.getScene('world').children.getByName('Hen'))`)
    const before = await hen()
    await editor.drag(await centreOf(editor.marker('Hen')), 40, 0)
    await expect(editor.button('Save')).toBeEnabled()
    await page.keyboard.press('F8')
    await page.waitForFunction(`game.scene.getScene('world').cradl.playback?.pauses.size === 0`)
    expect(await hen()).toEqual(before)
  } finally {
    server.kill()
  }
})
