import { expect } from '@playwright/test'
import { PNG } from 'pngjs'
import { test } from '../dom/fixtures.ts'

const still = (binding, property, value, more) => ({ binding, property, keys: [{ time: 0, value }], ...more })
const MOVE = { duration: 1, tracks: [still('Guard', 'x', 120)] }

/** White, but for the bottom of the second frame, which is magenta. Turned clockwise, its bottom is on the left. */
function sheetPicture() {
  const png = new PNG({ width: 16, height: 8 })
  png.data.fill(255)
  for (let y = 0; y < 4; y++) for (let x = 8; x < 12; x++) png.data[(y * 16 + x) * 4 + 1] = 0
  return PNG.sync.write(png)
}

for (const version of ['phaser', 'phaser-3']) {
  test.describe(version, () => {
    async function start(page, setup) {
      await page.route('**/pack/sheet.png*', (route) =>
        route.fulfill({ body: sheetPicture(), contentType: 'image/png' }),
      )
      await page.goto('/test/browser/engines/page.html')
      await page.addScriptTag({ path: `node_modules/${version}/dist/phaser.min.js` })
      await page.evaluate((given) => window.startPhaser(given), setup)
    }

    for (const renderer of ['WEBGL', 'CANVAS']) {
      test(`draws a sequence with ${renderer}, and leaves the game's own values alone`, async ({ page }) => {
        const sequence = {
          duration: 1,
          props: [{ binding: 'Prop', rig: 'sheet.json' }],
          tracks: [
            still('Guard', 'x', 210),
            still('Guard', 'scale', 2),
            still('Prop', 'x', 180),
            still('Prop', 'y', 60),
            still('Screen', 'letterbox', 1),
          ],
          clips: [
            { time: 0, binding: 'Guard', clip: 'blink', offset: 1 },
            { time: 0, binding: 'Prop', clip: 'half' },
          ],
          cameras: [{ binding: 'Shot', x: 200, y: 60, zoom: 2 }],
          shots: [{ time: 0, camera: 'Shot' }],
        }
        await start(page, { sequence, renderer })
        const seen = await page.evaluate(async () => {
          level.anims.create({
            key: 'colors-blink',
            frames: [0, 1, 2].map((frame) => ({ key: 'colors', frame })),
            frameRate: 1,
          })
          const guard = level.add.sprite(40, 60, 'colors', 0).setName('Guard')
          const textures = game.textures.getTextureKeys().length
          await play()
          const { scrollX, zoom } = level.cameras.main
          const { view } = cradl
          const during = {
            guard: find(0x00ff00),
            prop: find(0xff00ff),
            bars: find(0).area,
            own: [guard.x, guard.scale, guard.frame.name, scrollX, zoom],
            view: [view.toScreen({ x: 210, y: 60 }), view.toWorld({ x: 0, y: 60 })],
          }
          step(70)
          const left = [level.children.length, game.textures.getTextureKeys().length - textures]
          return { during, after: [find(0xff0000), find(0)], left, problems }
        })
        expect(seen).toMatchObject({
          during: {
            guard: { x: 100, y: 60, area: 1024 },
            prop: { x: 36, y: 64, area: 64 },
            bars: 2 * 13 * 160,
            own: [40, 1, 0, 0, 1],
            view: [
              { x: 100, y: 60 },
              { x: 160, y: 60 },
            ],
          },
          after: [{ x: 40, y: 60, area: 64 }, null],
          left: [1, 0],
          problems: [],
        })
      })
    }

    test('blends to a camera that follows a moving target, with no jump', async ({ page }) => {
      const sequence = {
        duration: 0.5,
        cameras: [{ binding: 'Shot', x: 60, y: 40, zoom: 1.5 }],
        shots: [{ time: 0, camera: 'Shot' }],
      }
      await start(page, { sequence, cutscene: { exit: { blend: 0.5 } } })
      const { steps, scrolls, follows } = await page.evaluate(async () => {
        const target = level.add.image(80, 60, 'colors', 0)
        level.add.image(270, 60, 'colors', 1)
        const camera = level.cameras.main.startFollow(target, false, 0.2, 0.2)
        const untouched = level.cameras
          .add(0, 0, 160, 120)
          .startFollow(target, false, 0.2, 0.2)
          .ignore(level.children.list)
        const playback = await play()
        level.events.on('update', () => (target.x += 3))
        const places = []
        const stepAndLook = () => places.push(step() ?? find(0x00ff00)?.x)
        while (!playback.outcome) stepAndLook()
        for (let frame = 0; frame < 3; frame++) stepAndLook()
        const last = places.slice(-5)
        return {
          steps: last.slice(1).map((x, index) => last[index] - x),
          scrolls: [camera.scrollX, untouched.scrollX],
          follows: camera._follow === target,
        }
      })
      for (const pixels of steps) expect(Math.abs(pixels - 3), `steps of ${steps}`).toBeLessThanOrEqual(1)
      expect(scrolls[0]).toBeCloseTo(scrolls[1])
      expect(follows).toBe(true)
    })

    for (const physics of ['arcade', 'matter']) {
      test(`rests a driven ${physics} body, and gives it back moving`, async ({ page }) => {
        await start(page, { sequence: MOVE, physics })
        const [drift, speed, after] = await page.evaluate(async () => {
          const guard = (level.physics ?? level.matter).add
            .sprite(40, 60, 'colors', 0)
            .setVelocityX(level.physics ? 60 : 1)
          guard.setFrictionAir?.(0)
          cradl.bind(guard, 'Guard')
          const playback = await play()
          const [{ x }, own] = [guard, guard.body.velocity.x]
          while (!playback.outcome) step()
          const drift = guard.x - x
          step(20)
          return [drift, guard.body.velocity.x / own, guard.x - x]
        })
        expect(drift).toBeCloseTo(0)
        expect(speed).toBeCloseTo(1)
        expect(after).toBeGreaterThan(15)
      })
    }

    test('finds a sprite’s own walk among all the game’s animations, as games name them', async ({ page }) => {
      await start(page, { sequence: MOVE })
      const seen = await page.evaluate(() => {
        const atlas = game.textures.createCanvas('atlas', 8, 8)
        const frameOf = (name) => ({ key: 'atlas', frame: (atlas.has(name) || atlas.add(name, 0, 0, 0, 8, 8)) && name })
        const keys = ['ann-left-walk', 'ann-right-walk', 'NPC_1_RIGHT', 'NPC_2_RIGHT', 'NPC_2_UP', 'ogre-idle-down']
        for (const key of [...keys, 'ogre-walk-side', 'elf-attack-up', 'elf-attack-left'])
          level.anims.create({ key, frames: [frameOf(key)] })
        for (const key of ['elf-move-left', 'elf-move-right'])
          level.anims.create({ key, frames: [frameOf('elf-side')] })
        const sprite = (frame) => level.add.sprite(100, 60, 'atlas', frameOf(frame).frame)
        const cast = [
          sprite('ann-front'),
          sprite('ann-front').play('ann-right-walk'),
          sprite('NPC_2_UP'),
          sprite('ogre-idle-down'),
          sprite('elf-side').play('elf-attack-up'),
        ]
        for (const [index, actor] of cast.entries()) cradl.bind(actor, `Actor${index}`)
        cradl.define('leave', function* (scene) {
          yield* scene.all(...cast.map((_, index) => scene.walk(`Actor${index}`, { x: -900, y: 60 })))
        })
        cradl.play('leave')
        step(5)
        let looks = null
        level.events.once('render', () => (looks = cast.map(({ frame, flipX }) => (flipX ? '<' : '') + frame.name)))
        step()
        return [...looks, problems]
      })
      expect(seen).toEqual(['ann-left-walk', 'ann-left-walk', '<NPC_2_RIGHT', '<ogre-walk-side', '<elf-side', []])
    })

    test('gives a body back when its walk along one axis has ended', async ({ page }) => {
      await start(page, { sequence: MOVE })
      const seen = await page.evaluate(() => {
        const hero = level.physics.add.sprite(40, 60, 'colors', 0).setName('Hero')
        cradl.define('ledge', function* (scene) {
          yield* scene.walk('Hero', { x: 60, y: 60 }, { speed: 100 })
          yield* scene.wait(9)
        })
        cradl.play('ledge')
        return [6, 20].map((frames) => step(frames) ?? hero.body.enable)
      })
      expect(seen).toEqual([false, true])
    })

    test('leaves a hitbox and a hit area as they were after a clip', async ({ page }) => {
      await start(page, { sequence: { duration: 0.1, clips: [{ time: 0, binding: 'Guard', clip: 'grow' }] } })
      const seen = await page.evaluate(async () => {
        level.anims.create({ key: 'grow', frames: [{ key: 'colors', frame: '__BASE' }] })
        const guard = level.physics.add.sprite(40, 60, 'colors', 0).setName('Guard').setInteractive()
        guard.body.setSize(4, 2).setOffset(1, 5)
        guard.input.hitArea.width = 3
        await play()
        const drawn = find(0x00ff00)
        step(20)
        const { width, height, offset } = guard.body
        return { drawn, body: [width, height, offset.x, offset.y], hit: guard.input.hitArea.width, own: guard.width }
      })
      expect(seen).toEqual({ drawn: { x: 40, y: 60, area: 64 }, body: [4, 2, 1, 5], hit: 3, own: 8 })
    })

    for (const [what, enter] of [
      ['Phaser’s', 'game.scale.startFullscreen()'],
      ['the bare canvas’s', 'game.canvas.requestFullscreen()'],
    ]) {
      test(`shows its words and takes presses in ${what} fullscreen, and after it`, async ({ page }) => {
        await start(page, { sequence: MOVE })
        await page.evaluate(() => {
          const button = Object.assign(document.createElement('button'), { textContent: 'Yes' })
          button.style.cssText = 'position: absolute; inset: 70% 0 0; pointer-events: auto; background: #f0f; border: 0'
          button.onclick = () => window.presses++
          cradl.page.element.append(button)
          window.presses = 0
        })
        for (const [index, change] of [enter, 'document.exitFullscreen()'].entries()) {
          await page.evaluate(`new Promise((done) => { document.onfullscreenchange = () => done(); ${change} })`)
          expect(await page.evaluate(() => step(2) ?? Boolean(document.fullscreenElement))).toBe(index === 0)
          const box = await page.locator('canvas').boundingBox()
          const at = { x: box.x + box.width / 4, y: box.y + box.height * 0.9 }
          const { data } = PNG.sync.read(await page.screenshot({ clip: { ...at, width: 1, height: 1 } }))
          expect([...data], change).toEqual([255, 0, 255, 255])
          await page.mouse.click(at.x, at.y)
          expect(await page.evaluate(() => presses), change).toBe(index + 1)
        }
      })
    }

    for (const verb of ['start', 'switch']) {
      test(`takes a scene that travels along to the one that it ${verb}s`, async ({ page }) => {
        await start(page, { sequence: MOVE, renderer: 'CANVAS' })
        const seen = await page.evaluate((verb) => {
          const menu = game.scene.getScene('menu')
          cradl.arrive('field', { via: 'direct' })
          cradl.on('travel', () => level.scene[verb]('menu'))
          menu.create = () => {
            menu.cradl.arrive('field', { via: 'travel' })
            window.guard = menu.physics.add.sprite(40, 60, 'colors', 0).setName('Guard')
          }
          cradl.define('leave', function* (scene) {
            yield* scene.travel('field')
            yield* scene.walk('Guard', { x: 70, y: 60 }, { speed: 60 })
          })
          step(5)
          const playback = cradl.play('leave')
          step(120)
          return [playback.outcome, guard.x, guard.body.center.x, guard.body.enable, problems]
        }, verb)
        expect(seen).toEqual(['completed', 70, 70, true, []])
      })
    }

    test('keeps real time, however Phaser smooths its own', async ({ page }) => {
      await start(page, { sequence: { ...MOVE, duration: 9 }, renderer: 'CANVAS' })
      const passed = await page.evaluate(async () => {
        level.add.image(40, 60, 'colors', 0).setName('Guard')
        const playback = await play()
        game.step(1e6, 1000 / 60)
        const { time } = playback
        for (let frame = 1; frame <= 30; frame++) game.step(1e6 + (frame * 1000) / 30, 1000 / 60)
        return playback.time - time
      })
      expect(passed).toBeCloseTo(1)
    })

    test('gives the game no press of a scene’s, and the release of a key that was down', async ({ page }) => {
      await start(page, { sequence: { ...MOVE, duration: 60 }, renderer: 'CANVAS' })
      await page.evaluate(() => {
        window.heard = new Set()
        level.add.image(40, 60, 'colors', 0).setName('Guard')
        for (const type of ['pointerdown', 'pointerup']) level.input.on(type, () => heard.add(type))
        for (const type of ['keydown-D', 'keyup-D']) level.input.keyboard.on(type, () => heard.add(type))
        level.events.on('update', () => level.input.activePointer.isDown && heard.add('polled'))
      })
      const heard = (frames) => page.evaluate((count) => step(count) ?? [...heard], frames)
      await page.keyboard.down('d')
      await heard(1)
      await page.evaluate(async () => {
        await play()
        // As the end of a transition does.
        level.input.enabled = true
      })
      await page.keyboard.up('d')
      await heard(60)
      await page.mouse.move(20, 20)
      await page.mouse.down()
      await heard(90)
      expect(await page.evaluate('cradl.playback')).toBeNull()
      await page.mouse.up()
      expect(await heard(2)).toEqual(['keydown-D', 'keyup-D'])
      await page.mouse.click(20, 20)
      expect(await heard(2)).toContain('pointerup')
    })

    test('frames a shot through a camera with its origin in the corner, of a sprite in a layer', async ({ page }) => {
      const shot = { cameras: [{ binding: 'Shot', follow: 'Guard', zoom: 2 }], shots: [{ time: 0, camera: 'Shot' }] }
      await start(page, {
        sequence: { duration: 0.1, ...shot },
        cutscene: { exit: { blend: 0.5 } },
        renderer: 'CANVAS',
      })
      const [first, last, own] = await page.evaluate(async () => {
        level.cameras.main.setOrigin(0, 0).setZoom(3)
        level.add.layer([level.add.image(20, 10, 'colors', 0).setName('Guard')])
        const playback = await play()
        const places = [find(0xff0000)]
        while (!playback.outcome) places.push(step() ?? find(0xff0000))
        return [places[0], places.at(-2), places.at(-1)]
      })
      expect([first, own]).toMatchObject([
        { x: 80, y: 60 },
        { x: 60, y: 30 },
      ])
      expect(Math.hypot(last.x - own.x, last.y - own.y)).toBeLessThan(1)
    })

    test('keeps subtitles in sight under ENVELOP', async ({ page }) => {
      await page.setViewportSize({ width: 800, height: 300 })
      const subtitles = [{ time: 0, duration: 9, text: 'Halt!' }]
      await start(page, { sequence: { duration: 9, subtitles }, scale: { mode: 4, autoCenter: 1 }, renderer: 'CANVAS' })
      await page.evaluate(async () => void (await play()))
      expect((await page.locator('canvas').boundingBox()).height).toBeGreaterThan(500)
      await expect(page.getByText('Halt!')).toBeInViewport({ ratio: 1 })
    })

    test('leaves a Matter body sound after a scale of 0', async ({ page }) => {
      await start(page, {
        sequence: { duration: 0.1, tracks: [still('Guard', 'scale', 0)] },
        physics: 'matter',
        renderer: 'CANVAS',
      })
      const area = await page.evaluate(async () => {
        const guard = level.matter.add.sprite(40, 60, 'colors', 0).setName('Guard')
        await play()
        return step(20) ?? guard.body.area
      })
      expect(area).toBeCloseTo(64)
    })

    test('holds the keys, and follows pause, sleep and shutdown', async ({ page }) => {
      await start(page, { sequence: { ...MOVE, duration: 60, subtitles: [{ time: 0, duration: 60, text: 'Halt!' }] } })
      await page.evaluate(() => {
        level.add.image(40, 60, 'colors', 0).setName('Guard')
        window.key = level.input.keyboard.addKey('D')
      })
      await page.keyboard.down('d')
      expect(await page.evaluate(() => step() ?? key.isDown)).toBe(true)
      await page.evaluate(async () => void Object.assign(window, { playback: await play() }))
      expect(await page.evaluate(() => key.isDown)).toBe(false)
      await page.keyboard.up('d')
      const advance = () =>
        page.evaluate(() => {
          step(2)
          const { time } = playback
          step(6)
          return playback.time - time
        })
      for (const [stop, resume] of [
        ['pause', 'resume'],
        ['sleep', 'wake'],
      ]) {
        await page.evaluate((verb) => void game.scene[verb]('level'), stop)
        expect(await advance()).toBe(0)
        await expect(page.getByText('Halt!')).toBeHidden()
        await page.keyboard.press('Enter')
        await advance()
        await page.evaluate((verb) => void game.scene[verb]('level'), resume)
        expect(await advance(), 'the press meant for a menu was no skip').toBeCloseTo(0.1)
        await expect(page.getByText('Halt!')).toBeVisible()
      }
      const ended = await page.evaluate(() => {
        let heard = 0
        cradl.on('cutsceneEnded', () => heard++)
        cradl.hold({ input: true })
        level.scene.restart()
        step(60)
        return [playback.outcome, heard, cradl.bound.length, cradl.input.context, level.input.keyboard.enabled, find(0)]
      })
      expect(ended).toEqual(['aborted', 0, 0, 'gameplay', true, null])
      await page.evaluate(() => game.destroy(true) ?? game.step(0, 0))
      await expect(page.locator('.cradl-page')).toHaveCount(0)
    })

    test('draws a video prop, moves a HUD scene’s object, and lets go of a held stick', async ({ page }) => {
      await page.route('**/pack/clock.webm*', (route) => route.fulfill({ path: 'test/browser/video/clock.webm' }))
      const videos = [{ time: 0, video: 'clock.webm', binding: 'Film', width: 40, height: 20 }]
      await start(page, {
        sequence: {
          duration: 60,
          videos,
          tracks: [still('Film', 'x', 50), still('Film', 'y', 30), still('Badge', 'y', 100)],
        },
      })
      await page.evaluate(() => {
        const pad = { id: 'Pad', index: 0, connected: true, mapping: 'standard', buttons: [], axes: [1, 0, 0, 0] }
        navigator.getGamepads = () => [{ ...pad, timestamp: performance.now() + 1 }]
        level.input.keyboard.createCursorKeys()
        cradl.possess(level.add.zone(0, 0, 1, 1))
        const menu = game.scene.start('menu').getScene('menu')
        step(2)
        menu.cradl.bind(menu.add.image(140, 10, 'colors', 2), 'Badge')
      })
      const stick = () => page.evaluate(() => step(2) ?? level.input.gamepad.getPad(0).leftStick.x)
      expect(await stick()).toBe(1)
      await page.evaluate(async () => void (await play()))
      expect(await stick()).toBe(0)
      await expect.poll(() => page.evaluate(() => step() ?? 160 * 120 - find(0x0000ff).area)).toBe(40 * 20 + 64)
      expect(await page.evaluate(() => find(0xffff00))).toEqual({ x: 140, y: 100, area: 64 })
      await page.keyboard.press('Space')
      expect(await page.evaluate(() => step(40) ?? cradl.playback), 'a key that Phaser captures still skips').toBeNull()
      expect(await stick()).toBe(1)
    })

    test('walks to a Tiled point, keeps the place, and names a missing clip', async ({ page }) => {
      const keys = [
        { time: 0, value: 0 },
        { time: 0.2, value: 1 },
      ]
      const sequence = {
        duration: 0.2,
        paths: [{ binding: 'Door', points: ['Door', 'Open'], keep: true, keys }],
        clips: [{ time: 0, binding: 'Door', clip: 'creak' }],
      }
      await start(page, { sequence })
      const seen = await page.evaluate(async () => {
        const objects = [
          { name: 'Open', point: true, x: 100, y: 30 },
          { name: 'Door', point: true, x: 1, y: 1 },
          { name: 'Zone', x: 0, y: 0, width: 9, height: 9 },
        ]
        const data = {
          orientation: 'orthogonal',
          width: 1,
          height: 1,
          tilewidth: 8,
          tileheight: 8,
          tilesets: [],
          layers: [{ type: 'objectgroup', name: 'marks', objects }],
        }
        level.cache.tilemap.add('map', { format: Phaser.Tilemaps.Formats.TILED_JSON, data })
        cradl.addMarks(level.make.tilemap({ key: 'map' }))
        const door = level.physics.add.staticSprite(40, 60, 'colors', 0)
        cradl.bind(door, 'Door')
        await play()
        step(20)
        const solid = level.physics.overlapRect(99, 29, 2, 2, false, true).length
        return {
          names: cradl.bound.map(({ name }) => name).sort(),
          door: find(0xff0000),
          solid,
          enabled: door.body.enable,
          problems,
        }
      })
      expect(seen).toEqual({
        names: ['Door', 'Open', 'Zone'],
        door: { x: 100, y: 30, area: 64 },
        solid: 1,
        enabled: true,
        problems: ['scene.json: "Door" idles, because no animation has the key "creak" or "colors-creak"'],
      })
    })
  })
}
