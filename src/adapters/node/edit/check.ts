import { posix } from 'node:path'
import { fileError } from '../../../assets/text.js'
import { type FileSource, validateFiles } from '../../../assets/validate/index.js'
import { diskSource } from '../disk.js'
import { confine } from '../folder.js'
import type { CheckRequest, Findings } from './protocol.js'

const OUTSIDE = "cradl edit opens no file that is hidden or outside the pack's folder, by a link or otherwise"

function isInside(root: string, path: string): boolean {
  try {
    confine(root, path)
    return true
  } catch {
    return false
  }
}

/** The folder as it would be with the drafts saved, and nothing beyond it. */
function draftSource(root: string, drafts: ReadonlyMap<string, string>, refused: Set<string>): FileSource {
  const disk = diskSource(root, drafts)
  const admit = (path: string): string => {
    if (!isInside(root, path)) throw fileError(path, OUTSIDE)
    return path
  }
  return {
    readText: (path) => disk.readText(admit(path)),
    readStart: (path) => (drafts.has(path) ? Buffer.from(drafts.get(path) ?? '') : disk.readStart(admit(path))),
    list(folder) {
      if (!isInside(root, folder)) {
        refused.add(folder)
        return undefined
      }
      const unsaved = [...drafts.keys()]
        .filter((path) => posix.dirname(path) === folder)
        .map((path) => posix.basename(path))
      return unsaved.length > 0 ? [...(disk.list(folder) ?? []), ...unsaved] : disk.list(folder)
    },
  }
}

/** What `cradl validate` would find, and the files that it read. */
export function checkPack(
  root: string,
  pack: string,
  { files, drafts }: CheckRequest,
  rigKinds: readonly string[],
): Findings & { files: readonly string[] } {
  const refused = new Set<string>()
  const report = validateFiles([pack, ...files], draftSource(root, new Map(drafts), refused), { rigKinds })
  // To the validator, what lies in a folder that was refused seems not to exist. Say why.
  const folders = [...refused].filter((path) => !report.files.includes(path))
  return { ...report, faults: [...report.faults, ...folders.map((file) => ({ file, place: '', cause: OUTSIDE }))] }
}
