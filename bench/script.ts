import { writeFileSync } from 'node:fs'
import { cpus } from 'node:os'
import { join } from 'node:path'
import { type Browser, chromium, type Page } from '@playwright/test'
import { buildSite } from '../scripts/build/sites.js'
import { chromiumLaunchOptions } from '../test/browser/chromium.js'
import { check } from './check.js'
import { inEditor } from './edited.js'
import { longStory } from './script/long-story.js'

const EDITS = 9
/** A writer's pace, in ms between keys. The longer rests let a compile begin, which the next keys then meet. */
const RESTS = [70, 110, 160, 90, 260, 80, 400, 130]
const SENTENCE = ' And so we rowed home at last'

interface Timings {
  /** From each key's press until the page heard of it. */
  readonly waits: number[]
  pressedAt: number
}
declare const timings: Timings

const share = (figures: readonly number[], part: number): number =>
  figures.toSorted((a, b) => a - b)[Math.floor((figures.length - 1) * part)]

/** From the last key's press until the dialogue box has the words, by the page's own clock. */
async function untilShown(page: Page, words: string): Promise<number> {
  const shown = await page.waitForFunction((words) => {
    const roots = [...document.querySelectorAll('.picture, .picture *')].flatMap(({ shadowRoot }) => shadowRoot ?? [])
    return roots.some(({ textContent }) => textContent?.includes(words)) && performance.now() - timings.pressedAt
  }, words)
  return (await shown.jsonValue()) as number
}

/** Types on the story's last line, which every choice has to be taken for. */
function measure(browser: Browser, words: number): Promise<{ follows: number; worstWait: number }> {
  const pack = { version: 1, speakers: { Tug: {} }, cutscenes: { all: { story: 'story.ink', knot: 'part0' } } }
  function write(folder: string): void {
    writeFileSync(join(folder, 'content.json'), JSON.stringify(pack))
    writeFileSync(join(folder, 'story.ink'), longStory(words))
  }
  return inEditor(browser, { width: 1000, height: 600 }, write, async (page) => {
    await page.getByRole('button', { name: 'Script', exact: true }).click()
    await page.locator('.cm-line.lit').click()
    await page.evaluate(() => {
      Object.assign(window, { timings: { waits: [], pressedAt: 0 } })
      addEventListener('keydown', ({ timeStamp }) => {
        timings.waits.push(performance.now() - timeStamp)
        timings.pressedAt = timeStamp
      })
    })
    for (const key of ['ControlOrMeta+End', 'ArrowUp', 'ArrowUp', 'End']) await page.keyboard.press(key)
    let line = 'The last line.'
    await untilShown(page, line)

    const follows: number[] = []
    for (let edit = 0; edit < EDITS; edit++) {
      await page.keyboard.type(String(edit))
      line += edit
      follows.push(await untilShown(page, line))
    }
    await page.evaluate(() => void timings.waits.splice(0))
    const typing: Promise<void>[] = []
    for (const [index, key] of [...SENTENCE].entries()) {
      // A writer does not wait for the page to take a key.
      typing.push(page.keyboard.press(key))
      await new Promise((done) => setTimeout(done, RESTS[index % RESTS.length]))
    }
    await Promise.all(typing)
    await untilShown(page, line + SENTENCE)
    const waits = await page.evaluate(() => timings.waits)
    const figures = [share(follows, 0.5), share(follows, 1), share(waits, 0.5), share(waits, 1)]
    console.log(`${words} words`.padEnd(14) + figures.map((ms) => ms.toFixed(0).padStart(10)).join(''))
    return { follows: figures[0], worstWait: figures[3] }
  })
}

await buildSite('editor')
const browser = await chromium.launch(chromiumLaunchOptions())
console.log(`Chromium ${browser.version()} on ${cpus()[0].model}. The Script page under cradl edit, in ms.\n`)
console.log(`${''.padEnd(14)}  key to the picture    a key's wait\n${''.padEnd(14)}${'    median     worst'.repeat(2)}`)
await measure(browser, 500)
const long = await measure(browser, 20_000)
check('following an edit of 20,000 words, against a second', long.follows / 1000, '<=', 1)
check('the longest wait of a key, against following an edit', long.worstWait / long.follows, '<=', 0.5)
await browser.close()
