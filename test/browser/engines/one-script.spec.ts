import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { expect, test } from '@playwright/test'
import { buildOneScript } from '../../../scripts/build/one-script.ts'

const ENGINES = {
  'phaser.min.js': 'node_modules/phaser/dist/phaser.min.js',
  'pixi.min.js': 'node_modules/pixi.js/dist/pixi.min.js',
  'three.module.js': 'node_modules/three/build/three.module.js',
  'three.core.js': 'node_modules/three/build/three.core.js',
}

const FILES = {
  'content.json': JSON.stringify({ version: 1, cutscenes: { gate: { story: 'story.ink' } } }),
  'story.ink': '>>> place Guard at 7,0\nWho goes there?',
}

const OPTIONS = `...(await Cradl.loadPack('content.json')),
  extras: (cradl, element) => [Cradl.createAudio(cradl), Cradl.createDialogueBox(cradl.use(Cradl.conversations(Cradl.inkSource)), element)]`

const PAGES = {
  'cradl-phaser': `<script src="phaser.min.js"></script><script src="cradl-phaser.js"></script><script type="module">
    function create() {
      window.guard = this.add.circle(40, 40, 12, 0xff0000).setName('Guard')
      this.cradl.play('gate')
    }
    new Phaser.Game({ type: Phaser.CANVAS, scene: { create }, plugins: { scene: [Cradl.cradlPlugin({ ${OPTIONS} })] } })
  </script>`,
  'cradl-pixi': `<script src="pixi.min.js"></script><script src="cradl-pixi.js"></script><script type="module">
    const app = new PIXI.Application()
    await app.init({ width: 320, height: 180 })
    document.body.append(app.canvas)
    window.guard = app.stage.addChild(new PIXI.Container({ label: 'Guard' }))
    Cradl.createPixiCradl({ app, world: app.stage, ${OPTIONS} }).play('gate')
  </script>`,
  'cradl-three': `<script type="importmap">{ "imports": { "three": "./three.module.js" } }</script><script type="module">
    import * as THREE from 'three'
    import * as Cradl from './cradl-three.mjs'
    const [renderer, scene, camera] = [new THREE.WebGLRenderer(), new THREE.Scene(), new THREE.PerspectiveCamera()]
    document.body.append(renderer.domElement)
    window.guard = scene.add(Object.assign(new THREE.Group(), { name: 'Guard' })).children[0].position
    const cradl = Cradl.createThreeCradl({ renderer, scene, camera, ${OPTIONS} })
    cradl.play('gate')
    renderer.setAnimationLoop(() => cradl.update(0.1))
  </script>`,
}

for (const [name, html] of Object.entries(PAGES)) {
  test(`a game with no bundler plays a directed line from ${name} alone`, async ({ page }) => {
    const folder = mkdtempSync(join(tmpdir(), 'cradl-one-script-'))
    await buildOneScript(name, folder)
    const ours = []
    await page.route('**/no-bundler/*', (route) => {
      const file = basename(route.request().url())
      if (file === 'index.html') return route.fulfill({ body: `<body>${html}`, contentType: 'text/html' })
      if (file in FILES) return route.fulfill({ body: FILES[file] })
      if (!(file in ENGINES)) ours.push(file)
      return route.fulfill({ path: ENGINES[file] ?? join(folder, file), contentType: 'text/javascript' })
    })
    await page.goto('/no-bundler/index.html')
    await expect(page.locator('.cradl-dialogue')).toContainText('Who goes there?')
    expect([ours.length, await page.evaluate(() => window.guard.x)]).toEqual([1, 7])
    rmSync(folder, { recursive: true })
  })
}
