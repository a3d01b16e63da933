import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'
import { runCheck } from '../../src/apps/cli/check-run.js'

export const GAME = 'public/content'

/** A folder with these files, each text or JSON data, for the length of the test. */
export function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), 'cradl-check-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const [name, data] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), typeof data === 'string' ? data : JSON.stringify(data, null, 2))
  }
  return folder
}

/** A pack of one story. Each cutscene plays the knot of its own name. */
export function packOf(story, cutscenes = { talk: {} }, files = {}, more = {}) {
  const entries = Object.entries(cutscenes).map(([id, own]) => [
    id,
    own.sequence ? own : { story: 'main.ink', knot: id, ...own },
  ])
  const content = { version: 1, levels: { yard: {} }, cutscenes: Object.fromEntries(entries), ...more }
  return folderOf({ 'content.json': content, 'main.ink': story, ...files })
}

/** A copy of the game's pack, with each of `[file, old text, new text]` replaced. */
export function editedGame(...edits) {
  const folder = folderOf({})
  cpSync(GAME, folder, { recursive: true, filter: (path) => !path.endsWith('.mp3') })
  for (const [file, old, now] of edits) {
    const text = readFileSync(join(folder, file), 'utf8')
    if (!text.includes(old)) throw new Error(`${file} no longer has ${old}`)
    writeFileSync(join(folder, file), text.replace(old, now))
  }
  return folder
}

export const reportOf = async (folder, options = {}) => (await runCheck(folder, options)).report

/** The number of the line that has the text. */
export const lineOf = (story, text) => story.split('\n').findIndex((line) => line.includes(text)) + 1
