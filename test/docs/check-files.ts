import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { inkSource } from '../../src/adapters/ink/source.js'
import { validateOnDisk } from '../../src/adapters/node/validate.js'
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

function checkInk(text) {
  const cutscenes = { ...PACK.cutscenes, sample: { story: 'sample.ink' } }
  return validate({ 'content.json': JSON.stringify({ ...PACK, cutscenes }), 'sample.ink': text })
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

export const checkFiles = (blocks) =>
  blocks.flatMap((block) => {
    try {
      const faults = (block.language === 'ink' ? checkInk : checkJson)(block.text)
      return faults.map((fault) => ({ block, cause: formatFault(fault) }))
    } catch (error) {
      return { block, cause: error.message }
    }
  })
