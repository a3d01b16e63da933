import { expect, test } from '@playwright/test'

const LINE = { duration: 9, subtitles: [{ time: 0, duration: 9, text: 'Who goes there?' }] }

test('a three.js install outlives StrictMode’s mount, unmount and mount, and a remount from a save', async ({
  page,
}) => {
  await page.goto('/test/browser/engines/contract.html')
  await page.evaluate(async (line) => {
    const { THREE, createLoader, createThreeCradl } = await threeParts()
    const renderer = new THREE.WebGLRenderer()
    document.body.append(renderer.domElement)
    const [scene, camera, guard] = [new THREE.Scene(), new THREE.PerspectiveCamera(), new THREE.Group()]
    scene.add(Object.assign(guard, { name: 'Guard' }))
    const tracks = [{ binding: 'Guard', property: 'x', keys: [{ time: 0, value: 5 }] }]
    const cues = [0.1, 8].map((time) => ({ time, name: `at ${time}` }))
    // React keeps the canvas, the scene and the pack, and runs the effect again.
    const pack = {
      content: { version: 1, levels: {}, cutscenes: { gate: { sequence: 'gate.json', exit: 'cut' } } },
      loader: createLoader({ readText: () => JSON.stringify({ version: 1, ...line, tracks, cues }) }),
    }
    const ownHook = () => (window.drawnAt = guard.position.x)
    scene.add(Object.assign(new THREE.Mesh(new THREE.BoxGeometry()), { frustumCulled: false, onBeforeRender: ownHook }))
    const hooks = [scene.onBeforeRender, scene.onAfterRender]
    const installs = []
    window.heard = []
    window.mount = (saved) => {
      const cradl = createThreeCradl({ renderer, scene, camera, ...pack })
      for (const type of ['cue', 'problem']) cradl.on(type, ({ name, message }) => heard.push(name ?? message))
      if (saved) cradl.restore(saved)
      else cradl.play('gate')
      installs.push(cradl)
      window.cradl = cradl
      return cradl.dispose
    }
    window.isClean = () => scene.onBeforeRender === hooks[0] && scene.onAfterRender === hooks[1] && !guard.position.x
    renderer.setAnimationLoop(() => {
      // A frame may still reach an install whose effect has been cleaned up.
      for (const cradl of installs) cradl.update(1 / 60)
      renderer.render(scene, camera)
    })
    mount()()
    mount()
  }, LINE)
  const isPlaying = async () => {
    await page.waitForFunction(() => cradl.playback?.time > 0.3 && drawnAt === 5)
    await expect(page.locator('.cradl-page')).toHaveCount(1)
    await expect(page.locator('.cradl-page')).toContainText('Who goes there?')
  }
  await isPlaying()
  const saved = await page.evaluate(() => [cradl.save(), cradl.dispose()][0])
  await expect(page.locator('.cradl-page')).toHaveCount(0)
  await page.waitForFunction(() => isClean() && drawnAt === 0)
  await page.evaluate((data) => mount(data)() ?? void mount(data), saved)
  await isPlaying()
  await page.waitForFunction(() => cradl.playback.time > 1.5)
  await page.keyboard.press('Space', { delay: 60 })
  await page.waitForFunction(() => !cradl.playback)
  expect(await page.evaluate(() => heard)).toEqual(['at 0.1', 'at 8'])
})

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true })

  test('the words stay on the screen when the canvas is wider than it', async ({ page }) => {
    await page.goto('/test/browser/engines/contract.html')
    await page.evaluate(async (sequence) => {
      document.head.insertAdjacentHTML(
        'beforeend',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
      )
      document.body.style.cssText = 'margin: 0; display: flex; justify-content: center'
      await startGame('three', { sequence })
      document.querySelector('canvas').style.cssText = 'width: 800px; height: 600px; flex: none'
      await play()
    }, LINE)
    await page.waitForFunction(() => innerWidth > 360)
    const box = await page.evaluate(() => shown(null, 0.2) ?? cradl.page.element.getBoundingClientRect().toJSON())
    expect(box).toMatchObject({ left: 0, width: 360, height: 600 })
  })
})
