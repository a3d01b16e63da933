import { mkdirSync, writeFileSync } from 'node:fs'
import { relative } from 'node:path'
import { expect } from '@playwright/test'
import { textsOf } from '../../docs/manual.ts'
import { test } from '../dom/fixtures.ts'
import { drive } from '../examples/harness.ts'

const blocksOf = (page, language) => textsOf(`docs/${page}.md`, language)

/** The page that shows each game, the page that has its sequence, and how many lines its loop gains. */
const GAMES = {
  Phaser: ['phaser', 'engines', 0],
  'three.js': ['three', 'three', 1],
  Pixi: ['pixi', 'engines', 0],
  'a renderer of its own': ['engines', 'engines', 1],
}

test.use({ viewport: { width: 320, height: 180 } })

for (const [engine, [doc, sequenceDoc, inLoop]] of Object.entries(GAMES)) {
  test(`the docs give a game in ${engine} its first cutscene in 10 lines`, async ({ page }, info) => {
    const [diff] = blocksOf(doc, 'diff')
    const added = (text) => text.split('\n').filter((line) => /^[+-]/.test(line))
    expect(added(diff).length).toBeLessThanOrEqual(10)
    expect(added(diff).filter((line) => line.length > 121 || line.includes(';'))).toEqual([])
    expect(added(diff.match(/^ (?:function frame|renderer\.setAnimationLoop).*?^ }/ms)?.[0] ?? '')).toHaveLength(inLoop)

    mkdirSync(info.outputDir, { recursive: true })
    const file = info.outputPath('game.js')
    writeFileSync(file, diff.replace(/^([+ ]|-.*)/gm, ''))
    await page.route('**/content/content.json', (route) => route.fulfill({ body: blocksOf('engines', 'json')[0] }))
    await page.route('**/content/gate.json', (route) =>
      route.fulfill({ body: blocksOf(sequenceDoc, 'json')[sequenceDoc === 'engines' ? 1 : 0] }),
    )
    const game = await drive(page)
    await page.goto('/test/browser/engines/page.html')
    if (engine === 'Phaser') await page.addScriptTag({ path: 'node_modules/phaser/dist/phaser.min.js' })
    await page.evaluate((url) => import(url).then(() => {}), `/${relative('.', file)}`)
    await game.connected()

    async function guardAt() {
      const pixels = await game.pixels()
      const columns = []
      for (let at = 0; at < pixels.length; at += 4)
        if (pixels[at] > 200 && pixels[at + 1] < 50) columns.push((at / 4) % 320)
      return columns.reduce((sum, column) => sum + column, 0) / columns.length
    }
    const line = page.getByText('Who goes there?')
    await game.until(line)
    const scripted = await guardAt()
    await game.frames(5)
    expect(await guardAt(), 'the guard walks').toBeGreaterThan(scripted + 5)

    await game.press('Enter')
    await game.until(() => !document.querySelector('.cradl-subtitle:not([hidden])'))
    await game.frames(10)
    expect(await guardAt(), 'the guard is the game’s again').toBeLessThan(scripted)
  })
}
