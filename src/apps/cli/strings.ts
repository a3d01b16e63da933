import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import { parseArgs } from 'node:util'
import { writeFileSync } from 'atomically'
import { packFile } from '../../adapters/node/pages.js'
import { formatOf } from '../../adapters/node/strings/formats.js'
import { openLanguage } from '../../adapters/node/strings/language-store.js'
import { type OpenPack, openPack } from '../../adapters/node/strings/open-pack.js'
import { tagStories } from '../../adapters/node/strings/tag.js'
import { importTranslations, rowsFor, whyKept, writePseudo } from '../../adapters/node/strings/translate.js'
import { importVoices, isVoiceSheet, voiceRows, writeVoices } from '../../adapters/node/strings/voices.js'
import { CommandError, UsageError } from '../../adapters/node/usage.js'
import { formatWarning } from '../../adapters/node/validate.js'
import { type Fault, formatFault } from '../../assets/fault.js'
import { didYouMean } from '../../assets/nearest.js'
import { untaggable, untagged } from '../../assets/strings/gather.js'
import { count } from '../../common/count.js'

const PSEUDO = 'pseudo'

const OPTIONS = {
  language: { type: 'string' },
  from: { type: 'string' },
  out: { type: 'string' },
  voices: { type: 'boolean' },
  force: { type: 'boolean' },
} as const

type Options = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>['values']

interface Action {
  /** What follows the action's name. */
  readonly files: readonly string[]
  readonly options: readonly string[]
  run(files: readonly string[], options: Options): number | undefined
}

const ACTIONS = new Map<string, Action>([
  ['tag', { files: ['PACK'], options: [], run: tag }],
  ['export', { files: ['PACK'], options: ['language', 'out', 'from', 'voices', 'force'], run: exportFile }],
  ['import', { files: ['PACK', 'FILE'], options: ['language', 'voices'], run: importFile }],
  ['pseudo', { files: ['PACK'], options: [], run: pseudo }],
])

export function run(args: string[]): number | undefined {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: OPTIONS })
  const [name = '', ...files] = positionals
  const action = ACTIONS.get(name)
  if (!action) throw new UsageError(`name one of ${[...ACTIONS.keys()].join(', ')}${didYouMean(name, ACTIONS.keys())}`)
  if (files.length !== action.files.length || files.includes(''))
    throw new UsageError(`${name} takes ${action.files.join(' ')}`)
  const foreign = Object.keys(values).find((option) => !action.options.includes(option))
  if (foreign) throw new UsageError(`${name} has no option --${foreign}`)
  if (action.options.includes('language') && !values.language && !values.voices)
    throw new UsageError('name the language, as in --language es')
  return action.run(files, values)
}

function open(path: string): OpenPack {
  const pack = openPack(packFile(path))
  warn(
    pack.unread.map((file) => ({ file, place: '', cause: 'this story is not ink source, so its lines are left out' })),
  )
  return pack
}

function warn(warnings: readonly Fault[]): void {
  if (warnings.length > 0) console.error(warnings.map(formatWarning).join('\n'))
}

/** Says what the pack holds that no file of strings will. */
function warnOfLeftOut({ texts, slips }: OpenPack): void {
  warn(slips)
  const left = untagged(texts).length + untaggable(texts).length
  if (left > 0)
    console.error(
      `Left out ${count(left, 'line')} without an id. cradl strings tag gives ids, and lists what it cannot.`,
    )
}

function tally(rows: readonly { readonly status: string }[], statuses: readonly string[]): string {
  return statuses.map((status) => `${rows.filter((row) => row.status === status).length} ${status}`).join(', ')
}

function tag([path]: readonly string[]): undefined {
  const pack = open(path)
  const added = tagStories(pack)
  const left = untaggable(pack.texts)
  warn(pack.slips)
  const lines = [...left.map(formatFault), ...[...added].map(([file, ids]) => `${file}: added ${count(ids, 'id')}`)]
  const total = [...added.values()].reduce((sum, ids) => sum + ids, 0)
  console.log([...lines, `Added ${count(total, 'id')}, and left ${count(left.length, 'line')} without one.`].join('\n'))
}

function exportFile([path]: readonly string[], { language, out, from = 'en', voices, force }: Options): undefined {
  if (!out) throw new UsageError('name the file to write, as in --out es.csv')
  if (voices && !/\.csv$/i.test(out)) throw new UsageError("a recording session's sheet must end in .csv")
  const format = formatOf(out)
  const pack = open(path)
  const store = language ? openLanguage(pack, language) : undefined
  warnOfLeftOut(pack)
  if (voices || !store) {
    const rows = voiceRows(pack, store)
    if (!force && existsSync(out) && !isVoiceSheet(out)) throw wouldLose(out, 'is not a recording sheet')
    writeFileSync(out, writeVoices(rows))
    console.log(`Wrote ${count(rows.length, 'line')} to ${out}: ${tally(rows, ['missing', 'stale', 'done'])}.`)
    return
  }
  const rows = rowsFor(pack, store)
  const objection = !force && existsSync(out) && whyKept(pack, store, out)
  if (objection) throw wouldLose(out, objection)
  writeFileSync(out, format.write(rows, { pack: basename(pack.file), from, language: store.id }))
  console.log(`Wrote ${count(rows.length, 'text')} to ${out}: ${tally(rows, ['new', 'stale', 'done'])}.`)
}

function wouldLose(file: string, why: string): CommandError {
  return new CommandError(`${file} exists, and ${why}. --force overwrites it`)
}

function importFile([path, file]: readonly string[], { language, voices }: Options): number {
  const pack = open(path)
  const store = language ? openLanguage(pack, language) : undefined
  if (voices || !store) {
    const { taken, faults } = importVoices(pack, store, file)
    return finish(`Took ${count(taken, 'new recording')}`, faults)
  }
  const { changes, faults, warnings } = importTranslations(pack, store, file)
  warn(warnings)
  return finish(`Stored ${count(changes.length, 'translation')} in ${store.file}`, faults)
}

function finish(done: string, faults: readonly Fault[]): number {
  if (faults.length > 0) console.error(faults.map(formatFault).join('\n'))
  const refused = new Set(faults.map(({ place }) => place)).size
  console.log(refused > 0 ? `${done}, and refused ${count(refused, 'row')}.` : `${done}.`)
  return refused > 0 ? 1 : 0
}

function pseudo([path]: readonly string[]): undefined {
  const pack = open(path)
  const store = openLanguage(pack, PSEUDO)
  warnOfLeftOut(pack)
  writePseudo(pack, store)
  console.log(`Wrote ${count(pack.entries.size, 'text')} to ${store.file}. Play with cradl.setLanguage('${store.id}').`)
}
