export const SOUND_FILE = /\.(mp3|wav|ogg|oga|opus|m4a|aac|flac|webm)$/i
export const JSON_FILE = /\.jsonc?$/i

/** How one file of the pack spells the path to another. */
export function relativePath(fromFile: string, to: string): string {
  const [from, names] = [fromFile.split('/').slice(0, -1), to.split('/')]
  let shared = 0
  while (shared < from.length && shared < names.length - 1 && from[shared] === names[shared]) shared++
  return [...from.slice(shared).map(() => '..'), ...names.slice(shared)].join('/')
}

/** A path for a new sequence that no file has, whatever its letter case, in the folder of `sibling`. */
export function newSequencePath(name: string, sibling: string, taken: readonly string[]): string {
  const stem = sibling.slice(0, sibling.lastIndexOf('/') + 1) + name.replace(/[^\p{L}\p{N}_-]+/gu, '-').slice(0, 60)
  const used = new Set(taken.map((path) => path.toLowerCase()))
  let path = `${stem}.json`
  for (let number = 2; used.has(path.toLowerCase()); number++) path = `${stem}-${number}.json`
  return path
}
