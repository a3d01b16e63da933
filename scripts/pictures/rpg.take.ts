import { execFileSync } from 'node:child_process'
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test as base } from '@playwright/test'
import { serveProject } from '../../test/browser/editor/dev-server.ts'
import { editorOn } from '../../test/browser/editor/editor-page.ts'
import { openEditor } from '../../test/browser/editor/over-game.ts'
import { drive } from '../../test/browser/examples/harness.ts'
import { textsOf } from '../../test/docs/manual.ts'
import { shoot } from './shoot.ts'

const CRADL = `window.game?.scene.getScene('world')?.cradl`

const test = base.extend({
  /** Serves a copy of the example RPG, with some of its files changed, and gives its pack's folder. */
  open: async ({ page }, use) => {
    let project: Awaited<ReturnType<typeof serveProject>> | undefined
    await use(async (changes = {}) => {
      project = await serveProject('public/scenes', (root) => {
        for (const part of ['index.html', 'src', 'public'])
          cpSync(join('examples/phaser-rpg', part), join(root, part), { recursive: true })
        for (const [file, change] of Object.entries(changes))
          writeFileSync(join(root, file), change(readFileSync(join(root, file), 'utf8')))
      })
      await page.goto(project.url)
      return project.pack
    })
    await page.close()
    await project?.close()
  },
})

test('the inspector', async ({ page, open }) => {
  await open({
    'src/main.ts': (code) =>
      `import { createInspector } from 'cradl/inspector'\n${code.replace('createAudio(cradl),', 'createInspector(cradl), $&')}`,
  })
  await page.addStyleTag({ content: ':root { --cradl-dialogue-scale: 0.7; --cradl-dialogue-width: 31em }' })
  await page.getByRole('button', { name: 'Of course.' }).waitFor()
  await page.waitForTimeout(500)
  await shoot(page, 'inspector')
})

test.describe(() => {
  test.use({ viewport: { width: 960, height: 540 }, deviceScaleFactor: 2 / 3 })

  test("the README's scene, a tenth of a second a frame", async ({ page, open }) => {
    const game = await drive(page)
    await open({ 'public/scenes/emberwick.ink': () => `=== orla ===\n${textsOf('README.md', 'ink')[0]}-> END` })
    await page.addStyleTag({ content: '#hud, .cradl-skip, .cradl-dialogue-toolbar { display: none !important }' })
    await game.connected()
    await page.evaluate('game.loop.smoothStep = false')
    await game.until(new Function(`return ${CRADL}?.playback?.id === 'welcome'`))
    const pictures = []
    for (let frame = 0; frame < 100; frame++) {
      await (frame === 34 ? game.hold('Enter', 1) : game.frames(1))
      pictures.push(await page.screenshot({ animations: 'disabled' }))
    }
    const filter = 'split[a][b];[a]palettegen=max_colors=56[p];[b][p]paletteuse=dither=none:diff_mode=rectangle'
    const from = ['-f', 'image2pipe', '-r', '10', '-i', '-']
    execFileSync('ffmpeg', ['-v', 'error', '-y', ...from, '-vf', filter, 'docs/images/scene.gif'], {
      input: Buffer.concat(pictures),
    })
  })
})

test('the editor', async ({ page, open }) => {
  await page.setViewportSize({ width: 1440, height: 900 })
  const pack = await open()
  await page.waitForFunction(`${CRADL}?.playback?.phase === 'playing'`)
  const editor = editorOn(await openEditor(page), pack)
  await editor.seek(5)
  await editor.label('Orla').click()
  await page.getByText('Just the person').waitFor()
  await shoot(page, 'editor')
})
