import { createHash } from 'node:crypto'
import { copyFileSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'

export const MONO_FOLDER = join(import.meta.dirname, 'mono')

/** The game's music and beds, which would be most of the package. */
export function longSoundsIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /^(music|bed)-.*\.mp3$/.test(basename(name)))
    .map((name) => join(folder, name))
}

/** Named by the original's hash, so that a copy of an older recording is never used. */
export function monoCopyOf(file: string): string {
  const hash = createHash('sha256').update(readFileSync(file)).digest('hex').slice(0, 8)
  return join(MONO_FOLDER, `${basename(file, '.mp3')}.${hash}.mp3`)
}

/** The copies are committed, since an install from git builds the package on a machine that may have no encoder. */
export function useMonoCopies(folder: string): void {
  for (const file of longSoundsIn(folder)) {
    const copy = monoCopyOf(file)
    if (!existsSync(copy)) throw new Error(`${basename(file)} has changed. Run: npx tsx scripts/build/make-mono.ts`)
    copyFileSync(copy, file)
  }
}
