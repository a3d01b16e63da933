import { createHash, randomUUID } from 'node:crypto'
import * as fs from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { writeFileSync } from 'atomically'
import stubborn from 'stubborn-fs'
import { decodeText, refuseOversize } from '../../../assets/text.js'
import { explainFileError } from '../files.js'
import { confine, isFile } from '../folder.js'
import { HttpError } from '../loopback.js'
import { type DiskFile, type SaveRequest, type SaveResult, TEXT_FILE, TRASH_FOLDER } from './protocol.js'

const BOM = Buffer.from('\uFEFF')
const MAX_LISTED = 10_000
/** On Windows, a scanner or a watcher that has a file open keeps others from it for a moment. */
const WHILE_HELD = { timeout: 1000 }

class ChangedMeanwhile extends Error {}

export function hashOf(content: Uint8Array | string): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 32)
}

export function explained<Result>(path: string, work: () => Result): Result {
  try {
    return work()
  } catch (error) {
    if (error instanceof HttpError) throw error
    throw new HttpError(422, explainFileError(error).replace(`${path}: `, ''))
  }
}

/** The text keeps its BOM, so that saving gives it back. */
export function readStored(root: string, path: string): DiskFile {
  return explained(path, () => {
    const file = confine(root, path)
    const stats = fs.statSync(file, { throwIfNoEntry: false })
    if (!stats) return { text: null, stamp: null }
    if (!stats.isFile()) throw new HttpError(422, 'this is not a file')
    refuseOversize(stats.size, path)
    const bytes = stubborn.retry.readFileSync(WHILE_HELD)(file)
    const mark = bytes.subarray(0, BOM.length).equals(BOM) ? '\uFEFF' : ''
    return { text: mark + decodeText(bytes, path), stamp: hashOf(bytes) }
  })
}

/** Replaces the file in one step, unless it is no longer the one that the edits began from. */
export function saveStored(root: string, path: string, { text, base }: SaveRequest): SaveResult {
  return explained(path, () => {
    const file = confine(root, path)
    if (![path, file].every((name) => TEXT_FILE.test(name)))
      throw new HttpError(403, 'the editor writes only .json, .jsonc, .ink, .vtt and .srt files')
    if (text === null) {
      const disk = readStored(root, path)
      if (disk.stamp !== null && disk.stamp !== base) return { saved: false, ...disk }
      if (disk.stamp !== null) moveToTrash(root, path)
      return { saved: true, text: null, stamp: null }
    }
    const bytes = Buffer.from(text)
    refuseOversize(bytes.length, path)
    // A rename would replace a read-only file without complaint.
    if (fs.existsSync(file)) fs.accessSync(file, fs.constants.W_OK)
    // Someone has deleted it, perhaps with its folder, which must not come back either.
    else if (base !== null) return { saved: false, text: null, stamp: null }
    const disk = readStored(root, path)
    if (disk.stamp !== base) return { saved: disk.text === text, ...disk }
    try {
      writeFileSync(file, undefined, {
        ...WHILE_HELD,
        tmpCreate: () => join(dirname(file), `.cradl-${randomUUID()}.tmp`),
        // The slow part comes before a last comparison, so that almost no time lies between that and the rename.
        tmpCreated(temporary) {
          fs.writeFileSync(temporary, bytes, { flush: true })
          if (readStored(root, path).stamp !== base) throw new ChangedMeanwhile()
        },
      })
    } catch (error) {
      if (error instanceof ChangedMeanwhile) return { saved: false, ...readStored(root, path) }
      throw error
    }
    return { saved: true, text, stamp: hashOf(bytes) }
  })
}

/** Takes a file out of the pack, and keeps it in a folder of its own under the trash folder. */
export function moveToTrash(root: string, path: string): void {
  explained(path, () => {
    if (!isFile(confine(root, path))) throw new HttpError(422, 'this is not a file')
    const trash = join(root, TRASH_FOLDER)
    if (fs.mkdirSync(trash, { recursive: true })) fs.writeFileSync(join(trash, '.gitignore'), '*\n')
    if (fs.lstatSync(trash).isSymbolicLink()) throw new HttpError(403, `${TRASH_FOLDER} is a link`)
    const folder = fs.mkdtempSync(join(trash, `${new Date().toISOString().slice(0, 10)}-`))
    // Of a link, the link goes, and not what it leads to.
    const file = join(confine(root, dirname(path)), basename(path))
    stubborn.retry.renameSync(WHILE_HELD)(file, join(folder, basename(path)))
  })
}

/** The folder's files, nearest first. Links are not followed, and hidden files and `node_modules` are left out. */
export function listStored(root: string): string[] {
  const files: string[] = []
  const folders = ['']
  for (const folder of folders) {
    for (const entry of entriesOf(join(root, folder))) {
      if (entry.name.startsWith('.') || entry.name === 'node_modules') continue
      if (files.length + folders.length > MAX_LISTED) return files
      if (entry.isDirectory()) folders.push(`${folder}${entry.name}/`)
      else files.push(folder + entry.name)
    }
  }
  return files
}

function entriesOf(folder: string): fs.Dirent[] {
  try {
    return fs.readdirSync(folder, { withFileTypes: true })
  } catch {
    return []
  }
}
