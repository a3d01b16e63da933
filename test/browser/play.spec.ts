import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test as base, expect } from '@playwright/test'
import { PNG } from 'pngjs'
import { buildSite } from '../../scripts/build/sites.ts'
import { CRADL_PIECES, findOverlaps, SIZES } from './misfits.ts'

const CRADL = ['--import', 'tsx', 'src/apps/cli/main.ts']

/** A fresh pack from `cradl init`, served by `cradl play`. */
const test = base.extend<{
  rigKinds: string
  pack: { url: string; folder: string; edit(file: string, change: (data) => void): void }
}>({
  rigKinds: ['', { option: true }],
  pack: async ({ page, rigKinds }, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'cradl é #'))
    execFileSync(process.execPath, [...CRADL, 'init', folder], { stdio: 'pipe' })
    const flags = rigKinds ? ['--rig-kinds', rigKinds] : []
    const server = spawn(process.execPath, [...CRADL, 'play', join(folder, 'content.json'), '--port', '0', ...flags])
    const errors = []
    page.on('pageerror', (error) => errors.push(error))
    const [output] = await once(server.stdout, 'data')
    await use({
      url: `${output}`.trim(),
      folder,
      edit(file, change) {
        const data = JSON.parse(readFileSync(join(folder, file), 'utf8'))
        change(data)
        writeFileSync(join(folder, file), JSON.stringify(data))
      },
    })
    server.kill()
    rmSync(folder, { recursive: true })
    expect(errors).toEqual([])
  },
})

test.use({ viewport: { width: 800, height: 450 } })
test.beforeAll(() => buildSite('player'))

const until = (page, condition) => page.waitForFunction(condition, null, { timeout: 120_000 })
const button = (page, name) => page.getByRole('button', { name })

/** Waits until the output is loud, or silent, on a running context. */
const untilHeard = (page, loud) =>
  until(
    page,
    `{
      window.meter ??= audio.master.connect(audio.master.context.createAnalyser())
      const samples = new Float32Array(meter.fftSize)
      meter.getFloatTimeDomainData(samples)
      meter.context.state === 'running' && ${loud ? 'samples.some((s) => s > 0.02)' : 'samples.every((s) => s === 0)'}
    }`,
  )

async function flyRight(page) {
  await page.keyboard.down('KeyD')
  await expect(page.getByTestId('position')).toHaveText(/^\d{3,}, /)
  await page.keyboard.up('KeyD')
}

test('a new pack plays its arrival, then flies with a portrait and sound', async ({ page, pack }) => {
  await page.goto(pack.url)
  await button(page, 'Play arrival').click()
  await until(page, `cradl.screen.subtitle && (cradl.pause('test'), true)`)
  await expect(page.getByText('Welcome to Landfall')).toBeVisible()
  expect(await page.evaluate('cradl.actors.map((actor) => actor.loadout ?? actor.binding).sort()')).toEqual([
    'Gate',
    'kite',
  ])
  await expect(page.getByLabel('Pilot')).toHaveCount(0)
  await page.evaluate(`cradl.resume('test')`)

  await until(page, `cradl.input.context === 'gameplay' && cradl.preview.ready`)
  expect(await page.getByRole('log').locator('p').allTextContents()).toEqual(['Cue: arrived', 'Intro completed'])
  expect(
    await page.evaluate('[cradl.previewScene.cockpit, cradl.previewScene.pilot].map((slot) => slot.rig && slot.key)'),
  ).toEqual(['kite', 'noor'])
  await flyRight(page)
  await untilHeard(page, true)
  await page.keyboard.press('KeyM')
  await untilHeard(page, false)

  // The intro is once per launch, and an edit needs no reload.
  pack.edit('landfall-intro.json', (intro) => Object.assign(intro.cues[0], { name: 'edited' }))
  pack.edit('pilots/noor.json', (pilot) => Object.assign(pilot, { kind: 'ship' }))
  await page.keyboard.press('KeyR')
  await until(page, `cradl.playback?.phase === 'playing' && (cradl.pause('test'), true)`)
  await page.keyboard.press('Space')
  await expect(page.locator('.notes :is(.cue, .ended)')).toHaveText(['Cue: edited', 'Intro skipped'])
  await expect(page.locator('.notes .problem')).toContainText('pilots/noor.json')
})

