import { folded } from '../../../common/names.js'

export const JSON_FILE = /\.jsonc?$/i

/** How one file of the pack spells the path to another. */
export function relativePath(fromFile: string, to: string): string {
  const [from, names] = [fromFile.split('/').slice(0, -1), to.split('/')]
  let shared = 0
  while (shared < from.length && shared < names.length - 1 && from[shared] === names[shared]) shared++
  return [...from.slice(shared).map(() => '..'), ...names.slice(shared)].join('/')
}

export function fileName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1)
}

/** With its slash, or empty at the top. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1)
}

/** The name without its folder and its ending. */
export function stemOf(path: string): string {
  return fileName(path).replace(/\.[^.]*$/, '')
}

export function endingOf(path: string): string {
  return fileName(path).slice(stemOf(path).length)
}

/** Some systems take names that differ in case or in Unicode form for the same. */
export function isTaken(path: string, taken: readonly string[]): boolean {
  return taken.some((other) => folded(other) === folded(path))
}

/** A path for a new file that no other has, in the folder of `sibling`. */
export function newFilePath(name: string, sibling: string, taken: readonly string[], ending = '.json'): string {
  const stem = folderOf(sibling) + name.replace(/[^\p{L}\p{N}_-]+/gu, '-').slice(0, 60)
  let path = stem + ending
  for (let number = 2; isTaken(path, taken); number++) path = `${stem}-${number}${ending}`
  return path
}
