import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { readText } from '../../adapters/node/files.js'
import { CommandError, UsageError } from '../../adapters/node/usage.js'
import { readSequence } from '../../assets/sequence/read.js'
import { freeName, importTheatre } from '../../assets/theatre/convert.js'
import type { SequenceData, TrackData } from '../../sequence/data.js'

const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/
const LONGEST_NAME = 50

/** A name that is safe on any file system, those that ignore case included. */
function fileNameFor(sheet: string, taken: Set<string>): string {
  const lowered = sheet.normalize('NFC').toLowerCase()
  const words = lowered.match(/[\p{L}\p{M}\p{N}_]+/gu) ?? ['sheet']
  const stem = [...words.join('-')].slice(0, LONGEST_NAME).join('')
  const name = freeName(stem, (candidate) => taken.has(candidate) || WINDOWS_DEVICE.test(candidate))
  taken.add(name)
  return `${name}.json`
}

function digestOf(data: unknown): string {
  return createHash('sha256').update(JSON.stringify(data)).digest('hex').slice(0, 16)
}

/** Whether the file is as an import left it, so that writing over it loses nobody's work. */
function isUntouchedImport(path: string): boolean {
  try {
    const { meta, ...data } = JSON.parse(readText(path))
    return meta.digest === digestOf(data)
  } catch {
    return false
  }
}

function printTrack({ keys, ...head }: TrackData): string {
  const lines = keys.map((key) => `      ${JSON.stringify(key)}`)
  return `    ${JSON.stringify(head).slice(0, -1)},"keys":[\n${lines.join(',\n')}\n    ]}`
}

/** One key a line, which reads and diffs well. */
function printSequence(sheet: string, data: SequenceData): string {
  return `{
  "version": ${data.version},
  "meta": ${JSON.stringify({ theatreSheet: sheet, digest: digestOf(data) })},
  "duration": ${data.duration},
  "tracks": [
${data.tracks?.map(printTrack).join(',\n')}
  ]
}
`
}

export async function run(args: string[]): Promise<void> {
  const { values: options, positionals } = parseArgs({
    args,
    options: {
      out: { type: 'string' },
      static: { type: 'boolean' },
      degrees: { type: 'boolean' },
      force: { type: 'boolean' },
    },
    allowPositionals: true,
  })
  const [format, file] = positionals
  const { out } = options
  if (format !== 'theatre') throw new UsageError('name the format first. The only one is "theatre"')
  if (positionals.length !== 2) throw new UsageError('name one exported project state')
  if (!out) throw new UsageError('say which folder to write to, with --out')

  const { sequences, notes } = importTheatre(readText(file), file, {
    statics: options.static,
    degrees: options.degrees,
  })
  const taken = new Set<string>()
  const outputs = Array.from(sequences, ([sheet, data]) => ({
    sheet,
    path: join(out, fileNameFor(sheet, taken)),
    text: printSequence(sheet, data),
  }))
  // Everything that can refuse comes before the first write.
  for (const { path, text } of outputs) readSequence(path, () => text)
  const edited = outputs.map(({ path }) => path).filter((path) => existsSync(path) && !isUntouchedImport(path))
  if (edited.length > 0 && !options.force) {
    throw new CommandError(
      `this would overwrite work that no import wrote: ${edited.join(', ')}. Pass --force to allow it`,
    )
  }
  mkdirSync(out, { recursive: true })
  for (const { path, text } of outputs) writeFileSync(path, text)
  for (const note of notes) console.error(`${file}: ${note}`)
  console.log(JSON.stringify(Object.fromEntries(outputs.map(({ sheet, path }) => [sheet, path])), null, 2))
}
