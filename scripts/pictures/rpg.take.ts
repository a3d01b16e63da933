import { execFileSync } from 'node:child_process'
import { drive } from '../../test/browser/examples/harness.ts'
import { textsOf } from '../../test/docs/manual.ts'
import { shoot, test } from './shoot.ts'

const CRADL = `window.game?.scene.getScene('world')?.cradl`

test('the inspector', async ({ page, example }) => {
  await example('phaser-rpg', 'public/scenes', {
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

  test("the README's scene, a tenth of a second a frame", async ({ page, example }) => {
    const game = await drive(page)
    await example('phaser-rpg', 'public/scenes', {
      'public/scenes/emberwick.ink': () => `=== orla ===\n${textsOf('README.md', 'ink')[0]}-> END`,
    })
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
