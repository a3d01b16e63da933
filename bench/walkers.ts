import { addEntity, createWorld } from 'bitecs'
import { gsap } from 'gsap'
import { createCradl, scripts } from '../src/index.js'
import { check } from './check.js'
import { race, type Trial, timed } from './sequence/measure.js'
import { FRAME } from './sequence/workload.js'

// 1,000 actors each walk a straight line. A frame ends when their x and y stand in the game's own storage.
const ACTORS = 1000
const FRAMES = 300
const ROUNDS = 12
const SPEED = 10
const SECONDS = 1000

const indexes = Array.from({ length: ACTORS }, (_, index) => index)
const goalOf = (index: number) => ({ x: Math.cos(index) * SPEED * SECONDS, y: Math.sin(index) * SPEED * SECONDS })

interface Crowd {
  readonly step: () => void
  readonly xOf: (index: number) => number
}

function directed(form: 'one scene' | 'a scene each'): Crowd {
  const world = createWorld()
  const entities = indexes.map(() => addEntity(world))
  const [x, y] = [0, 0].map(() => new Float64Array(Math.max(...entities) + 1))
  const cradl = createCradl<number>({ poseOf: () => ({ x: 0, y: 0 }), settings: { walkSpeed: SPEED } }).use(scripts)
  for (const index of indexes) cradl.bind(entities[index], `Actor${index}`)
  for (const group of form === 'one scene' ? [indexes] : indexes.map((index) => [index])) {
    cradl.define(
      `walk${group[0]}`,
      (scene) => scene.all(...group.map((index) => scene.walk(`Actor${index}`, goalOf(index)))),
      { holds: [] },
    )
    cradl.play(`walk${group[0]}`)
  }
  cradl.tick(FRAME)
  return {
    step() {
      cradl.tick(FRAME)
      cradl.copyOverrides('x', x)
      cradl.copyOverrides('y', y)
    },
    xOf: (index) => x[entities[index]],
  }
}

function tweened(): Crowd {
  const targets = indexes.map(() => ({ x: 0, y: 0 }))
  const timeline = gsap.timeline({ paused: true })
  for (const index of indexes) timeline.to(targets[index], { ...goalOf(index), duration: SECONDS, ease: 'none' }, 0)
  gsap.ticker.sleep()
  let now = 0
  return {
    step() {
      now += FRAME
      timeline.totalTime(now, true)
    },
    xOf: (index) => targets[index].x,
  }
}

function framesOf({ step }: Crowd): Trial {
  return () =>
    timed(FRAMES, () => {
      for (let frame = 0; frame < FRAMES; frame++) step()
    })
}

const crowds = { together: directed('one scene'), apart: directed('a scene each'), gsap: tweened() }
const time = race(
  { together: framesOf(crowds.together), apart: framesOf(crowds.apart), gsap: framesOf(crowds.gsap) },
  ROUNDS,
)
for (const { xOf } of [crowds.together, crowds.apart]) {
  if (indexes.some((index) => !(Math.abs(xOf(index) - crowds.gsap.xOf(index)) < 1e-3)))
    throw new Error('The contenders did not walk to the same places.')
}

const micros = (nanos: number): string => `${(nanos / 1e3).toFixed(0)} µs`
console.log(`A frame of 1,000 actors walking, against GSAP's ${micros(time.gsap)}`)
check(`in one scene (${micros(time.together)})`, time.together / time.gsap, '<', { target: 1, limit: 6 })
console.log(`        as a scene each (${micros(time.apart)}): ${(time.apart / time.gsap).toFixed(1)}×`)
