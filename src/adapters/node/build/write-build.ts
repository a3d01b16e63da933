import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { writeFileSync } from 'atomically'
import { builtStem } from '../../../assets/built/manifest.js'
import { CommandError } from '../usage.js'
import { BUILT_NAME, type PackBuild } from './build-pack.js'
import type { PackFolder } from './pack-folder.js'

function isManifest(file: string): boolean {
  try {
    const { built, content } = JSON.parse(readFileSync(file, 'utf8'))
    return Number.isInteger(built) && content !== undefined
  } catch {
    return false
  }
}

/**
 * Puts a build in the place of the last, and gives the path of its manifest. It touches no file but a build's, and a
 * server that reads `out` meanwhile always finds a whole one.
 */
export function writeBuild(folder: PackFolder, { written, copied }: PackBuild, out: string): string {
  const stem = builtStem(folder.name)
  const manifest = join(out, `${stem}.json`)
  if (existsSync(manifest) && !isManifest(manifest))
    throw new CommandError(`this would overwrite ${manifest}, which no build wrote. Move it, or choose another --out`)

  const place = (path: string): string => {
    mkdirSync(dirname(join(out, path)), { recursive: true })
    return join(out, path)
  }
  for (const [path, source] of copied) copyFileSync(join(folder.root, source), place(path))
  for (const [path, data] of written) writeFileSync(place(path), data, { fsync: false })

  const current = new Set([...written.keys(), ...copied.keys()].flatMap(withFoldersAbove))
  function removeStale(parent: string): void {
    for (const entry of readdirSync(join(out, parent), { withFileTypes: true })) {
      const path = `${parent}/${entry.name}`
      if (parent === stem && !BUILT_NAME.test(entry.name)) continue
      if (!current.has(path)) rmSync(join(out, path), { recursive: true })
      else if (entry.isDirectory()) removeStale(path)
    }
  }
  if (existsSync(join(out, stem))) removeStale(stem)
  return manifest
}

function withFoldersAbove(path: string): string[] {
  return path.split('/').map((_, at, names) => names.slice(0, at + 1).join('/'))
}
