import { expect } from '@playwright/test'
import { FLYING } from './driver.ts'
import { button, changed, look, test } from './fixtures.ts'

const MISSING = { status: 404 }
const PROGRESS = 'lantern-run.progress'

test.use({ viewport: { width: 640, height: 360 } })

test('says so when there is no WebGL', async ({ page, site, errors }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind.includes('webgl') ? null : getContext.call(this, kind, ...rest)
    }
  })
  await page.goto(site)
  await expect(page.getByRole('alert')).toContainText(/cannot start\s*This browser has no WebGL/)
  expect(errors.splice(0)).toEqual([expect.stringContaining('no WebGL')])
})

for (const [file, answer, message] of [
  ['content/content.built.json', MISSING, /content\.built\.json.*missing/],
  ['content/content.built.json', { json: { version: 1 } }, /content\.built\.json.*did not build it/],
  ['art/sprites.svg', { contentType: 'text/html', body: '<p>Home' }, /art\/sprites\.svg: the file is missing/],
  ['art/sprites.svg', { body: '<svg><g' }, /art\/sprites\.svg: this is not well-formed SVG/],
  ['assets/index-*.css', MISSING, /index-.*\.css: the file/],
  ['assets/index-*.js', MISSING, /index-.*\.js: the file, or one that it imports, could not be loaded/],
]) {
  test(`cannot start, and says ${message}`, async ({ page, site, errors }) => {
    await page.route(`**/${file}`, (route) => route.fulfill(answer))
    await page.goto(site)
    await expect(page.getByRole('alert')).toContainText(message)
    await expect(page.getByRole('heading')).toHaveText('Lantern Run cannot start')
    errors.length = 0
  })
}

test('cannot start without a level that its code names', async ({ page, site, errors }) => {
  await page.route('**/content.built.json', async (route) => {
    const manifest = await (await route.fetch()).json()
    delete manifest.content.levels.anchorage
    await route.fulfill({ json: manifest })
  })
  await page.goto(site)
  await expect(page.getByRole('alert')).toContainText('needs a level named "anchorage"')
  errors.length = 0
})

test('names each file that it can do without, and flies', async ({ page, game, errors }) => {
  const causes = {
    'anchorage-intro.json': 'the file is missing',
    'ships/wren.svg': 'the file is missing',
    'pilots/juno.json': 'the file is missing',
    'bed-anchorage.mp3': 'the server answered 404',
    'sky-anchorage.svg': 'the file is missing',
  }
  const files = Object.keys(causes)
  // A build puts a hash in the name of each file that it compiles.
  const builtName = (file) => file.replace(/^(?:\w+\/)?(.+)\.json$/, '$1.*.json')
  for (const file of files) await page.route(`**/${builtName(file)}`, (route) => route.fulfill(MISSING))
  await game.open()
  await game.press('Enter')
  await game.until(`${FLYING} && game.problems.length >= ${files.length} && cradl.preview.ready`)
  await game.step()
  for (const file of files)
    await expect(page.getByRole('alert')).toContainText(new RegExp(`${file}: (\\S+: )?${causes[file]}`))
  await button(page, 'Dismiss').click()
  const { x } = await page.evaluate('ship()')
  await game.hold('KeyD', 40)
  expect((await page.evaluate('ship()')).x).toBeGreaterThan(x + 100)
  await expect(page.getByRole('alert')).toBeEmpty()
  expect(errors.splice(0).filter((error) => !error.includes('404'))).toEqual([])
})

test('draws again after the WebGL context is lost and restored', async ({ page, game }) => {
  await game.open('&level=anchorage')
  await game.until(`${FLYING} && cradl.preview.ready`)
  await game.step(200)
  const before = await look(game)
  await page.evaluate(async () => {
    const { gl, canvas } = lanternRun.canvas.renderer
    const control = gl.getExtension('WEBGL_lose_context')
    const next = (type) => new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)))
    control.loseContext()
    await next('webglcontextlost')
    lanternRun.draw()
    control.restoreContext()
    await next('webglcontextrestored')
  })
  await game.until('cradl.preview.ready')
  expect(changed(before, await look(game))).toBeLessThan(0.1)
})

/** From the title, since `?level=` saves nothing. */
async function continueInMaw(page, game) {
  await game.open()
  await page.evaluate(`game.progress.level = 'maw'`)
  await game.press('Enter')
  await game.until(`${FLYING} && cradl.player.level === 'maw'`)
  await page.evaluate('lanternRun.saves.flush()')
  await game.step()
}

for (const [text, fault] of [
  ['{"version":1,"da', 'is damaged'],
  ['{"version":3,"data":{}}', 'is from a newer version of the game'],
]) {
  test(`keeps aside and reports a save that ${fault}`, async ({ page, game }) => {
    await page.addInitScript(([key, value]) => localStorage.setItem(key, value), [PROGRESS, text])
    await continueInMaw(page, game)
    await expect(page.getByRole('alert')).toContainText(`The save of your progress ${fault}`)
    const stored = await page.evaluate(() => ({ ...localStorage }))
    expect(stored[`${PROGRESS}.kept-1`]).toBe(text)
    expect(JSON.parse(stored[PROGRESS])).toMatchObject({ version: 2, data: { level: 'maw' } })
  })
}

const REFUSALS = {
  full: () => {
    for (let [size, key] = [2 ** 22, 0]; size >= 1; ) {
      try {
        localStorage.setItem(`${key++}`, 'x'.repeat(size))
      } catch {
        size /= 2
      }
    }
  },
  blocked: () => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied for this document.', 'SecurityError')
      },
    })
  },
}

for (const [state, refuse] of Object.entries(REFUSALS)) {
  test(`says that storage is ${state}, and plays on`, async ({ page, game }) => {
    await page.addInitScript(refuse)
    await continueInMaw(page, game)
    await expect(page.getByRole('alert')).toContainText(`storage is ${state}. You can play on.`)
  })
}
