import { sep } from 'node:path'
import { parseArgs } from 'node:util'
import { readText } from '../../adapters/node/files.js'
import { UsageError } from '../../adapters/node/usage.js'
import { readSequence } from '../../assets/sequence/read.js'
import { nowhere, type Pose } from '../../sequence/pose.js'
import { valuesOf } from '../../sequence/snapshot.js'

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i

function parseTimes(list: string): number[] {
  return list.split(',').map((item) => {
    if (DECIMAL.test(item.trim()) && Number.isFinite(Number(item))) return Number(item)
    throw new UsageError(`--at takes seconds separated by commas, such as 0,0.5,2. "${item}" is not a number`)
  })
}

/** parseArgs would take the `-1` of `--at -1,0` for an option. */
function joinNegativeTimes(args: readonly string[]): string[] {
  const at = args.findIndex((arg, index) => arg === '--at' && /^-[\d.]/.test(args[index + 1] ?? ''))
  return at < 0 ? [...args] : [...args.slice(0, at), `--at=${args[at + 1]}`, ...args.slice(at + 2)]
}

function stageOf({ camera, subtitle, bindings }: Pose): object {
  const clips = bindings.filter(({ clip }) => clip !== null)
  return {
    camera,
    subtitle,
    clips: Object.fromEntries(clips.map(({ binding, clip, clipTime }) => [binding, { clip, time: clipTime }])),
  }
}

export async function run(args: string[]): Promise<void> {
  const { values: options, positionals } = parseArgs({
    args: joinNegativeTimes(args),
    options: { at: { type: 'string', multiple: true }, stage: { type: 'boolean' } },
    allowPositionals: true,
  })
  if (positionals.length !== 1) throw new UsageError('name one sequence file')
  if (!options.at) throw new UsageError('say which times to sample, such as --at 0,0.5,2')
  const times = options.at.flatMap(parseTimes)
  const sequence = readSequence(positionals[0].replaceAll(sep, '/'), (path) => readText(path))
  const pose = sequence.createPose()
  const lines = times.map((time) => {
    pose.sample(time, nowhere)
    return `  ${JSON.stringify({ time, values: valuesOf(sequence, pose), ...(options.stage && stageOf(pose)) })}`
  })
  console.log(`[\n${lines.join(',\n')}\n]`)
}
