// Reads one file in a fresh process, as `JSON.parse` or as the loader does, and prints what that cost.
import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { createLoader } from 'cradl/content'

export interface Cost {
  readonly ms: number
  /** The peak of the whole process, and how far that is above what it held before, in MB. */
  readonly peak: number
  readonly growth: number
  readonly error?: string
}

const [reader, file] = process.argv.slice(2)
const before = process.resourceUsage().maxRSS
const start = performance.now()
let error: string | undefined
if (reader === 'JSON.parse') JSON.parse(readFileSync(file, 'utf8'))
else {
  const name = basename(file)
  const subtitled = JSON.stringify({ version: 1, duration: 20_000, subtitles: name })
  const loader = createLoader({ readText: (path) => (path === name ? readFileSync(file, 'utf8') : subtitled) })
  const load =
    name === 'rig.json' ? loader.rig(name, 'prop') : loader.sequence(name.endsWith('.srt') ? 'main.json' : name)
  while (load.status === 'pending') await new Promise(setImmediate)
  error = load.error
}
const ms = performance.now() - start
const peak = process.resourceUsage().maxRSS
console.log(JSON.stringify({ ms, peak: peak / 1024, growth: (peak - before) / 1024, error } satisfies Cost))
