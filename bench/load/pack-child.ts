// Loads a pack and all its sequences, rigs and stories in a fresh process, as a game's first visit does.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Load } from 'cradl'

const [form, folder] = process.argv.slice(2)
const { sequences, rigs, stories } = JSON.parse(readFileSync(join(folder, 'loads.json'), 'utf8'))
const readText = (path: string): string => readFileSync(join(folder, path), 'utf8')
// Node sets up its fetch classes on first use, which a browser does not.
new Request('http://127.0.0.1/').signal

const { loadPack } = form === 'built' ? await import('cradl/built') : await import('cradl/content')
const engine = form === 'built' ? (await import('cradl/ink')).ink : (await import('cradl/ink/source')).inkSource

// Neither side is timed while it loads code.
await import('../../src/assets/rig/plan.js')

async function timeLoading(): Promise<number> {
  const start = performance.now()
  const { loader } = await loadPack('http://127.0.0.1/content.json', { readText })
  const loads: Load<unknown>[] = [
    ...sequences.map((path: string) => loader.sequence(path)),
    ...rigs.map(([path, role]: [string, 'prop']) => loader.rig(path, role)),
    ...stories.map((path: string) => loader.story(path, engine)),
  ]
  while (loads.some(({ status }) => status === 'pending')) await new Promise(setImmediate)
  const failed = loads.find(({ error }) => error)
  if (failed) throw new Error(failed.error)
  return performance.now() - start
}

const first = await timeLoading()
let warm = first
for (let run = 0; run < 10; run++) warm = Math.min(warm, await timeLoading())
console.log(JSON.stringify({ first, warm }))
