import { readFileSync } from 'node:fs'
import { cpus } from 'node:os'
import { addComponent, addEntity, createWorld, query } from 'bitecs'
import { type Cradl, installCradl } from 'cradl'
import { createLoader, parsePack } from 'cradl/content'
import type { FileRig } from '../src/rig/file-rig.js'
import { check } from './check.js'
import { race, type Trial, timed } from './sequence/measure.js'
import { FRAME } from './sequence/workload.js'

const SOURCES = 32
const SUPPRESSIONS = 4
const TICKS = 10_000
const ROUNDS = 25

const readText = (path: string): string => readFileSync(new URL(`../public/content/${path}`, import.meta.url), 'utf8')
const pack = parsePack(readText('content.json'))

/** Gameplay with the game's own pilot and cockpit live, a key held, and every other source positional. */
async function gameplay(scale: number, hostEntities: number): Promise<Cradl> {
  const world = createWorld()
  const Position = {}
  // The host's come first, so that CRADL's entities have the high ids.
  for (let count = 0; count < hostEntities; count++) addComponent(world, addEntity(world), Position)
  const pose = { x: 0.5, y: 0.5 }
  const content = { ...pack, levels: { field: {} } }
  const cradl = installCradl(world, { content, loader: createLoader({ readText }), poseOf: () => pose })
  cradl.setLoadout('wren')
  cradl.setPilot('juno')
  cradl.possess(addEntity(world))
  cradl.arrive('field', { via: 'direct' })
  for (let index = 0; index < SOURCES * scale; index++) {
    const at = index % 2 ? { x: index * 3.5, y: 20.5, radius: 900 } : undefined
    cradl.addAmbience({ id: `source ${index}`, category: `Ambience.Bed.Zone${index}`, sound: 'bed.mp3', at })
  }
  for (let index = 0; index < SUPPRESSIONS * scale; index++) cradl.suppressAmbience(`Ambience.Bed.Zone${index}`, 'Zone')
  cradl.setControl('key:KeyD', 1)
  while (cradl.screen.loading || !cradl.preview.ready) {
    cradl.tick(FRAME)
    cradl.acknowledgeCapture(cradl.preview.revision)
    await new Promise(setImmediate)
  }
  if (!cradl.previewScene.pilot.rig || !cradl.previewScene.cockpit.rig) throw new Error('The portrait did not load.')
  return cradl
}

function repeated(times: number, step: () => void): Trial {
  return () =>
    timed(times, () => {
      for (let count = 0; count < times; count++) step()
    })
}

const ticking = (cradl: Cradl) => (): void => cradl.tick(FRAME)

/** A rig works out its pose when a renderer reads it. This adds that work to the tick. */
const posing = (cradl: Cradl) => (): void => {
  cradl.tick(FRAME)
  ;(cradl.previewScene.pilot.rig as FileRig).pose()
  ;(cradl.previewScene.cockpit.rig as FileRig).pose()
}

/** The worst case for counting: a suppression comes or goes on every tick. */
const recounting = (cradl: Cradl) => (): void => {
  cradl.suppressAmbience('Ambience.Music', 'Dialogue')
  cradl.tick(FRAME)
  cradl.releaseAmbience('Dialogue')
  cradl.tick(FRAME)
}

function bareQueries(): () => void {
  const world = createWorld()
  const components = Array.from({ length: 15 }, () => [{}])
  for (const [component] of components) addComponent(world, addEntity(world), component)
  return () => {
    for (const terms of components) query(world, terms)
  }
}

const [plain, crowded, tenfold] = [await gameplay(1, 0), await gameplay(1, 100_000), await gameplay(10, 0)]
const best = race(
  {
    queries: repeated(TICKS / 5, bareQueries()),
    tick: repeated(TICKS, ticking(plain)),
    posed: repeated(TICKS / 5, posing(plain)),
    crowded: repeated(TICKS, ticking(crowded)),
    tenfold: repeated(TICKS / 5, ticking(tenfold)),
    recount: repeated(TICKS / 20, recounting(plain)),
    tenfoldRecount: repeated(TICKS / 200, recounting(tenfold)),
  },
  ROUNDS,
)
const micros = (nanoseconds: number): string => `${(nanoseconds / 1000).toFixed(2)} µs`

console.log(`A gameplay tick with ${SOURCES} sources and a live pilot. Node ${process.version}, ${cpus()[0]?.model}`)
console.log(`  15 bare query() calls take ${micros(best.queries)}`)
check(`of the queries' time (${micros(best.tick)})`, best.tick / best.queries, '<', 10)
check(`with 100,000 host entities (${micros(best.crowded)})`, best.crowded / best.tick, '<=', 1.2)
check(`ten times the sources and suppressions (${micros(best.tenfold)})`, best.tenfold / best.tick, '<=', 15)
check('the same, recounting on every tick', best.tenfoldRecount / best.recount, '<=', 15)
console.log(
  `  The tick and the renderer's posing of both rigs take ${micros(best.posed)}, ${(best.posed / best.queries).toFixed(2)}× the queries`,
)
