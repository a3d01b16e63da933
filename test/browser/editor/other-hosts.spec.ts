import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { PNG } from 'pngjs'
import { serveProject } from './dev-server.js'
import { centreOf, editorOn } from './editor-page.js'
import { test } from './fixtures.js'
import { openEditor } from './over-game.js'

const ADDED_LINES = `
const audio = (await import('cradl/howler')).createAudio(cradl)
setInterval(() => audio.sync(), 50)
;(await import('cradl/editor')).attachEditor(cradl)
`

test('the editor opens over a three.js game, and a saved sound is read again', async ({ page }, info) => {
  const project = await serveProject('public/content', (root) => {
    for (const part of ['index.html', 'public', 'src'])
      cpSync(join('examples/three-host', part), join(root, part), { recursive: true })
    appendFileSync(join(root, 'src/main.ts'), ADDED_LINES)
  })
  try {
    await page.goto(project.url)
    await page.waitForFunction('window.cradl?.playback?.time > 0')
    const frame = await openEditor(page)
    const editor = editorOn(frame, project.pack)
    await editor.seek(4)
    await expect(page.getByText('The gate needs three cells')).toBeVisible()
    await page.screenshot({ path: info.outputPath('three.png') })
    const points = () => editor.data('dunes-intro.json')
    const before = points()
    await page.keyboard.down('Alt')
    await editor.drag(await centreOf(editor.marker('Robot')), 40, 0)
    await page.keyboard.up('Alt')
    await expect(frame.locator('.notice')).toContainText('Drag without Alt')
    await expect(editor.button('Saved')).toBeVisible()
    await editor.drag(await centreOf(editor.marker('Robot')), 40, 0)
    await page.keyboard.press('F8')
    await page.getByRole('button', { name: 'without your unsaved edits' }).click()
    await editor.save()
    expect(points()).not.toEqual(before)
    expect(JSON.stringify(points())).not.toContain('AuxScene')

    const shown = () => page.evaluate('cradl.view.shownCamera()')
    await editor.button('Overview').click()
    await page.waitForFunction('cradl.view.freeCamera')
    const first = await shown()
    const { x, y } = await frame.locator('.well .screen').boundingBox()
    await editor.drag({ x: x + 20, y: y + 60 }, 150, 60)
    await expect.poll(async () => (await shown()).y).toBeGreaterThan(first.y + 0.5)
    await editor.drawn()
    const framed = await shown()
    await page.screenshot({ path: info.outputPath('orbit.png') })
    await editor.button('Use this view').click()
    await page.waitForFunction('cradl.view.freeCamera === null')
    await expect.poll(shown).toMatchObject({ x: expect.closeTo(framed.x, 1), y: expect.closeTo(framed.y, 1) })

    await page.keyboard.press('F8')
    await page.evaluate('cradl.skip()')
    await page.waitForFunction('cradl.ambience[0].heard > 0')
    const sound = readFileSync('public/content/sounds/bed-maw.mp3')
    const fetched = page.waitForResponse(
      (response) =>
        response.url().includes('wind.mp3') && Number(response.headers()['content-length']) === sound.length,
    )
    editor.write('wind.mp3', sound)
    await fetched
  } finally {
    await page.close()
    await project.close()
  }
})

test("cradl edit --rig-kinds draws a host's own kind of rig", async ({ page, scratch }) => {
  cpSync('src/apps/cli/starter', scratch, { recursive: true })
  const content = editorOn(page, scratch).data('content.json')
  content.loadouts.kite.visuals = 'ship.blob'
  writeFileSync(join(scratch, 'content.json'), JSON.stringify(content))
  writeFileSync(join(scratch, 'ship.blob'), '#ff00ff')
  const flags = ['--port', '0', '--rig-kinds', 'test/browser/rig-kinds.ts']
  const server = spawn(process.execPath, ['--import', 'tsx', 'src/apps/cli/main.ts', 'edit', scratch, ...flags])
  try {
    await page.goto(/http\S+/.exec((await once(server.stdout, 'data')).join(''))[0])
    await page.locator('.marker').first().waitFor({ state: 'attached' })
    await editorOn(page, scratch).seek(4)
    await expect(page.getByText('Files valid')).toBeVisible()
    const hasMagenta = async () => PNG.sync.read(await page.screenshot()).data.includes(Buffer.from([255, 0, 255, 255]))
    await expect.poll(hasMagenta).toBe(true)
  } finally {
    await page.close()
    server.kill()
  }
})
