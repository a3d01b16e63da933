import { expect, test } from './open.js'

test('after a lost context the portrait is not ready until it is captured again, and comes back by itself', async ({
  page,
}) => {
  const seen = await page.evaluate(async () => {
    const host = await tools.createHost({ pilot: 'still-b', view: { reducedMotion: true } })
    host.step(0)
    const placeholder = host.portrait()
    await host.settle()
    const before = host.portrait()
    const { gl, canvas } = host.renderer as { gl: WebGL2RenderingContext; canvas: HTMLCanvasElement }
    const context = gl.getExtension('WEBGL_lose_context')
    const event = (name: string) =>
      new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve), { once: true }))
    const rounds = []
    // In the second round no frame runs while the context is away, as in a hidden tab.
    for (const secondsLost of [1, 0]) {
      const captures = host.view.stats.captures
      context?.loseContext()
      host.run(secondsLost)
      await event('webglcontextlost')
      context?.restoreContext()
      await event('webglcontextrestored')
      const lost = { ready: host.cradl.preview.ready, captures: host.view.stats.captures - captures }
      host.step()
      const first = host.portrait().differences(placeholder)
      host.run(0.5)
      rounds.push({ lost, first, ready: host.cradl.preview.ready, after: host.portrait().differences(before) })
    }
    return rounds
  })
  const round = { lost: { ready: false, captures: 0 }, first: 0, ready: true, after: 0 }
  expect(seen).toEqual([round, round])
})

test('after 500 swaps, textures, display objects and entities are back at their first count', async ({ page }) => {
  const { first, last, swaps, problems } = await page.evaluate(async () => {
    const { Container } = tools.pixi
    const live = { displayObjects: new Set<InstanceType<typeof Container>>(), textures: new Set(), buffers: new Set() }
    const { addChild } = Container.prototype
    Container.prototype.addChild = function (...children) {
      for (const child of children) live.displayObjects.add(child)
      return addChild.apply(this, children) as never
    }
    const gl = WebGL2RenderingContext.prototype as unknown as Record<string, (item?: unknown) => unknown>
    for (const [kind, set] of [
      ['Texture', live.textures],
      ['Buffer', live.buffers],
    ] as const) {
      const [create, remove] = [gl[`create${kind}`], gl[`delete${kind}`]]
      gl[`create${kind}`] = function () {
        const item = create.call(this)
        set.add(item)
        return item
      }
      gl[`delete${kind}`] = function (item) {
        set.delete(item)
        return remove.call(this, item)
      }
    }
    const host = await tools.createHost({ view: { portrait: { width: 32, height: 32 } } })
    host.cradl.configure({ minPlaceholderSeconds: 0 })
    host.step(0)
    host.portrait()
    async function count() {
      await host.settle()
      host.portrait()
      return {
        images: host.view.stats.images,
        textures: live.textures.size,
        buffers: live.buffers.size,
        displayObjects: [...live.displayObjects].filter((object) => !object.destroyed).length,
        entities: tools.bitecs.getAllEntities(host.ecs).length,
      }
    }
    const first = await count()
    let swaps = 0
    for (; swaps < 500; swaps++) {
      host.cradl.setPilot(['bitmap', 'custom', 'still-a', null, 'mara'][swaps % 5])
      host.cradl.setLoadout(['glow', 'zoomed', null, 'kestrel'][swaps % 4])
      // Every seventh is superseded while it loads.
      if (swaps % 7 === 0) host.step()
      else await host.loaded()
    }
    return { first, last: await count(), swaps, problems: host.problems }
  })
  expect({ swaps, problems }).toEqual({ swaps: 500, problems: [] })
  expect(Math.min(...Object.values(first))).toBeGreaterThan(0)
  expect(last).toEqual(first)
})

test('a swap or a dispose never unloads a texture that something else shows', async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const [ours, theirs] = [await tools.createHost({ pilot: 'still-a' }), await tools.createHost({ pilot: 'still-a' })]
    await ours.settle()
    await theirs.settle()
    const shared = ours.view.stats.images
    const before = theirs.portrait()
    const { rig } = theirs.cradl.previewScene.pilot
    const display = theirs.world.addChild(tools.createRigDisplay(rig as NonNullable<typeof rig>))
    display.position.set(384, 128)
    const skin = theirs.screen().find(0xffb454).count

    ours.cradl.setPilot('bitmap')
    await ours.settle()
    ours.cradl.dispose()
    ours.renderer.destroy()
    theirs.run(0.2)
    const changed = theirs.portrait().differences(before)
    theirs.cradl.dispose()
    const outlived = { skin: theirs.screen().find(0xffb454).count > skin / 3, images: theirs.view.stats.images }
    display.destroy(true)
    theirs.screen()
    return { shared, changed, outlived, left: theirs.view.stats.images, hud: theirs.hud.children.length }
  })
  expect(seen).toEqual({ shared: 2, changed: 0, outlived: { skin: true, images: 1 }, left: 0, hud: 0 })
})

test('a view that replaces a disposed one captures the portrait afresh', async ({ page }) => {
  const changed = await page.evaluate(async () => {
    const host = await tools.createHost({ pilot: 'still-a' })
    await host.settle()
    const before = host.portrait()
    host.view.dispose()
    const view = tools.createPixiView(host.cradl, host.renderer)
    host.hud.addChild(view.pilotPreview)
    for (let tick = 0; tick < 10; tick++) {
      host.cradl.tick(0.1)
      view.draw()
    }
    return host.portrait().differences(before)
  })
  expect(changed).toBe(0)
})

test('a host may destroy its stage and renderer before the install', async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const host = await tools.createHost()
    await host.settle()
    host.cradl.play('filmed')
    await host.loaded()
    host.screen()
    host.stage.destroy(true)
    host.step()
    host.renderer.destroy()
    host.step()
    host.cradl.dispose()
    return { problems: host.problems, images: host.view.stats.images }
  })
  expect(seen).toEqual({ problems: [], images: 0 })
})

test('a portrait hidden for so long that Pixi evicts its textures comes back the same', async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const host = await tools.createHost({ pilot: 'still-b', view: { reducedMotion: true } })
    await host.settle()
    const before = host.portrait()
    host.hud.visible = false
    host.run(0.2)
    const { gl, gc } = host.renderer as InstanceType<typeof tools.pixi.WebGLRenderer>
    const deleteTexture = gl.deleteTexture.bind(gl)
    let evicted = 0
    gl.deleteTexture = (texture) => {
      evicted++
      deleteTexture(texture)
    }
    gc.maxUnusedTime = -1
    host.portrait()
    gc.run()
    gc.maxUnusedTime = 60_000
    host.hud.visible = true
    const changed = [0, 1, 2].map(() => {
      host.step()
      return host.portrait().differences(before)
    })
    return { evicted, changed }
  })
  expect(seen.evicted).toBeGreaterThan(0)
  expect(seen.changed).toEqual([0, 0, 0])
})
