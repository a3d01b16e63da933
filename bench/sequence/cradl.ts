import { addEntity, createWorld } from 'bitecs'
import { installCradl, type Load, type Sequence } from '../../src/index.js'
import { type Contender, FRAME, HZ, PROPERTIES, targetName } from './workload.js'

const STANDING = { x: 12.5, y: -3.5 }

function loaded<Value>(value?: Value): Load<Value> {
  return { status: 'done', value, error: undefined, release: () => {} }
}

/** Plays the sequence as a cutscene in a real install, with an entity for each binding. A frame is a whole tick. */
export function cradlContender(sequence: Sequence): Contender & { readAll(): void } {
  const world = createWorld()
  const cradl = installCradl(world, {
    content: { version: 1, levels: { stage: {} }, cutscenes: { scene: { sequence: 'scene.json' } } },
    loader: { sequence: () => loaded(sequence), rig: () => loaded(), sound: () => loaded() },
    poseOf: () => STANDING,
    settings: { minLoadingSeconds: 0 },
  })
  const pawn = addEntity(world)
  cradl.arrive('stage', { via: 'direct' })
  cradl.possess(pawn)
  cradl.markVisualsApplied(pawn)
  const byName = new Map(sequence.bindings.map((name) => [name, addEntity(world)]))
  for (const [name, entity] of byName) cradl.bind(entity, name)
  cradl.playCutscene('scene')
  for (let tick = 0; tick < HZ; tick++) cradl.tick(FRAME)
  if (cradl.playback?.phase !== 'playing') throw new Error('The cutscene did not start.')

  const entities = [...byName.values()]
  const sum = new Float64Array(1)
  return {
    step: () => cradl.tick(FRAME),
    seek(time) {
      cradl.seek(time)
      cradl.tick(FRAME)
    },
    read(channel) {
      const override = cradl.overrideOf(byName.get(targetName(channel)) as number)
      return Number(override?.get(PROPERTIES[channel % PROPERTIES.length]))
    },
    readAll() {
      for (const entity of entities) {
        const override = cradl.overrideOf(entity)
        for (const property of PROPERTIES) sum[0] += override?.get(property) as number
      }
    },
  }
}
