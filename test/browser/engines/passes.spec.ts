import { expect, test } from '@playwright/test'

const moving = (x) => ({ duration: 9, tracks: [{ binding: 'Guard', property: 'x', keys: [{ time: 0, value: x }] }] })

test.beforeEach(({ page }) => page.goto('/test/browser/engines/contract.html'))

test('three.js casts shadows, places labels and picks where a scene has an object', async ({ page }) => {
  const seen = await page.evaluate(async (sequence) => {
    const { THREE, CSS2DObject, CSS2DRenderer, createLoader, createThreeCradl } = await threeParts()
    const [renderer, labels] = [new THREE.WebGLRenderer(), new CSS2DRenderer()]
    renderer.shadowMap.enabled = true
    labels.setSize(200, 200)
    document.body.append(renderer.domElement, labels.domElement)
    const [scene, camera] = [new THREE.Scene(), new THREE.OrthographicCamera(-5, 5, 5, -5, -5, 5)]
    const guard = Object.assign(new THREE.Mesh(new THREE.BoxGeometry()), { name: 'Guard', castShadow: true })
    const label = new CSS2DObject(document.createElement('div'))
    const sun = Object.assign(new THREE.DirectionalLight(), { castShadow: true })
    sun.position.y = 9
    scene.add(guard.add(label), sun)
    const content = { version: 1, levels: {}, cutscenes: { gate: { sequence: 'gate.json' } } }
    const loader = createLoader({ readText: () => JSON.stringify({ version: 1, ...sequence }) })
    const cradl = createThreeCradl({ renderer, scene, camera, content, loader })
    for (const playback = cradl.play('gate'); playback.phase !== 'playing'; cradl.update(0.01))
      await new Promise((resolve) => setTimeout(resolve))

    let shadow = null
    guard.onBeforeShadow = () => (shadow = guard.matrixWorld.elements[12])
    renderer.render(scene, camera)
    function look() {
      labels.render(scene, camera)
      const [at, from] = [label.element, labels.domElement].map((element) => element.getBoundingClientRect().x)
      const ray = new THREE.Raycaster(new THREE.Vector3(3.1, 0.2, 5), new THREE.Vector3(0, 0, -1))
      return { label: at - from, picked: ray.intersectObject(guard, false).length }
    }
    return { shadow, within: cradl.frame(look), after: look() }
  }, moving(3))
  expect(seen).toEqual({ shadow: 3, within: { label: 160, picked: 1 }, after: { label: 100, picked: 0 } })
})

test('Pixi’s CullerPlugin draws what a scene has brought into view', async ({ page }) => {
  const culled = await page.evaluate(async (sequence) => {
    await useCuller()
    await startGame('pixi', { sequence })
    const guard = Object.assign(add('Guard'), { x: -500, cullable: true })
    shown(guard, 0.2)
    const before = guard.culled
    await play()
    shown(guard, 0.2)
    return [before, guard.culled]
  }, moving(80))
  expect(culled).toEqual([true, false])
})
