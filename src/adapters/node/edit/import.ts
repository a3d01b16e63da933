import * as fs from 'node:fs'
import { dirname, posix } from 'node:path'
import { formatFault } from '../../../assets/fault.js'
import { inspectRig } from '../../../assets/rig/inspect.js'
import { folded } from '../../../common/names.js'
import { inkSource } from '../../ink/source.js'
import { explainFileError } from '../files.js'
import { confine, isFile } from '../folder.js'
import { draftSource } from './check.js'
import { type ImportKind, importKindOf } from './import-check.js'
import type { ImportReport } from './protocol.js'
import { listStored } from './store.js'

export interface Upload {
  readonly name: string
  readonly bytes: Buffer
}

type Checked = Upload & { readonly kind: ImportKind }

const FOLDERS: Readonly<Record<ImportKind, string>> = {
  picture: 'art/',
  rig: 'art/',
  sound: 'sounds/',
  video: 'videos/',
  subtitles: 'subtitles/',
  story: 'stories/',
  sequence: '',
}

/** Finds each file a path that is free, or that holds the very same bytes already. */
function choosePaths(root: string, uploads: readonly Checked[]): Map<string, Checked> {
  const taken = new Set(listStored(root).map(folded))
  const chosen = new Map<string, Checked>()
  const fits = (path: string, { bytes }: Upload): boolean => {
    const file = confine(root, path)
    if (chosen.has(path)) return false
    if (!isFile(file)) return !taken.has(folded(path)) && !fs.existsSync(file)
    return fs.statSync(file).size === bytes.length && fs.readFileSync(file).equals(bytes)
  }
  const place = (path: string, upload: Checked): void => {
    chosen.set(path, upload)
    taken.add(folded(path))
  }
  for (const folder of new Set(uploads.map(({ kind }) => FOLDERS[kind]))) {
    const group = uploads.filter(({ kind }) => FOLDERS[kind] === folder)
    const leader = group.length > 1 && group.find(({ kind }) => kind === 'rig' || kind === 'story')
    // Files that may name each other keep their names, and so go to a folder of their own if any is taken.
    let within = folder
    for (let number = 2; leader && !group.every((upload) => fits(within + upload.name, upload)); number++) {
      within = `${folder}${posix.parse(leader.name).name}-${number}/`
    }
    for (const upload of group) {
      const { name, ext } = posix.parse(upload.name)
      let path = within + upload.name
      for (let number = 2; !fits(path, upload); number++) path = `${within}${name}-${number}${ext}`
      place(path, upload)
    }
  }
  return chosen
}

function writeNew(file: string, bytes: Buffer): void {
  if (isFile(file) && fs.readFileSync(file).equals(bytes)) return
  fs.mkdirSync(dirname(file), { recursive: true })
  // This fails if something has taken the name meanwhile.
  const descriptor = fs.openSync(file, 'wx')
  try {
    fs.writeFileSync(descriptor, bytes)
  } catch (error) {
    fs.rmSync(file)
    throw error
  } finally {
    fs.closeSync(descriptor)
  }
}

/** Copies files into the pack, never over another. One that is refused does not stop the rest. */
export function importFiles(root: string, uploads: readonly Upload[]): ImportReport {
  const report: ImportReport = { imported: [], refused: [] }
  const checked = uploads.flatMap((upload) => {
    try {
      return { ...upload, kind: importKindOf(upload.name, upload.bytes) }
    } catch (error) {
      report.refused.push({ name: upload.name, cause: (error as Error).message })
      return []
    }
  })
  const chosen = choosePaths(root, checked)
  const source = draftSource(root, new Map([...chosen].map(([path, { bytes }]) => [path, bytes])))
  const linked = new Set<string>()
  for (const [path, { name, kind, bytes }] of chosen) {
    if (kind === 'story') for (const file of inkSource.includesOf(bytes.toString(), path, path)) linked.add(file)
    if (kind !== 'rig') continue
    const { faults, files } = inspectRig(path, source)
    // The sheets of a multi-pack name each other, and the first stands for all.
    if (!linked.has(path)) for (const file of files) if (file !== path) linked.add(file)
    if (faults.length === 0) continue
    report.refused.push({
      name,
      cause: `cannot be used, or came without the files that it names: ${formatFault(faults[0])}`,
    })
    chosen.delete(path)
  }
  for (const [path, { name, bytes }] of chosen) {
    try {
      writeNew(confine(root, path), bytes)
      report.imported.push({ path, linked: linked.has(path) })
    } catch (error) {
      report.refused.push({ name, cause: `could not be written: ${explainFileError(error)}` })
    }
  }
  return report
}
