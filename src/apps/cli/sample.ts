import { sep } from 'node:path'
import { parseArgs } from 'node:util'
import { readText } from '../../adapters/node/files.js'
import { UsageError } from '../../adapters/node/usage.js'
import { ContentError } from '../../assets/fault.js'
import { readSheetRig } from '../../assets/rig/read-source.js'
import { readSequence } from '../../assets/sequence/read.js'
import { parseMarkup } from '../../common/markup.js'
import type { FileRig } from '../../rig/file-rig.js'
import { nowhere, type Pose } from '../../sequence/pose.js'
import { valuesOf } from '../../sequence/snapshot.js'
import type { Sequence } from '../../sequence/types.js'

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

/** The props that are sprite sheets. Sampling needs no prop's file, so one that cannot be read only loses its frames. */
function sheetsOf({ props }: Sequence): Map<string, FileRig> {
  const sheets = new Map<string, FileRig>()
  for (const { binding, rig } of props.filter(({ rig }) => /\.json$/i.test(rig))) {
    try {
      const sheet = readSheetRig(rig, (path) => readText(path))
      if (sheet) sheets.set(binding, sheet)
    } catch (error) {
      if (!(error instanceof ContentError)) throw error
      console.error(error.message)
    }
  }
  return sheets
}

function stageOf({ camera, subtitle, bindings, time }: Pose, sheets: ReadonlyMap<string, FileRig>): object {
  const clips = bindings.filter(({ clip }) => clip !== null)
  const frames = bindings.flatMap(({ binding, clip, clipTime }) => {
    const sheet = sheets.get(binding)
    sheet?.scrub(time, clip, clipTime)
    return sheet ? [[binding, sheet.frame?.name]] : []
  })
  return {
    camera,
    subtitle: subtitle && { ...subtitle, text: parseMarkup(subtitle.text).text },
    clips: Object.fromEntries(clips.map(({ binding, clip, clipTime }) => [binding, { clip, time: clipTime }])),
    ...(frames.length > 0 && { frames: Object.fromEntries(frames) }),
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
  const sheets = options.stage ? sheetsOf(sequence) : null
  const lines = times.map((time) => {
    pose.sample(time, nowhere)
    return `  ${JSON.stringify({ time, values: valuesOf(sequence, pose), ...(sheets && stageOf(pose, sheets)) })}`
  })
  console.log(`[\n${lines.join(',\n')}\n]`)
}