test("any level, ship and pilot can be picked, and the host's entities have stand-ins", async ({ page, pack }) => {
  const markup = '<img src=x onerror="throw 1">'
  renameSync(join(pack.folder, 'ships'), join(pack.folder, 'vaisseaux é #1'))
  pack.edit('content.json', (content) => {
    content.levels.constructor = { name: markup, intro: { sequence: 'landfall-intro.json' } }
    content.loadouts = { bare: { visuals: 'vaisseaux é #1/kite.json' }, other: { visuals: 'vaisseaux é #1/kite.json' } }
    content.pilots.twin = { ...content.pilots.noor, name: 'Twin' }
  })
  pack.edit('landfall-intro.json', (intro) =>
    intro.tracks.push({ binding: 'Door', property: 'x', keys: [{ time: 0, value: 5 }] }),
  )
  await page.goto(pack.url)
  for (const name of [markup, 'other', 'Twin']) await button(page, name).click()
  await page.reload()
  await expect(button(page, 'Twin')).toHaveAttribute('aria-pressed', 'true')
  await page.keyboard.press('Enter')
  await until(page, `cradl.playback?.phase === 'playing' && (cradl.pause('test'), true)`)
  expect(await page.evaluate('cradl.player')).toMatchObject({ level: 'constructor', loadout: 'other', pilot: 'twin' })
  expect(await page.evaluate('cradl.actors.length')).toBe(2)
  await page.keyboard.press('Space')
  await expect(page.getByRole('heading')).toHaveText(markup)
  await expect(page.locator('.notes .problem')).toHaveCount(0)
})

test('a broken file is named, and the player still flies', async ({ page, pack }) => {
  rmSync(join(pack.folder, 'ships/kite.svg'))
  rmSync(join(pack.folder, 'sounds/space.mp3'))
  writeFileSync(join(pack.folder, 'landfall-intro.json'), '')
  await page.goto(pack.url)
  await expect(page.getByText('4 faults in this pack')).toBeVisible()
  await button(page, 'Play arrival').click()
  await until(page, `cradl.input.context === 'gameplay'`)
  await expect(page.getByRole('log')).toContainText('landfall-intro.json: the file is empty')
  await expect(page.getByRole('log')).toContainText('ships/kite.svg: the file is missing')
  await flyRight(page)
  await page.keyboard.press('F9')
  await expect(page.locator('cradl-inspector .sound')).toContainText('cannot play sounds/space.mp3')

  pack.edit('content.json', (content) => Object.assign(content, { pilot: {} }))
  await page.reload()
  await expect(page.getByRole('alert')).toContainText('Did you mean "pilots"?')
})

test('a click flies, a cutscene plays in the chosen language, and F9 opens the inspector', async ({ page, pack }) => {
  const subtitles = [{ time: 0, duration: 60, id: 'hail', text: 'Who goes there?' }]
  writeFileSync(join(pack.folder, 'ambush.json'), JSON.stringify({ version: 1, duration: 60, subtitles }))
  pack.edit('content.json', (content) => {
    content.cutscenes = { ambush: { sequence: 'ambush.json' } }
    content.languages = { fr: { subtitles: { hail: { text: 'Qui va là ?' } } } }
  })
  await page.goto(`${pack.url}?level=drift&language=fr`)
  await button(page, 'Fly').click()
  await until(page, `cradl.input.context === 'gameplay'`)
  await page.mouse.click(600, 225)
  await expect(page.getByTestId('position')).toHaveText(/^\d{3,}, /)
  await button(page, 'ambush').click()
  await expect(page.getByText('Qui va là ?')).toBeVisible()
  await page.keyboard.press('F9')
  await expect(page.locator('.movement')).toContainText('Input is held by the cutscene')
  await page.keyboard.press('Space')
  await expect(page.getByRole('log')).toContainText('Cutscene skipped')
})

for (const viewport of [
  { width: 900, height: 520 },
  { width: 640, height: 360 },
]) {
  test(`the inspector covers neither the skip prompt nor the portrait at ${viewport.width} px`, async ({
    page,
    pack,
  }) => {
    const isClear = async (locator) => {
      await expect(locator).toBeVisible()
      const [panel, box] = [await page.locator('cradl-inspector').boundingBox(), await locator.boundingBox()]
      expect(box.x).toBeGreaterThan(0)
      expect(box.x + box.width).toBeLessThan(panel.x)
    }
    await page.setViewportSize(viewport)
    await page.goto(pack.url)
    await button(page, 'Play arrival').click()
    await until(page, `cradl.playback?.phase === 'playing' && (cradl.pause('test'), true)`)
    await page.keyboard.press('F9')
    await isClear(page.locator('.cradl-skip'))
    await page.keyboard.press('Space')
    await isClear(page.locator('#portrait'))
  })
}

