import { createCradl } from 'cradl'
import { createScriptedLoader } from 'cradl/testing'
import { validateFiles } from '../../src/assets/validate/index.js'
import { check } from '../check.js'
import { race, type Trial, timed } from './measure.js'

const RIG = { version: 1, kind: 'prop', parts: [{ name: 'body', box: [1, 1] }], clips: { idle: { duration: 1 } } }
const KEYS = [0, 1].map((time) => ({ time, value: time }))

/** So many of each: props with a clip, kept tracks, tracks that nothing plays, and paths from a mark. */
function filesOf(count: number): Record<string, object> {
  const each = (entryAt: (index: number) => object): object[] => Array.from({ length: count }, (_, at) => entryAt(at))
  const scene = {
    version: 1,
    duration: 1,
    props: each((at) => ({ binding: `Crate${at}`, rig: 'crate.json' })),
    clips: each((at) => ({ time: 0, binding: `Crate${at}`, clip: 'idle' })),
    tracks: [
      ...each((at) => ({ binding: `Guard${at}`, property: 'alpha', keep: true, keys: KEYS })),
      ...each((at) => ({ binding: `Absent${at}`, property: 'x', keys: KEYS })),
    ],
    paths: each((at) => ({ binding: `Guard${at}`, points: [`Guard${at}`, [1, 1]], keys: KEYS })),
  }
  return { 'scene.json': scene, 'crate.json': RIG }
}

function playing(count: number): Trial {
  const content = {
    version: 1,
    levels: {},
    cutscenes: { scene: { sequence: 'scene.json', exit: { blend: 1 } } },
  } as const
  const loader = createScriptedLoader({ files: filesOf(count) })
  const cradl = createCradl({ content, loader, poseOf: () => ({ x: 0, y: 0 }) })
  for (let index = 0; index < count; index++) cradl.bind({}, `Guard${index}`)
  return () =>
    timed(1, () => {
      const playback = cradl.play('scene')
      while (cradl.playback) cradl.tick(0.25)
      if (playback.outcome !== 'completed') throw new Error(`The scene was ${playback.outcome}.`)
    })
}

function validating(count: number): Trial {
  const texts = new Map(Object.entries(filesOf(count)).map(([name, data]) => [name, JSON.stringify(data)]))
  const source = {
    readText: (path: string): string => texts.get(path) ?? '',
    readStart: (): Uint8Array => new TextEncoder().encode('{"version"'),
    list: (folder: string): string[] | undefined => (folder === '.' ? [...texts.keys()] : undefined),
  }
  return () =>
    timed(1, () => {
      const [fault] = validateFiles(['scene.json'], source).faults
      if (fault) throw new Error(fault.cause)
    })
}

/** Caches and the collector make ten times the work cost more than ten times as much. A search for each costs 100. */
export function compareBindings(): void {
  console.log('\nTen times the bindings in one sequence')
  for (const [name, trialOf] of Object.entries({ playing, validating })) {
    const { few, many } = race({ few: trialOf(1000), many: trialOf(10_000) }, 5)
    check(`${name} 30,000 (3,000 take ${(few / 1e6).toFixed(0)} ms)`, many / few, '<=', 25)
  }
}
