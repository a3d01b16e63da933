import { createHash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { posix } from 'node:path'
import * as z from 'zod/mini'
import { checkDocument, readDocument } from '../../../assets/document.js'
import type { Fault } from '../../../assets/fault.js'
import { fileHeader } from '../../../assets/fields.js'
import type { JsonObject } from '../../../assets/json-edit/tree.js'
import type { SoundFiles } from '../../../assets/pack.js'
import { selectRecords } from '../../../assets/select.js'
import type { Entry } from '../../../assets/strings/catalogue.js'
import { storedIn } from '../../../assets/strings/rows.js'
import { isStale, sourcePrint } from '../../../assets/strings/translation-checks.js'
import { ownValue } from '../../../common/maps.js'
import { parseMarkup } from '../../../common/markup.js'
import { readText } from '../files.js'
import { readCsv, writeCsv } from './csv.js'
import { readReturned } from './formats.js'
import { editJson, type LanguageStore, tableIn } from './language-store.js'
import type { OpenPack } from './open-pack.js'

const COLUMNS = ['speaker', 'id', 'text', 'file', 'status', 'scene', 'before', 'comment'] as const
/** In the order in which a browser should try them. */
const ENDINGS = ['opus', 'ogg', 'webm', 'm4a', 'mp3', 'flac', 'wav']

/** What each sound file said when it came back, as fingerprints of its text and its bytes, by its path from the pack. */
const takesSchema = z.strictObject({
  ...fileHeader,
  takes: z.optional(z.record(z.string(), z.strictObject({ text: z.string(), sound: z.string() }))),
})

export type VoiceRow = Record<(typeof COLUMNS)[number], string>

/** A line that can be voiced. Its paths are from the pack. */
interface Part {
  readonly entry: Entry
  /** What the actor reads. Empty while it lacks a translation. */
  readonly text: string
  readonly textIsStale: boolean
  /** The file that the pack names for it. */
  readonly named: string | undefined
}

const takesFile = ({ file }: OpenPack): string => file.replace(/(\.jsonc?)?$/i, '.takes.json')
const soundPrint = (path: string): string => createHash('sha256').update(readFileSync(path)).digest('hex').slice(0, 12)
const firstOf = (files: SoundFiles | undefined): string | undefined => (typeof files === 'string' ? files : files?.[0])

function takesOf(pack: OpenPack): NonNullable<z.infer<typeof takesSchema>['takes']> {
  const file = takesFile(pack)
  return (existsSync(file) && checkDocument(readDocument(readText(file), file), takesSchema).takes) || {}
}

/** A story's lines, and each subtitle that shares its id with a sound. Without a language, they are the pack's own. */
function partsOf(pack: OpenPack, store: LanguageStore | undefined): Map<string, Part> {
  const fromPack = (namer: string, written: string | undefined): string | undefined =>
    written && posix.relative(posix.dirname(pack.file), posix.join(posix.dirname(namer), written))
  const sounds = new Map(
    pack.sequences.flatMap(({ data, file }) =>
      selectRecords(data, 'sounds.*').map(
        ({ record }) => [record.id, fromPack(file, firstOf(record.sound as SoundFiles))] as const,
      ),
    ),
  )
  const voiced = [...pack.entries.values()].filter(
    ({ kind, id }) => kind === 'line' || kind === 'spoken choice' || (kind === 'subtitle' && sounds.has(id)),
  )
  return new Map(
    voiced.map((entry) => {
      const line = store ? storedIn(store.definition, entry) : { text: entry.source }
      const voice = firstOf(ownValue((store?.definition ?? pack.content).voices ?? {}, entry.id))
      const named = fromPack((store ?? pack).file, voice) ?? (store ? undefined : sounds.get(entry.id))
      const { text } = parseMarkup(line?.text ?? '', { styles: pack.content.styles })
      return [entry.id, { entry, text, textIsStale: line !== undefined && isStale(line, entry), named }]
    }),
  )
}

/** The sound files of that name, in any format. */
function recorded(pack: OpenPack, file: string): string[] {
  return ENDINGS.map((ending) => file.replace(/(\.[^./]*)?$/, `.${ending}`)).filter((path) =>
    existsSync(pack.pathOf(path)),
  )
}

/** A recording session's lines, by speaker. */
export function voiceRows(pack: OpenPack, store: LanguageStore | undefined): VoiceRow[] {
  const takes = takesOf(pack)
  const rows = Array.from(partsOf(pack, store).values(), ({ entry, text, textIsStale, named }) => {
    const suggested = posix.join('voices', store?.id ?? '', `${entry.id.replace(/[\\/:*?"<>|]/g, '_')}.mp3`)
    const [file, take] = [named ?? suggested, ownValue(takes, named ?? '')]
    const exists = named !== undefined && existsSync(pack.pathOf(file))
    const isOld = exists && take && take.text !== sourcePrint(text) && take.sound === soundPrint(pack.pathOf(file))
    const note = text === '' ? 'not translated yet' : textIsStale ? 'its translation is stale' : ''
    const comment = [note, entry.comment].filter(Boolean).join('; ')
    return { ...entry, text, file, comment, status: !exists ? 'missing' : isOld || textIsStale ? 'stale' : 'done' }
  })
  return rows.sort((one, other) => one.speaker.localeCompare(other.speaker, 'en'))
}

export function writeVoices(rows: readonly VoiceRow[]): string {
  return writeCsv(COLUMNS, rows)
}

export function isVoiceSheet(file: string): boolean {
  return /^speaker\W+id\W+text\W+file/.test(readReturned(file).replaceAll('"', ''))
}

/** Gives each line of a session's sheet its file, if that now exists, and notes what the file says. */
export function importVoices(
  pack: OpenPack,
  store: LanguageStore | undefined,
  sheet: string,
): { taken: number; faults: Fault[] } {
  const [parts, takes] = [partsOf(pack, store), takesOf(pack)]
  const [faults, voices, stamps] = [[] as Fault[], {} as JsonObject, {} as JsonObject]
  const fromNamer = (path: string): string => posix.relative(posix.dirname((store ?? pack).file), pack.pathOf(path))
  for (const { cells, fault } of readCsv(readReturned(sheet), sheet, ['id', 'file'])) {
    const [id, file] = [cells.id?.trim() ?? '', cells.file?.trim().replaceAll('\\', '/') ?? '']
    const part = parts.get(id)
    if (file === '') continue
    if (!part) faults.push(fault(`the pack has no line to voice with the id ${JSON.stringify(id)}`))
    const files = file === part?.named ? [file].filter((path) => existsSync(pack.pathOf(path))) : recorded(pack, file)
    if (!part || files.length === 0) continue
    if (!files.includes(part.named as string)) {
      if (!store && part.entry.kind === 'subtitle')
        faults.push(fault(`its sequence names ${part.named}. Change the name there`))
      else voices[id] = files.length > 1 ? files.map(fromNamer) : fromNamer(files[0])
    }
    const sound = soundPrint(pack.pathOf(files[0]))
    if (ownValue(takes, files[0])?.sound !== sound)
      stamps[files[0]] = { text: sourcePrint(cells.text ?? part.text), sound }
  }
  const name = (owner: JsonObject): unknown => Object.assign(tableIn(owner, 'voices'), voices)
  if (Object.keys(voices).length > 0) store ? store.edit(name) : editJson(pack.file, name)
  if (Object.keys(stamps).length > 0) editJson(takesFile(pack), (data) => Object.assign(tableIn(data, 'takes'), stamps))
  return { taken: Object.keys(stamps).length, faults }
}
