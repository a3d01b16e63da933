import { existsSync, readdirSync, realpathSync, rmdirSync, rmSync, statSync } from 'node:fs'
import { isAbsolute, join, posix, relative, resolve } from 'node:path'
import type { Plugin, ResolvedConfig } from 'vite'
import { toPosix } from '../../adapters/node/disk.js'
import { TRASH_FOLDER } from '../../adapters/node/edit/protocol.js'

/** What belongs to the server or to another build, wherever it lies. */
const NOT_THE_PACKS = /^\.htaccess$|\.built(\.json)?$/

export function pathWithin(parent: string, folder: string): string | undefined {
  const path = parent === '' ? '..' : toPosix(relative(parent, folder))
  return path.split('/')[0] === '..' || isAbsolute(path) ? undefined : path
}

/** Where Vite has put its copy of a file or a folder of public/, if it has made one. */
export function publishedCopyOf(folder: string, config: ResolvedConfig, outDir = ''): string | undefined {
  const inPublic = pathWithin(config.publicDir, folder)
  if (inPublic === undefined || !config.build.copyPublicDir) return undefined
  const copy = resolve(config.root, outDir, inPublic)
  return existsSync(copy) && existsSync(folder) && realpathSync(copy) !== realpathSync(folder) ? copy : undefined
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
