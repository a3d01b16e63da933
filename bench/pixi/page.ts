import { createCradl } from 'cradl'
import { createLoader } from 'cradl/content'
import { createPixiStage } from 'cradl/pixi'
import { gsap } from 'gsap'
import { autoDetectRenderer, Container, type Renderer, Sprite, Texture } from 'pixi.js'
import { createWorkload, DURATION, FRAME, PROPERTIES, sequenceOf, type Workload } from '../sequence/workload.js'

const KEYS = 16
const FRAMES_A_ROUND = 100

interface Contender {
  readonly renderer: Renderer
  readonly stage: Container
  /** Goes back to the start. */
  rewind(): void
  /** All of a frame's script but its render. */
  step(): void
}

/** Every sprite is one pixel, so that the time is the script's and not the rasteriser's. */
async function createScene(count: number): Promise<Pick<Contender, 'renderer' | 'stage'>> {
  const renderer = await autoDetectRenderer({ width: 64, height: 64, preference: 'webgl' })
  return {
    renderer,
    stage: new Container({ children: Array.from({ length: count }, () => new Sprite(Texture.WHITE)) }),
  }
}

function workloadOf(count: number): Workload {
  return createWorkload(count, KEYS, 'linear').map((keys, channel) =>
    PROPERTIES[channel % 4] === 'alpha' ? keys.map(({ time, value }) => ({ time, value: 0.5 + value / 250 })) : keys,
  )
}

/** `cast` gives each sprite its binding, and starts the playbacks. */
async function withCradl(
  count: number,
  sequence: object,
  cast: (cradl: ReturnType<typeof createCradl<Container>>, sprites: Container[]) => void,
): Promise<Contender> {
  const scene = await createScene(count)
  const content = { version: 1, levels: {}, cutscenes: { scene: { sequence: 'scene.json', holds: [] } } }
  const loader = createLoader({ readText: (path) => JSON.stringify(path === 'scene.json' ? sequence : DOT) })
  const cradl = createCradl<Container>({ content, loader, settings: { loadTimeoutSeconds: 1e6 } })
  cradl.on('problem', ({ message }) => reportError(new Error(message)))
  const view = createPixiStage(cradl, scene.renderer)
  const sprites = [...scene.stage.children]
  for (const sprite of sprites) view.attach(sprite, sprite)
  scene.stage.addChild(view.actors)
  cast(cradl, sprites)
  do {
    await new Promise((resolve) => setTimeout(resolve))
    cradl.tick(0)
  } while (cradl.playbacks.some(({ phase }) => phase !== 'playing'))
  return {
    ...scene,
    rewind() {
      for (const playback of cradl.playbacks) playback.seek(0)
      // The tick after a seek shows that very time.
      cradl.tick(0)
    },
    step() {
      cradl.tick(FRAME)
      view.draw()
    },
  }
}

const DOT = { version: 1, kind: 'prop', parts: [{ name: 'dot', box: [1, 1] }] }

function oneSequence(workload: Workload): Promise<Contender> {
  return withCradl(workload.length / 4, sequenceOf(workload), (cradl, sprites) => {
    for (const [index, sprite] of sprites.entries()) cradl.bind(sprite, `target${index}`)
    cradl.play('scene')
  })
}

/** Each playback drives one of the host's sprites, and spawns a prop. */
function manyPlaybacks(count: number): Promise<Contender> {
  const sequence = { ...sequenceOf(workloadOf(2)), props: [{ binding: 'target1', rig: 'dot.json' }] }
  return withCradl(count, sequence, (cradl, sprites) => {
    for (const target0 of sprites) cradl.play('scene', { bindings: { target0 } })
  })
}

/** No plugin, and one tween moves all four properties of a sprite. Each sprite has a timeline, or all share one. */
async function withGsap(workload: Workload, shared: boolean): Promise<Contender> {
  const scene = await createScene(workload.length / 4)
  const sprites = scene.stage.children
  const timelines = Array.from({ length: shared ? 1 : sprites.length }, () =>
    gsap.timeline({ paused: true, defaults: { ease: 'none', lazy: false } }),
  )
  const stretches = sprites.flatMap((sprite, index) => {
    const [x, y, degrees, alpha] = workload.slice(index * 4, index * 4 + 4)
    const at = (key: number): object => ({
      x: x[key].value,
      y: y[key].value,
      rotation: (degrees[key].value * Math.PI) / 180,
      alpha: alpha[key].value,
    })
    Object.assign(sprite, at(0))
    return x
      .slice(1)
      .map(({ time }, key) => ({ index, start: x[key].time, vars: { ...at(key + 1), duration: time - x[key].time } }))
  })
  // GSAP keeps its tweens in a sorted list, and reads a tween's start value when it first renders.
  for (const { index, vars, start } of stretches.sort((a, b) => a.start - b.start)) {
    timelines[shared ? 0 : index].to(sprites[index], vars, start)
  }
  let now = 0
  const seek = (time: number): void => {
    now = time
    for (const timeline of timelines) timeline.time(time)
  }
  seek(DURATION)
  gsap.ticker.sleep()
  return { ...scene, rewind: () => seek(0), step: () => seek(now + FRAME) }
}

/** Milliseconds a frame, render included. Contenders take turns, and each one's best round counts. */
async function race(contenders: Contender[], rounds: number): Promise<number[]> {
  const best = contenders.map(() => Infinity)
  for (let round = 0; round < rounds; round++) {
    for (const [index, { renderer, stage, rewind, step }] of contenders.entries()) {
      rewind()
      // The last round's drawing must not hold this one up.
      for (const other of contenders) if ('gl' in other.renderer) other.renderer.gl.finish()
      await new Promise((resolve) => setTimeout(resolve, 30))
      const start = performance.now()
      for (let frame = 0; frame < FRAMES_A_ROUND; frame++) {
        step()
        renderer.render(stage)
      }
      best[index] = Math.min(best[index], (performance.now() - start) / FRAMES_A_ROUND)
    }
  }
  return best
}

const exposed = {
  async raceSprites(count: number, rounds: number) {
    const workload = workloadOf(count)
    const contenders = [await oneSequence(workload), await withGsap(workload, true), await withGsap(workload, false)]
    const [cradl, ...rivals] = await race(contenders, rounds)
    // What was last drawn, which shows that both did the same work.
    const [ours, ...others] = contenders.map(({ stage }) =>
      stage.children
        .slice(0, count)
        .flatMap(({ groupTransform: { tx, ty, b }, groupAlpha }) => [tx, ty, b, groupAlpha]),
    )
    const gaps = others.flatMap((theirs) => ours.map((value, index) => Math.abs(value - theirs[index])))
    return { cradl, gsap: Math.min(...rivals), gap: Math.max(...gaps) }
  },
  racePlaybacks: async (counts: number[], rounds: number) => race(await Promise.all(counts.map(manyPlaybacks)), rounds),
}
Object.assign(window, { pixiBench: exposed })

declare global {
  const pixiBench: typeof exposed
}
