import { existsSync, readdirSync, rmdirSync, rmSync, statSync } from 'node:fs'
import { isAbsolute, join, posix, relative, resolve } from 'node:path'
import type { Plugin, ResolvedConfig } from 'vite'
import type { PackBuild } from '../../adapters/node/build/build-pack.js'
import type { PackFolder } from '../../adapters/node/build/pack-folder.js'
import { toPosix } from '../../adapters/node/disk.js'
import { TRASH_FOLDER } from '../../adapters/node/edit/protocol.js'

/** The working files of the usual tools for art, sound and writing, and editors' backups. */
const WORKING_FILE =
  /(\.(blend\d*|ps[db]|ase(prite)?|kra|xcf|ai|afdesign|spine|tps|aup3?|rpp|flp|als|ink|bak|orig)|~)$/i
/** What belongs to the server or to another build, wherever it lies. */
const NOT_THE_PACKS = /^\.htaccess$|\.built(\.json)?$/

export function pathWithin(parent: string, folder: string): string | undefined {
  const path = parent === '' ? '..' : toPosix(relative(parent, folder))
  return path.split('/')[0] === '..' || isAbsolute(path) ? undefined : path
}

/** Where Vite has put its copy of a folder of public/, if it has made one. */
export function publishedCopyOf(folder: string, config: ResolvedConfig, outDir = ''): string | undefined {
  const inPublic = pathWithin(config.publicDir, folder)
  const out = resolve(config.root, outDir)
  if (inPublic === undefined || !config.build.copyPublicDir || out === resolve(config.publicDir)) return undefined
  return join(out, inPublic)
}

/** Where the pack shares public/ with the rest of the game, only what no page could load is left out. */
export function leftOutOfShared(folder: PackFolder, { leftOut }: PackBuild): string[] {
  const isDraft = (path: string): boolean =>
    ['sequence', 'rig', 'story'].includes(folder.kindOf(path) ?? '') &&
    /"(version|inkVersion)"/.test(folder.readText(path))
  return leftOut.filter((path) => WORKING_FILE.test(path) || isDraft(path))
}

/** Removes from `copy` each file of `source` that is not to stay, and the folders that this empties. */
export function prune(source: string, copy: string, stays: (path: string) => boolean, folder = ''): void {
  for (const name of readdirSync(join(source, folder))) {
    const path = posix.join(folder, name)
    const target = join(copy, path)
    if (NOT_THE_PACKS.test(name) || !existsSync(target)) continue
    if (statSync(target).isDirectory()) {
      prune(source, copy, stays, path)
      if (readdirSync(target).length === 0) rmdirSync(target)
    } else if (!stays(path)) rmSync(target)
  }
}

/** Vite copies all of public/, and with it the files that were deleted in the editor. */
export function withoutTrashPlugin(folderOf: (root: string) => string): Plugin {
  let config: ResolvedConfig
  return {
    name: 'cradl:without-trash',
    apply: 'build',
    configResolved(resolved) {
      config = resolved
    },
    writeBundle({ dir }) {
      const copy = publishedCopyOf(folderOf(config.root), config, dir)
      if (copy) rmSync(join(copy, TRASH_FOLDER), { recursive: true, force: true })
    },
  }
}
