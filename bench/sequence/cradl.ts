import { addEntity, createWorld } from 'bitecs'
import { type Cradl, installCradl, type Load, type Sequence } from '../../src/index.js'
import { compileSequence, loneSource } from '../../src/sequence/compile.js'
import type { SequenceData } from '../../src/sequence/data.js'
import { type Contender, FRAME, HZ, PROPERTIES, targetName } from './workload.js'

export const STANDING = { x: 12.5, y: -3.5 }

function loaded<Value>(value?: Value): Load<Value> {
  return { status: 'done', value, error: undefined, release: () => {} }
}

export function compile(data: SequenceData): Sequence {
  return compileSequence(loneSource(data))
}

/** A real install, in a level, with an entity for each binding and a cutscene for each sequence. */
export function install(
  sequences: readonly Sequence[],
  holds?: string[],
): { cradl: Cradl; ids: string[]; byName: Map<string, number> } {
  const world = createWorld()
  const ids = sequences.map((_, index) => String(index))
  const cutscenes = Object.fromEntries(ids.map((id) => [id, { sequence: id, holds }]))
  const cradl = installCradl(world, {
    content: { version: 1, levels: { stage: {} }, cutscenes },
    loader: { sequence: (path) => loaded(sequences[Number(path)]), rig: () => loaded(), sound: () => loaded() },
    poseOf: () => STANDING,
    settings: { minLoadingSeconds: 0 },
  })
  const pawn = addEntity(world)
  cradl.arrive('stage', { via: 'direct' })
  cradl.possess(pawn)
  cradl.markVisualsApplied(pawn)
  const byName = new Map(sequences.flatMap(({ bindings }) => bindings.map((name) => [name, addEntity(world)])))
  for (const [name, entity] of byName) cradl.bind(entity, name)
  for (let tick = 0; tick < HZ; tick++) cradl.tick(FRAME)
  return { cradl, ids, byName }
}

/**
 * Plays one sequence in the foreground, or several in the background. A frame is a whole tick, and then the reading
 * of every value into the host's own arrays.
 */
export function cradlContender(sequences: readonly Sequence[], reading: 'in bulk' | 'by name' = 'in bulk'): Contender {
  const { cradl, ids, byName } = install(sequences, sequences.length > 1 ? [] : undefined)
  const playbacks = ids.map((id) => cradl.play(id))
  for (let tick = 0; tick < HZ; tick++) cradl.tick(FRAME)
  if (playbacks.some(({ phase }) => phase !== 'playing')) throw new Error('A cutscene did not start.')

  const entities = [...byName.values()]
  const columns = PROPERTIES.map(() => new Float64Array(Math.max(...entities) + 1))
  const [x, y, rotation, alpha] = columns
  const inBulk = (): void => {
    cradl.tick(FRAME)
    cradl.copyOverrides('x', x)
    cradl.copyOverrides('y', y)
    cradl.copyOverrides('rotation', rotation)
    cradl.copyOverrides('alpha', alpha)
  }
  const byItsName = (): void => {
    cradl.tick(FRAME)
    for (const entity of entities) {
      const values = cradl.overrideOf(entity)
      if (!values) continue
      x[entity] = values.get('x') as number
      y[entity] = values.get('y') as number
      rotation[entity] = values.get('rotation') as number
      alpha[entity] = values.get('alpha') as number
    }
  }
  const step = reading === 'in bulk' ? inBulk : byItsName
  return {
    step,
    seek(time) {
      for (const playback of playbacks) playback.seek(time)
      step()
    },
    read: (channel) => columns[channel % PROPERTIES.length][byName.get(targetName(channel)) as number],
  }
}

/** Gives a function that starts every sequence, delivers its first frame, and ends it. They are loaded already. */
export function cradlStarter(sequences: readonly Sequence[]): () => void {
  const { cradl, ids, byName } = install(sequences, [])
  for (const id of ids) cradl.preload(id)
  cradl.tick(FRAME)
  const columns = PROPERTIES.map(() => new Float64Array(Math.max(...byName.values()) + 1))
  return () => {
    const playbacks = ids.map((id) => cradl.play(id))
    cradl.tick(FRAME)
    if (cradl.overrides.length !== byName.size) throw new Error('A cutscene did not start.')
    for (const [index, property] of PROPERTIES.entries()) cradl.copyOverrides(property, columns[index])
    for (const playback of playbacks) playback.stop()
    cradl.tick(FRAME)
    if (cradl.playbacks.length > 0) throw new Error('A cutscene did not end.')
  }
}
