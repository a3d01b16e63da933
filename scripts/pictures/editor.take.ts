import { readFileSync } from 'node:fs'
import { editorOn } from '../../test/browser/editor/editor-page.ts'
import { openEditor } from '../../test/browser/editor/over-game.ts'
import { shoot, test } from './shoot.ts'

const DRAFT = 'test/docs/project/drafts/dead-end'
const read = (path) => readFileSync(path, 'utf8')

test.use({ viewport: { width: 1440, height: 900 } })

test('a timeline over a Phaser game', async ({ page, example }) => {
  const pack = await example('phaser-rpg', 'public/scenes')
  await page.waitForFunction(`window.game?.scene.getScene('world')?.cradl.playback?.phase === 'playing'`)
  const editor = editorOn(await openEditor(page), pack)
  await editor.button('Sequences').click()
  await editor.seek(5)
  await editor.label('Orla').click()
  await page.getByText('Just the person').waitFor()
  await shoot(page, 'editor')
})

test('a shot over a three.js game', async ({ page, example }) => {
  const attach = `\nimport('cradl/editor').then(({ attachEditor }) => attachEditor(cradl))`
  const pack = await example('three-host', 'public/content', { 'src/main.ts': (code) => code + attach })
  await page.waitForFunction(`window.cradl?.playback?.phase === 'playing'`)
  const editor = editorOn(await openEditor(page), pack)
  await editor.seek(0.9)
  await editor.button('Overview').click()
  await page.waitForTimeout(2000)
  await shoot(page, 'editor-in-game')
})

test("a story's map", async ({ page, open }) => {
  await page.setViewportSize({ width: 1440, height: 560 })
  const [starter, draft] = ['src/apps/cli/starter', DRAFT].map((pack) => JSON.parse(read(`${pack}/content.json`)))
  const editor = await open({ 'content.json': { ...starter, ...draft }, 'dock.ink': read(`${DRAFT}/dock.ink`) })
  await editor.button('Map').click()
  await page
    .locator('.map-pane')
    .getByRole('button', { name: /ran out/i })
    .last()
    .hover()
  await shoot(page, 'story-map')
})