test('a conversation runs beside a background cutscene, and its scenario replays', async ({ page, pack }, info) => {
  const keys = [
    { time: 0, value: -200 },
    { time: 1, value: 200 },
  ]
  const patrol = { version: 1, duration: 1, tracks: [{ binding: 'Drone', property: 'x', keys }] }
  writeFileSync(join(pack.folder, 'patrol.json'), JSON.stringify(patrol))
  pack.edit('content.json', (content) => {
    content.cutscenes.patrol = { sequence: 'patrol.json', holds: [], loop: true }
  })
  await page.setViewportSize({ width: 900, height: 520 })
  await page.goto(pack.url)
  await button(page, 'Play arrival').click()
  await until(page, `cradl.playback?.phase === 'playing' && (cradl.pause('test'), true)`)
  await page.keyboard.press('F9')
  await page.keyboard.press('Space')

  await button(page, 'Background patrol').click()
  await expect(page.locator('.background')).toContainText(/patrol.*Lap/)
  await page.screenshot({ path: info.outputPath('background.png') })
  await button(page, 'Conversation hail').click()
  await expect(page.locator('.conversations')).toContainText('Noor: So that is the gate.')
  await until(page, `cradl.dialogue.portrait`)
  await page.keyboard.press('Backspace')
  await expect(page.locator('.conversations')).toContainText('waits for a choice')
  await page.screenshot({ path: info.outputPath('conversation.png') })
  await button(page, 'Take us through.').click()
  await expect(page.getByRole('log')).toContainText('Cue: course-set')

  const downloading = page.waitForEvent('download')
  await button(page, 'Save the scenario').click()
  await (await downloading).saveAs(join(pack.folder, 'scenario.json'))
  const trace = execFileSync(process.execPath, [...CRADL, 'simulate', '--trace', join(pack.folder, 'scenario.json')], {
    maxBuffer: 1e8,
  })
  const events = `${trace}`
    .trim()
    .split('\n')
    .flatMap((line) => JSON.parse(line).events)
  expect(events).toContainEqual({ type: 'introEnded', outcome: 'skipped' })
  expect(events).toContainEqual(expect.objectContaining({ type: 'cue', name: 'course-set' }))
})

test.describe('with --rig-kinds', () => {
  test.use({ rigKinds: 'test/browser/rig-kinds.ts' })

  test("a host's own kind of rig is drawn, and is no fault", async ({ page, pack }) => {
    writeFileSync(join(pack.folder, 'ship.blob'), '#ff00ff')
    pack.edit('content.json', (content) => Object.assign(content.loadouts.kite, { visuals: 'ship.blob' }))
    await page.goto(pack.url)
    await expect(button(page, 'Play arrival')).toBeVisible()
    await expect(page.locator('.faults')).toHaveCount(0)
    const pixel = async () => [
      ...PNG.sync.read(await page.screenshot({ clip: { x: 480, y: 225, width: 1, height: 1 } })).data,
    ]
    await expect.poll(pixel).toEqual([255, 0, 255, 255])
  })
})

test.describe(() => {
  test.use({ hasTouch: true, isMobile: true, viewport: SIZES[0] })

  test('nothing covers what must be read or pressed', async ({ page, pack }) => {
    const pieces = `${CRADL_PIECES}, .flight :is(h1, button), .pilot-panel :is(button, figure), .notes p`
    const misfits = []
    async function check(what, selector = pieces) {
      for (const size of SIZES) {
        await page.setViewportSize(size)
        for (const language of [null, 'es']) {
          await page.evaluate((id) => cradl.setLanguage(id), language)
          await page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))')
          const found = await page.evaluate(findOverlaps, selector)
          misfits.push(...found.map((misfit) => `${size.width} ${language} ${what}: ${misfit}`))
        }
      }
      await page.setViewportSize(SIZES[0])
    }
    cpSync('public/content', pack.folder, { recursive: true })
    await page.goto(`${pack.url}?level=maw&language=es`)
    await until(page, `window.cradl && !cradl.screen.loading`)
    await check('menu', '.menu :is(h1, .close, .primary)')
    await button(page, 'Close').tap()
    await expect(page.getByRole('main')).toBeHidden()

    await page.evaluate(`cradl.story('story/lantern.ink').set('stage', 'home'); cradl.reportProblem('A note')`)
    await button(page, 'Scenes').tap()
    await button(page, 'radio').tap()
    await until(page, `cradl.dialogue && (cradl.pause('test', { cutscene: 'radio' }), true)`)
    await check('radio')

    await page.evaluate(`cradl.stop({ cutscene: 'radio' }); void cradl.play('keeper')`)
    await until(page, 'cradl.dialogue?.complete && !cradl.dialogue.onHud')
    await check('talk')
    await page.keyboard.press('KeyL')
    await expect(page.locator('.cradl-backlog')).toBeVisible()
    await check('backlog', '.cradl-backlog, .cradl-touch-button, .notes p')
    expect(misfits).toEqual([])
  })
})

test('warnings are listed, and a note that has gone stays gone', async ({ page, pack }) => {
  pack.edit('content.json', (content) => (content.languages = { fr: { subtitles: { gone: { text: 'Parti' } } } }))
  await page.goto(pack.url)
  await expect(page.getByText(/\d+ warnings? in this pack/)).toBeVisible()
  await button(page, 'Play arrival').click()
  await until(page, `cradl.playback?.phase === 'playing' && (cradl.skip(), true)`)
  const note = page.getByText('Intro skipped')
  await note.evaluate((element) => element.getAnimations()[0].finish())
  await until(page, `cradl.input.context === 'gameplay'`)
  await button(page, 'Menu').click()
  await button(page, 'Close').click()
  await expect(button(page, 'Menu')).toBeVisible()
  expect(await note.isVisible()).toBe(false)
})
