import { spawnSync } from 'node:child_process'
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { isDeepStrictEqual } from 'node:util'
import { formatOf } from '../../src/adapters/node/strings/formats.js'
import { openLanguage } from '../../src/adapters/node/strings/language-store.js'
import { openPack } from '../../src/adapters/node/strings/open-pack.js'
import { tagStories } from '../../src/adapters/node/strings/tag.js'
import { importTranslations, rowsFor } from '../../src/adapters/node/strings/translate.js'
import { untaggable } from '../../src/assets/strings/gather.js'
import { pseudoText } from '../../src/assets/strings/pseudo.js'
import { misreadings, readingsOf } from '../../test/strings/readings.js'
import { filesIn, type Result } from './result.js'

const RUNS = 200
/** Each translation starts with one of these, which spreadsheets and the formats' own syntax are apt to mistake. */
const OPENINGS = ['', '-', '=', '+', '@', "'", "'=", '"', '¿;', '&<', '#', '日本語']

function checkTagging(pack: string, story: string): Result[] {
  const before = readFileSync(story, 'utf8')
  const added = [...tagStories(openPack(pack)).values()].reduce((sum, ids) => sum + ids, 0)
  const after = readFileSync(story, 'utf8')
  const tagged = openPack(pack)
  const [expected, found] = [before, after].map((text) => readingsOf(text, RUNS))
  const textsOf = (reading: (typeof found)[number]): string[] => reading.map(({ text }) => text)
  const same = found.filter((reading, seed) => isDeepStrictEqual(textsOf(reading), textsOf(expected[seed]))).length
  const [shown, wrong] = [found.flat(), misreadings(found, tagged.entries)]
  return [
    {
      passed: same === RUNS && after.replace(/ ?# id: \w+/g, '') === before && tagStories(tagged).size === 0,
      line: `${added} ids added and ${untaggable(tagged.texts).length} lines listed; ${same} of ${RUNS} readings stay the same`,
    },
    {
      passed: wrong.length === 0,
      line: `${shown.filter(({ ids }) => ids.length > 0).length} of ${shown.length} lines and choices read have an id, and ${wrong.length} differ from its exported text`,
    },
  ]
}

/** Opens a CSV in LibreOffice, and saves it with semicolons. */
function throughLibreOffice(file: string, folder: string): string {
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`
  const filters = ['--infilter=CSV:44,34,76', '--convert-to', 'csv:Text - txt - csv (StarCalc):59,34,76']
  spawnSync('soffice', [profile, '--headless', ...filters, '--outdir', join(folder, 'saved'), file])
  return join(folder, 'saved', basename(file))
}

function checkRoundTrip(path: string, file: string, language: string, handle = (): string => file): Result {
  const pack = openPack(path)
  const rows = rowsFor(pack, openLanguage(pack, language)).map((row, index) => ({
    ...row,
    translation: OPENINGS[index % OPENINGS.length] + pseudoText(row.source),
    status: 'done' as const,
  }))
  writeFileSync(file, formatOf(file).write(rows, { pack: basename(path), from: 'en', language }))
  const { faults } = importTranslations(pack, openLanguage(pack, language), handle())
  const reopened = openPack(path)
  const back = rowsFor(reopened, openLanguage(reopened, language))
  const whole = back.filter((row, index) => isDeepStrictEqual(row, rows[index])).length
  return {
    passed: whole === rows.length && faults.length === 0,
    line: `${whole} of ${rows.length} texts come back whole through ${basename(file)}`,
  }
}

function checkStory(file: string): Result[] {
  const folder = mkdtempSync(join(tmpdir(), 'cradl-strings-'))
  try {
    const [pack, story, sheet] = ['content.json', 'story.ink', 'LibreOffice.csv'].map((name) => join(folder, name))
    copyFileSync(file, story)
    writeFileSync(pack, JSON.stringify({ version: 1, cutscenes: { story: { story: 'story.ink' } } }))
    const hasOffice = spawnSync('soffice', ['--version']).status === 0
    return [
      ...checkTagging(pack, story),
      ...['es.csv', 'fr.po', 'de.xlf'].map((name) => checkRoundTrip(pack, join(folder, name), name.slice(0, 2))),
      ...(hasOffice ? [checkRoundTrip(pack, sheet, 'it', () => throughLibreOffice(sheet, folder))] : []),
    ].map(({ passed, line }) => ({ passed, line: `${basename(file)}: ${line}` }))
  } finally {
    rmSync(folder, { recursive: true })
  }
}

export function check(folder: string): Result[] {
  return filesIn(join(folder, 'ink'), /\.ink$/).flatMap(checkStory)
}
