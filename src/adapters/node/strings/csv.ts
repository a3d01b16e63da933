import { CsvError, parse } from 'csv-parse/sync'
import { stringify } from 'csv-stringify/sync'
import { ContentError, type Fault } from '../../../assets/fault.js'
import { fileError } from '../../../assets/text.js'

/** A row by the names of its columns, in lower case. */
export interface Cells {
  readonly cells: Readonly<Record<string, string | undefined>>
  fault(cause: string): Fault
}

const DELIMITERS = [',', ';', '\t']
/** A title or notes may stand above the header, but no further up than this. */
const HEADER_ROWS = 20
/** What a spreadsheet would run. Guards count too, so that a text which starts with one comes back whole. */
const FORMULA = /^'*([\t\r]|\s*[=+\-@＝＋－＠])/

const guarded = (cell: string): string => (FORMULA.test(cell) ? `'${cell}` : cell)
const unguarded = (cell: string): string => (cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell)
const columnName = (cell: string): string => cell.trim().toLowerCase()

/** Without the BOM, Excel garbles every accent. Quotes keep one that splits at semicolons from splitting a cell. */
export function writeCsv<Column extends string>(
  columns: readonly Column[],
  rows: readonly Record<Column, string>[],
): string {
  const records = rows.map((row) => columns.map((column) => guarded(row[column])))
  return stringify([[...columns], ...records], { bom: true, record_delimiter: 'windows', quoted_match: /[;\t\r\n]/ })
}

/** The rows under the header that has the `needed` columns. Throws a `ContentError`. */
export function readCsv(text: string, file: string, needed: readonly string[]): Cells[] {
  const isHeader = (record: readonly string[]): boolean => needed.every((name) => record.map(columnName).includes(name))
  const top = text.split(/\r\n?|\n/, HEADER_ROWS)
  const delimiter = DELIMITERS.find((each) => top.some((line) => isHeader(line.replaceAll('"', '').split(each))))
  const records = delimiter ? recordsOf(text, delimiter, file) : []
  const headerAt = records.findIndex(({ record }) => isHeader(record))
  if (headerAt < 0)
    throw fileError(file, `no header row names the columns ${needed.map((name) => `"${name}"`).join(' and ')}`)
  const columns = records[headerAt].record.map(columnName)
  const twice = needed.find((name) => columns.indexOf(name) !== columns.lastIndexOf(name))
  if (twice) throw fileError(file, `the header has the column "${twice}" twice`)
  return records.flatMap(({ record, line }, index) => {
    if (index <= headerAt || isHeader(record)) return []
    const fault = (cause: string): Fault => ({ file, line, place: `row ${index + 1}`, cause })
    if (record.slice(columns.length).some((cell) => cell.trim() !== ''))
      throw new ContentError([
        fault(`it has more cells than the header. Put quotes round a text with "${delimiter}" in it`),
      ])
    return {
      cells: Object.fromEntries(columns.map((name, at) => [name, record[at] && unguarded(record[at].trim())])),
      fault,
    }
  })
}

function recordsOf(text: string, delimiter: string, file: string): { record: string[]; line: number }[] {
  const records: { record: string[]; line: number }[] = []
  let line = 1
  try {
    parse(text.replace(/\r\n?/g, '\n'), {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      ltrim: delimiter !== '\t',
      on_record(record: string[], { lines }) {
        records.push({ record, line })
        line = lines + 1
        return null
      },
    })
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    const cause = error.code === 'CSV_QUOTE_NOT_CLOSED' ? 'a quote opens here, and is never closed' : error.message
    throw new ContentError([{ file, line, place: `row ${records.length + 1}`, cause }])
  }
  return records
}
