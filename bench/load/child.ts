// Loads one file in a fresh process, and prints what that cost.
import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { createLoader } from 'cradl/content'

export interface Cost {
  readonly ms: number
  readonly error?: string
}

const [file] = process.argv.slice(2)
const name = basename(file)
const subtitled = JSON.stringify({ version: 1, duration: 20_000, subtitles: name })
const loader = createLoader({ readText: (path) => (path === name ? readFileSync(file, 'utf8') : subtitled) })
const [started, usage] = [performance.now(), process.cpuUsage()]
const load =
  name === 'rig.json' ? loader.rig(name, 'prop') : loader.sequence(name.endsWith('.srt') ? 'main.json' : name)
while (load.status === 'pending') await new Promise(setImmediate)
const { user, system } = process.cpuUsage(usage)
// The clock runs ahead on a busy machine, and the processor's time does when the collector has a core of its own.
const ms = Math.min(performance.now() - started, (user + system) / 1000)
console.log(JSON.stringify({ ms, error: load.error } satisfies Cost))
