import { readFileSync, statSync } from 'node:fs'
import { extname } from 'node:path'
import { decodeText, fileError } from '../../../assets/text.js'
import { UsageError } from '../usage.js'
import { readCsv, writeCsv } from './csv.js'
import { type Format, placeOf } from './format.js'
import { po } from './po.js'
import { xliff } from './xliff.js'

const MOST_BYTES = 128 * 2 ** 20

const csv: Format = {
  write: (rows) =>
    writeCsv(
      ['id', 'speaker', 'source', 'translation', 'status', 'kind', 'scene', 'before', 'comment', 'place'],
      rows.map((row) => ({ ...row, place: placeOf(row) })),
    ),
  read: (text, file) => ({
    rows: readCsv(text, file, ['id', 'translation']).map(
      ({ cells: { id = '', translation = '', source, status }, fault }) => ({
        id,
        translation,
        source,
        stale: status?.trim().toLowerCase() === 'stale',
        fault,
      }),
    ),
  }),
}

const FORMATS = new Map(Object.entries({ '.csv': csv, '.po': po, '.xlf': xliff, '.xliff': xliff }))

export function formatOf(file: string): Format {
  const format = FORMATS.get(extname(file).toLowerCase())
  if (!format) throw new UsageError(`${file} must end in .csv, .po or .xlf. A spreadsheet can save as CSV`)
  return format
}

/** With its context, a translator's file is several times the size of the text, and may pass a pack's own limit. */
export function readReturned(file: string): string {
  if (statSync(file).size > MOST_BYTES)
    throw fileError(file, `the file is larger than the limit of ${MOST_BYTES / 2 ** 20} MB`)
  return decodeReturned(readFileSync(file), file)
}

export function decodeReturned(bytes: Uint8Array, file: string): string {
  try {
    return decodeText(bytes, file)
  } catch {
    const advice = /\.csv$/i.test(file) ? 'In a spreadsheet, save it as "CSV UTF-8"' : 'Save it as UTF-8'
    throw fileError(file, `this is not UTF-8, so its accents cannot be read. ${advice}`)
  }
}
