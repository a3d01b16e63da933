import { appendFileSync, cpSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { serveProject } from './dev-server.js'
import { centreOf, editorOn } from './editor-page.js'
import { test } from './fixtures.js'
import { openEditor } from './over-game.js'

const INTRO = 'dunes-intro.json'

test("over a three.js game, a shot's camera, its aim and a path's points are dragged, a step each", async ({
  page,
}, info) => {
  const project = await serveProject('public/content', (root) => {
    for (const part of ['index.html', 'public', 'src'])
      cpSync(join('examples/three-host', part), join(root, part), { recursive: true })
    appendFileSync(join(root, 'src/main.ts'), ";(await import('cradl/editor')).attachEditor(cradl)\n")
  })
  try {
    await page.goto(project.url)
    await page.waitForFunction('window.cradl?.playback?.time > 0')
    const frame = await openEditor(page)
    const editor = editorOn(frame, project.pack)
    const [text, before] = [editor.text(INTRO), editor.data(INTRO)]
    await editor.seek(0.9)
    await editor.button('Overview').click()
    await page.waitForFunction('cradl.view.freeCamera')
    await editor.drawn()
    await page.screenshot({ path: info.outputPath('handles.png') })

    const grip = (name, part) => frame.locator(`.world-handle[aria-label="${name}"] .${part} .reach`)
    const drags = [
      ['Crane', 'slide', 30, 10],
      ['Crane', 'lift', 0, 20],
      ['Aim of Crane', 'slide', -25, 5],
      ['Point 2 of Robot', 'slide', 10, 25],
      ['Point 3 of Robot', 'lift', 0, -20],
    ]
    for (const [name, part, dx, dy] of drags) {
      const from = await centreOf(grip(name, part))
      await editor.drag(from, dx, dy)
      await expect
        .poll(
          async () => {
            const { x, y } = await centreOf(grip(name, part))
            return Math.hypot(x - from.x - dx, y - from.y - dy)
          },
          { message: `${name} follows the pointer` },
        )
        .toBeLessThan(part === 'lift' ? 8 : 2)
    }
    await editor.save()
    const { cameras, paths, tracks } = editor.data(INTRO)
    expect(cameras[0].y).toBeLessThan(before.cameras[0].y)
    expect(cameras[0]).toMatchObject({ lookAt: 'Robot', lookY: before.cameras[0].lookY })
    expect(paths[0].points.slice(1)).toEqual([
      [expect.any(Number), 0, expect.any(Number)],
      [0, expect.any(Number), 0],
    ])
    expect(tracks).toEqual(before.tracks)
    await editor.press(...drags.map(() => 'ControlOrMeta+Z'))
    await expect(editor.button('Undo')).toBeDisabled()
    await editor.save()
    expect(editor.text(INTRO)).toBe(text)

    await editor.items('Shots').last().click()
    await editor.set('Swing round', 'Robot')
    await editor.label('path').click()
    await editor.field('Straight').check()
    await editor.save()
    expect(editor.data(INTRO)).toMatchObject({ shots: [{}, { around: 'Robot' }], paths: [{ straight: true }] })
  } finally {
    await page.close()
    await project.close()
  }
})
