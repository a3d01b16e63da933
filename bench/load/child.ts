// Reads one file in a fresh process, as `JSON.parse` or as the loader does, and prints what that cost.
import { readFileSync } from 'node:fs'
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
  const load = createLoader({ readText: () => readFileSync(file, 'utf8') }).sequence('sequence.json')
  while (load.status === 'pending') await new Promise(setImmediate)
  error = load.error
}
const ms = performance.now() - start
const peak = process.resourceUsage().maxRSS
console.log(JSON.stringify({ ms, peak: peak / 1024, growth: (peak - before) / 1024, error } satisfies Cost))
