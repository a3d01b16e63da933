import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { parseArgs } from 'node:util'
import { toPosix } from '../../adapters/node/disk.js'
import { readText } from '../../adapters/node/files.js'
import { CommandError, UsageError } from '../../adapters/node/usage.js'
import { readDocument } from '../../assets/document.js'
import { select } from '../../assets/select.js'
import { readSequence } from '../../assets/sequence/read.js'
import { freeName, importTheatre } from '../../assets/theatre/convert.js'
import type { SequenceData, TrackData } from '../../sequence/data.js'

const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/
const LONGEST_NAME = 50

/** A name that is safe on any file system, those that ignore case included. */
function fileNameFor(sheet: string, taken: Set<string>): string {
  const lowered = sheet.toLowerCase()
  const words = lowered.match(/[\p{L}\p{M}\p{N}_]+/gu) ?? ['sheet']
  const stem = [...words.join('-')].slice(0, LONGEST_NAME).join('')
  const name = freeName(stem, (candidate) => taken.has(candidate) || WINDOWS_DEVICE.test(candidate))
  taken.add(name)
  return `${name}.json`
}

function digestOf(data: unknown): string {
  return createHash('sha256').update(JSON.stringify(data)).digest('hex').slice(0, 16)
}

/** Where a sequence was imported from. */
interface Origin {
  readonly theatreSheet: string
  /** The project's exported state, by its path from the sequence. */
  readonly theatreState: string
  /** The newest of the project's revisions at the time. */
  readonly theatreRevision?: string
}

/** Whether an import of the same sheet of the same project left the file as it is, so that no work can be lost. */
function mayReplace(path: string, origin: Origin, revisions: readonly string[]): boolean {
  try {
    const text = readText(path).replaceAll('\r\n', '\n')
    const { meta, ...data } = JSON.parse(text)
    const { theatreRevision } = meta
    const isSameProject = theatreRevision === undefined || revisions.includes(theatreRevision)
    return isSameProject && text === printSequence({ ...origin, theatreRevision }, data)
  } catch {
    return false
  }
}

function printTrack({ keys, ...head }: TrackData): string {
  const lines = keys.map((key) => `      ${JSON.stringify(key)}`)
  return `    ${JSON.stringify(head).slice(0, -1)},"keys":[\n${lines.join(',\n')}\n    ]}`
}

/** One key a line, which reads and diffs well. */
function printSequence(origin: Origin, data: SequenceData): string {
  return `{
  "version": ${data.version},
  "meta": ${JSON.stringify({ ...origin, digest: digestOf(data) })},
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

  const state = readText(file)
  const { sequences, notes } = importTheatre(state, file, {
    statics: options.static,
    degrees: options.degrees,
  })
  const taken = new Set<string>()
  const revisions = select(readDocument(state, file).data, 'revisionHistory.*').map(({ text }) => text)
  const outputs = Array.from(sequences, ([sheet, data]) => {
    const origin = { theatreSheet: sheet, theatreState: toPosix(relative(out, file)), theatreRevision: revisions[0] }
    return { sheet, origin, path: join(out, fileNameFor(sheet, taken)), text: printSequence(origin, data) }
  })
  // Everything that can refuse comes before the first write.
  for (const { path, text } of outputs) readSequence(path, () => text)
  const others = outputs.filter(({ path, origin }) => existsSync(path) && !mayReplace(path, origin, revisions))
  if (others.length > 0 && !options.force) {
    const paths = others.map(({ path }) => path).join(', ')
    throw new CommandError(
      `this would overwrite work that was edited, or is not from ${file}: ${paths}. Choose another --out, or pass --force`,
    )
  }
  mkdirSync(out, { recursive: true })
  for (const { path, text } of outputs) writeFileSync(path, text)
  for (const note of notes) console.error(`${file}: ${note}`)
  console.log(JSON.stringify(Object.fromEntries(outputs.map(({ sheet, path }) => [sheet, path])), null, 2))
}
