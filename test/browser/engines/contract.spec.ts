import { readFileSync } from 'node:fs'
import { expect, test } from '@playwright/test'
import { VERSIONS } from './versions.ts'

const still = (binding, property, value, more) => ({ binding, property, keys: [{ time: 0, value }], ...more })
const steps = (binding, property, values, more) => ({
  binding,
  property,
  keys: values.map((value, time) => ({ time, value, ease: 'hold' })),
  ...more,
})
const KEEP = { keep: true }
const close = (values) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, expect.closeTo(value, 3)]))

for (const [engine, version] of VERSIONS) {
  const flat = engine !== 'three'

  test.describe(`every engine: ${version}`, () => {
    let page = null
    test.beforeAll(async ({ browser }) => {
      page = await browser.newPage()
      if (version === 'three-160')
        await page.route('**/deps/three.js*', (route) =>
          route.fulfill({ path: 'node_modules/three-160/build/three.module.js' }),
        )
      await page.goto('/test/browser/engines/contract.html')
      if (engine === 'phaser') await page.addScriptTag({ path: `node_modules/${version}/dist/phaser.min.js` })
    })
    test.afterAll(() => page.close())

    async function run(setup, script, argument) {
      await page.evaluate(([name, given]) => window.startGame(name, given), [engine, setup])
      return page.evaluate(script, argument)
    }

    test('is the version that was asked for', async () => {
      const running = await run({}, () => window.version)
      expect(running).toBe(JSON.parse(readFileSync(`node_modules/${version}/package.json`, 'utf8')).version)
    })

    test('shows values only in a render, and keeps what it showed', async () => {
      const tracks = [
        still('Guard', 'x', 100, KEEP),
        still('Guard', 'y', 10),
        still('Guard', 'scaleX', -1, KEEP),
        still('Guard', 'scale', 2, KEEP),
        still('Guard', 'alpha', 0.5),
        still('Guard', 'visible', false, KEEP),
      ]
      const seen = await run({ sequence: { duration: 0.2, tracks } }, async () => {
        const guard = add('Guard')
        await play()
        return { during: shown(guard), own: own(guard), after: shown(guard, 0.3), problems }
      })
      expect(seen).toMatchObject({
        during: { x: 100, y: 10, scaleX: -2, scaleY: 2, alpha: 0.5, visible: false },
        own: { x: 40, y: 60, scaleX: 1, scaleY: 1, alpha: 1, visible: true },
        after: { x: 100, y: 60, scaleX: -2, scaleY: 2, alpha: 1, visible: false },
        problems: [],
      })
    })

    test('finds a bound object only while it is in the game', async () => {
      const reached = await run({}, async () => {
        const rooms = [10, 30].map((x) => group(x, 1))
        for (const parent of rooms) cradl.bind(add('', { parent }), 'Door')
        const hero = add('Hero')
        cradl.define('leave', (scene) => scene.walk('Hero', 'Door', { speed: 1000 }))
        const places = []
        for (const present of [false, true]) {
          setInGame(rooms[0], present)
          await play('leave')
          places.push(shown(hero, 1).x)
        }
        return { places, problems }
      })
      expect(reached).toEqual({ places: [70, 50], problems: [] })
    })

    test('eases a mirrored object back to its own size', async () => {
      const sequence = { duration: 0.1, tracks: [still('Guard', 'scale', 3)] }
      const sizes = await run({ sequence, cutscene: { exit: { blend: 0.2 } } }, async () => {
        const guard = add('Guard')
        mirror(guard)
        await play()
        return Array.from({ length: 24 }, () => shown(guard).scaleX)
      })
      expect([sizes[0], sizes.at(-1)]).toEqual([-3, -2])
      expect(sizes).toEqual(sizes.toSorted((a, b) => a - b))
    })

    test('reports a property that matches nothing, unless the game reads it', async () => {
      const tracks = [
        still('Guard', 'alfa', 0),
        still('Guard', 'mood', 'sad'),
        still('Guard', 'visible', 1, { type: 'number' }),
      ]
      const problems = await run(
        { sequence: { duration: 1, tracks }, options: { customProperties: ['mood'] } },
        async () => {
          add('Guard')
          await play()
          return shown(null, 0.2) ?? problems
        },
      )
      expect(problems).toEqual([
        expect.stringContaining('scene.json: "Guard" is not changed, because it has no property "alfa"'),
        expect.stringContaining('its "visible" is a boolean, and not a number'),
      ])
    })

    test('walks to marks in the world, and takes a file’s own numbers in the parent', async () => {
      const keys = [
        { time: 0, value: 0 },
        { time: 0.2, value: 1 },
      ]
      const paths = [{ binding: 'Guard', points: ['Guard', 'Cart/Seat'], keys, ...KEEP }]
      const seen = await run({ sequence: { duration: 0.3, paths, tracks: [still('Lid', 'x', 5, KEEP)] } }, async () => {
        const [camp, cart] = [group(10, 2), group(-20, 1)]
        const [guard, lid] = [add('Guard', { parent: camp }), add('Lid', { parent: camp })]
        add('Seat')
        add('Seat', { parent: Object.assign(cart, 'label' in cart ? { label: 'Cart' } : { name: 'Cart' }) })
        await play()
        const during = [shown(guard, 0.22), shown(lid)]
        return [...during, shown(guard, 0.3), own(lid), problems]
      })
      const [arrived, lid] = [close({ x: 5, y: 30 }), { x: 5, y: 60 }]
      expect(seen).toMatchObject([arrived, lid, arrived, lid, []])
    })

    test('drives one who is cast after the scene has begun', async () => {
      const seen = await run({ sequence: { duration: 1, tracks: [still('Door', 'x', 7)] } }, async () => {
        const door = add('')
        ;(await play()).bind({ Door: door })
        return shown(door, 0.1).x
      })
      expect(seen).toBe(7)
    })

    test('finds the top of an actor on the screen, as the frame will draw it', async () => {
      const tracks = [still('Guard', 'x', 100), still('Guard', 'scale', 2), still('Ghost', 'visible', false)]
      const shot = { cameras: [{ binding: 'Shot', x: 90, y: 60, zoom: 2 }], shots: [{ time: 0, camera: 'Shot' }] }
      const seen = await run({ sequence: { duration: 1, tracks, ...(flat && shot) } }, async () => {
        const [guard, ghost] = [add('Guard'), add('Ghost')]
        const before = cradl.view.project(guard)
        await play()
        return [before, cradl.view.project(guard), cradl.view.project(ghost), own(guard).x]
      })
      const during = flat ? { x: 100, y: 44, height: 32 } : { x: 100, y: 52, height: 16 }
      expect(seen).toEqual([close({ x: 40, y: 56, height: 8 }), close(during), null, 40])
    })

    test('tells an object’s own values, whatever their names', async () => {
      const property = { phaser: 'depth', pixi: 'zIndex', three: 'renderOrder' }[engine]
      const seen = await run(
        { sequence: { duration: 1 } },
        (name) => {
          const pose = cradl.poseOf(Object.assign(add('Guard'), { [name]: 3 }))
          return [pose.x, pose.z, pose.visible, pose.facing, pose[name], pose.alfa]
        },
        property,
      )
      expect(seen).toEqual([40, flat ? undefined : 0, true, flat ? 0 : 90, 3, undefined])
    })

    for (const skipped of [false, true]) {
      test(`takes what directions leave, ${skipped ? 'skipped' : 'watched'}`, async () => {
        const seen = await run(
          {},
          async (skipped) => {
            const clips = ['walk', 'idle', 'bow']
            const [mom, hero] = [add('Mom', { clips, parent: group(50, 1) }), add('Hero', { clips })]
            cradl.possess(hero)
            cradl.define('meet', function* (scene) {
              yield* scene.walk('Mom', 'Player', { stop: 10, speed: 100 })
              yield* scene.clip('Mom', 'bow')
              yield* scene.walk('Player', { x: 20, y: 60 }, { speed: 100 })
              yield* scene.tween('Mom', 'alpha', 0.5, { over: 0.2 })
              yield* scene.hide('Player')
            })
            const playback = await play('meet')
            const looks = skipped ? [playback.skip()] : [0.3, 0.5, 0.3].map((seconds) => shown(mom, seconds).clip)
            shown(mom, 2)
            return [looks.join(), playback.outcome, own(mom), own(hero), Math.abs(cradl.poseOf(mom).facing), problems]
          },
          skipped,
        )
        const ends = [close({ x: 0, y: 60, alpha: 0.5 }), { x: 20, visible: false }, 180, []]
        expect(seen).toMatchObject([
          ...(skipped ? ['', 'skipped'] : [expect.stringMatching(/^walk,bow,/), 'completed']),
          ...ends,
        ])
      })
    }

    test('shows a heading to the end of its scene, though the game turns the actor back on every frame', async () => {
      const seen = await run({}, async () => {
        const hero = add('Hero')
        const undo = hero.isObject3D
          ? () => hero.rotation.set(0, 0, 0)
          : () => hero.setFlipX?.(false) ?? hero.scale.set(1)
        cradl.define('turn', function* (scene) {
          yield* scene.face('Hero', 'left')
          yield* scene.wait(1)
        })
        await play('turn')
        return Array.from({ length: 9 }, () => shown(undo() && hero, 0.05) && cradl.overrideOf(hero).get('facing'))
      })
      expect(new Set(seen)).toEqual(new Set([180]))
    })

    test('loops a kept clip after its scene', async () => {
      const seen = await run({}, async () => {
        const hero = add('Hero', { clips: ['idle', 'dance'] })
        cradl.define('party', function* (scene) {
          yield* scene.clip('Hero', 'dance', { loop: true, keep: true })
        })
        await play('party')
        return [shown(hero, 2).clip, cradl.playback, problems]
      })
      expect(seen).toEqual(['dance', null, []])
    })

    test('finds a part where a scene has moved what carries it', async () => {
      const seen = await run({}, async () => {
        const cart = group(0, 1)
        add('Seat', { parent: Object.assign(cart, 'label' in cart ? { label: 'Cart' } : { name: 'Cart' }) })
        const guard = add('Guard')
        cradl.define('ride', function* (scene) {
          yield* scene.tween('Cart', 'x', 100, { over: 1, ease: 'linear', background: true })
          yield* scene.wait(0.5)
          yield* scene.place('Guard', 'Cart/Seat')
        })
        await play('ride')
        return shown(guard, 1.5).x
      })
      expect(seen).toBeCloseTo(90, -1.1)
    })

    const WALK = {
      duration: 4.5,
      tracks: [steps('Guard', 'facing', [0, 180, 90, 180], KEEP)],
      clips: [{ time: 0, duration: 3.5, binding: 'Guard', clip: 'walk' }],
    }
    const FOUR_WAYS = ['walk-left', 'walk-right', 'walk-down', 'idle-right', 'idle-left', 'idle-down']
    const SHEETS = flat
      ? [
          [FOUR_WAYS, ['walk-right', 'walk-left', 'walk-down', 'walk-left', 'idle-left', 'idle-left']],
          [
            ['Walk', 'Idle'],
            ['Walk', '<Walk', '<Walk', '<Walk', '<Idle', '<Idle'],
          ],
          [
            ['walk-side', 'walk-down', 'idle-down'],
            ['walk-side', '<walk-side', '<walk-down', '<walk-side', '<walk-side', '<walk-side'],
          ],
          [[], ['', '<', '<', '<', '<', '<']],
        ]
      : [
          [
            ['WalkLeft', 'Walking', 'Idle'],
            ['Walking', 'Walking', 'Walking', 'Walking', 'Idle', ''],
          ],
          [[], ['', '', '', '', '', '']],
        ]
    for (const [clips, expected] of SHEETS) {
      test(`walks by heading with the clips [${clips}], and is left facing where it went`, async () => {
        const seen = await run(
          { sequence: WALK },
          async (clips) => {
            const guard = add('Guard', { clips })
            await play()
            const looks = [0.4, 1, 1, 1, 0.6, 1].map((seconds) => shown(guard, seconds))
            return [
              looks.map(({ clip, mirrored }) => (mirrored ? '<' : '') + clip),
              Math.abs(cradl.poseOf(guard).facing),
              problems,
            ]
          },
          clips,
        )
        expect(seen).toEqual([expected, 180, []])
      })
    }
  })
}
