// The part of the benchmark that runs in the page. It is built together with the game, and shares its modules.
import { getAllEntities, query, removeEntity } from 'bitecs'
import { Container, Mesh, ParticleContainer, Sprite, type Texture, WebGLRenderer } from 'pixi.js'
import type { Manual } from '../../src/apps/game/app.js'
import { DroneKind } from '../../src/apps/game/sim/levels.js'
import { between, seededRandom, TAU } from '../../src/apps/game/sim/maths.js'
import { spawnDrone, spawnRock, spawnShot } from '../../src/apps/game/sim/spawn.js'
import { loadSprites } from '../../src/apps/game/view/sprites.js'

const [DRONES, SHOTS, ROCKS] = [40, 200, 100]
/** A trial is an even number of frames, as the portrait is captured in every other one. */
const [FRAMES, WARM_UP, ROUNDS] = [30, 120, 100]

const app = (window as unknown as { lanternRun: Manual }).lanternRun
const { sim, cradl } = app.game
const random = seededRandom(1)

export const countEntities = (): number => getAllEntities(sim.world).length

/** Packs the fight into the view. Nothing in it can die, and a shot that lands is replaced within the timed frame. */
function stageFight(): () => void {
  const { Body, Health, ship, level } = sim
  for (const entity of [...query(sim.world, [Health])]) removeEntity(sim.world, entity)
  sim.jammer = null
  const near = () => ({ x: level.start.x + between(random, -660, 660), y: between(random, -370, 370) })
  for (let rock = 0; rock < ROCKS; rock++) spawnRock(sim, near(), between(random, 18, 40), rock % 3)
  const drones = Array.from({ length: DRONES }, (_, drone) =>
    spawnDrone(sim, drone % 4 ? DroneKind.sentry : DroneKind.lancer, near()),
  )
  for (const entity of query(sim.world, [Health])) Health.now[entity] = Health.max[entity] = 1e7
  return () => {
    if (ship.hull < 40) ship.hull = ship.stats.hull
    Body.x[ship.entity] = level.start.x + 60 * Math.cos(sim.time * 3)
    Body.y[ship.entity] = 60 * Math.sin(sim.time * 3)
    app.step()
    for (let shots = query(sim.world, [sim.Shot]).length; shots < SHOTS; shots++) {
      spawnShot(sim, drones[Math.floor(random() * DRONES)], random() * TAU, 240, 11)
    }
    app.draw()
  }
}

function countSprites(node: Container): number {
  if (!node.visible) return 0
  if (node instanceof ParticleContainer) return node.particleChildren.length
  const own = Number(node instanceof Sprite || node instanceof Mesh)
  return node.children.reduce((sum, child) => sum + countSprites(child), own)
}

/** The draw calls of one frame, and the sprites and meshes of everything that it renders. */
function audit(frame: () => void): { drawCalls: number; sprites: number } {
  const { renderer } = app.canvas
  const gl = renderer.gl as unknown as Record<string, (...args: unknown[]) => void>
  const calls = ['drawElements', 'drawArrays', 'drawElementsInstanced', 'drawArraysInstanced']
  const counts = { drawCalls: 0, sprites: 0 }
  for (const name of calls) {
    const draw = gl[name]
    gl[name] = (...args) => {
      counts.drawCalls++
      draw.apply(gl, args)
    }
  }
  const watcher = {
    prerender: ({ container }: { container: Container }) => (counts.sprites += countSprites(container)),
  }
  renderer.runners.prerender.add(watcher)
  frame()
  renderer.runners.prerender.remove(watcher)
  for (const name of calls) delete gl[name]
  return counts
}

/** The plainest Pixi there is: sprites of one texture in one container, each moved and turned. */
function bareScene(renderer: WebGLRenderer, texture: Texture, count: number): () => void {
  const stage = new Container()
  const { width, height } = renderer.screen
  const sprites = Array.from({ length: count }, () =>
    stage.addChild(new Sprite({ texture, anchor: 0.5, scale: 0.1, x: random() * width, y: random() * height })),
  )
  return () => {
    for (const sprite of sprites) {
      sprite.position.set((sprite.x + 1.5) % width, (sprite.y + 0.5) % height)
      sprite.rotation += 0.01
    }
    renderer.render(stage)
  }
}

/** Milliseconds of script in a frame. The GPU catches up outside the clock, so that waiting for it is never counted. */
async function trial(frame: () => void, { gl }: WebGLRenderer): Promise<number> {
  // Without a GPU, filling pixels would take the processor from the script that is being timed.
  gl.enable((gl as WebGL2RenderingContext).RASTERIZER_DISCARD)
  const start = performance.now()
  for (let count = 0; count < FRAMES; count++) frame()
  const time = (performance.now() - start) / FRAMES
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4))
  await new Promise((resume) => setTimeout(resume))
  return time
}

const median = (values: number[]): number => values.sort((one, other) => one - other)[values.length >> 1]

export async function raceFrames() {
  const { renderer } = app.canvas
  const frame = stageFight()
  for (let round = 0; round < WARM_UP; round++) await trial(frame, renderer)
  const audits = Array.from({ length: FRAMES }, () => audit(frame))
  const sprites = Math.round(audits.reduce((sum, counts) => sum + counts.sprites, 0) / FRAMES)

  const plain = new WebGLRenderer()
  await plain.init({ width: renderer.screen.width, height: renderer.screen.height, skipExtensionImports: true })
  const { texture } = (await loadSprites()).sentry
  const [bare, bodies] = [sprites, DRONES + SHOTS + ROCKS].map((count) => bareScene(plain, texture, count))
  for (let round = 0; round < WARM_UP; round++) await trial(bare, plain)

  const times = { game: [] as number[], bare: [] as number[], bodies: [] as number[] }
  const { captures } = app.view.stats
  for (let round = 0; round < ROUNDS; round++) {
    times.game.push(await trial(frame, renderer))
    times.bare.push(await trial(bare, plain))
    times.bodies.push(await trial(bodies, plain))
  }
  if (cradl.preview.blocked.length || !cradl.preview.ready) throw new Error('The portrait was not live.')
  const cast = { drones: sim.Drone, shots: sim.Shot, asteroids: sim.Rock }
  return {
    game: median(times.game),
    bare: median(times.bare),
    bodies: median(times.bodies),
    sprites,
    drawCalls: Math.max(...audits.map(({ drawCalls }) => drawCalls)),
    captured: Math.round((100 * (app.view.stats.captures - captures)) / (ROUNDS * FRAMES)),
    cast: Object.entries(cast).map(([name, component]) => `${query(sim.world, [component]).length} ${name}`),
  }
}
