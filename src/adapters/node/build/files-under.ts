import { readdirSync } from 'node:fs'
import { posix, resolve } from 'node:path'
import { isFile } from '../folder.js'

const NOT_CONTENT = /^\.|^node_modules$|\.built(\.json)?$/

/** Every file in a folder, by its path from there, but for hidden ones, packages, builds and `skipped` folders. */
export function filesUnder(root: string, skipped: readonly string[], folder = ''): string[] {
  return readdirSync(resolve(root, folder), { withFileTypes: true })
    .filter(({ name }) => !NOT_CONTENT.test(name) && !skipped.includes(resolve(root, folder, name)))
    .flatMap((entry) => {
      const path = posix.join(folder, entry.name)
      if (entry.isDirectory()) return filesUnder(root, skipped, path)
      return isFile(resolve(root, path)) ? [path] : []
    })
    .sort()
}
