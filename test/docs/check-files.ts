import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { inkSource } from '../../src/adapters/ink/source.js'
import { validateOnDisk } from '../../src/adapters/node/validate.js'
import { runCheck } from '../../src/apps/cli/check-run.js'
import { formatFault } from '../../src/assets/fault.js'
import { kindOf } from '../../src/assets/validate/file-kind.js'
import { runScenario } from '../../src/testing/run-scenario.js'

const FOLDER = 'test/docs/project/public/content'
const readOwn = (path) => readFileSync(join(FOLDER, path), 'utf8')
const PACK = JSON.parse(readOwn('content.json'))

/** What the rest of the file holds, where a sample shows only some keys. */
const REST_OF = { pack: PACK, sequence: { version: 1, duration: 60 } }

/** What `cradl validate` finds in the first of the files, which lie among those of the reader's pack. */
function validate(files) {
  const readText = (path) => files[path] ?? readOwn(path)
  const source = {
    readText,
    readStart: (path) => Buffer.from(readText(path)),
    list: (folder) => (folder === '.' ? [...Object.keys(files), ...readdirSync(FOLDER)] : undefined),
  }
  const { faults, warnings } = validateOnDisk(Object.keys(files).slice(0, 1), source)
  // The reader's art, sounds and other scenes are not here.
  return [...faults, ...warnings].filter(({ cause }) => !cause.includes('" does not exist'))
}

/** What `cradl check` finds, and its notes too, which tell of a story that cannot be played again. */
async function play(files) {
  const folder = mkdtempSync(join(tmpdir(), 'cradl-sample-'))
  try {
    cpSync(FOLDER, folder, { recursive: true })
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text)
    const { report } = await runCheck(folder, { scenes: ['sample'] })
    return [...report.faults, ...report.notes]
  } finally {
    rmSync(folder, { recursive: true })
  }
}

async function checkInk(text) {
  const cutscenes = { ...PACK.cutscenes, sample: { story: 'sample.ink', knot: /^=+ *(\w+)/m.exec(text)?.[1] } }
  const files = { 'content.json': JSON.stringify({ ...PACK, cutscenes }), 'sample.ink': text }
  const faults = validate(files)
  return faults.length > 0 ? faults : play(files)
}

function checkJson(text) {
  const isWhole = text.startsWith('{')
  const data = JSON.parse(isWhole ? text : `{${text}}`)
  const kind = kindOf(data)
  if (kind !== 'scenario')
    return validate({ 'sample.json': isWhole ? text : JSON.stringify({ ...REST_OF[kind], ...data }) })
  const read = (path) => (path === 'sample.json' ? text : readOwn(path))
  const events = runScenario('sample.json', read, { stories: inkSource }).flatMap(({ events }) => events)
  return events.flatMap(({ type, message }) => (type === 'problem' ? { file: 'sample.json', cause: message } : []))
}

export async function checkFiles(blocks) {
  const found = []
  for (const block of blocks) {
    try {
      const faults = await (block.language === 'ink' ? checkInk : checkJson)(block.text)
      found.push(...faults.map((fault) => ({ block, cause: formatFault(fault) })))
    } catch (error) {
      found.push({ block, cause: error.message })
    }
  }
  return found
}
