import { closeSync, openSync, readdirSync, readSync } from 'node:fs'
import { resolve, sep } from 'node:path'
import { fileError } from '../../assets/text.js'
import type { FileSource } from '../../assets/validate/index.js'
import { explainFileError, readText } from './files.js'

/** An SVG's root may follow a long comment or DOCTYPE. */
const START_BYTES = 16 * 1024

/** Spells a path of this system as the validator's paths are spelt. */
export function toPosix(path: string): string {
  return path.split(sep).join('/')
}

/** The files as seen from `root`, for one run of the validator. `drafts` stand in for the text on the disk, by path. */
export function diskSource(root = '.', drafts: ReadonlyMap<string, string> = new Map()): FileSource {
  const listings = new Map<string, string[] | undefined>()
  return {
    readText: (path, mostBytes) => drafts.get(path) ?? readText(resolve(root, path), path, mostBytes),
    readStart(path) {
      try {
        return startOf(resolve(root, path))
      } catch (error) {
        throw fileError(path, explainFileError(error))
      }
    },
    list(folder) {
      if (!listings.has(folder)) listings.set(folder, namesIn(resolve(root, folder)))
      return listings.get(folder)
    },
  }
}

function startOf(path: string): Uint8Array {
  const bytes = new Uint8Array(START_BYTES)
  const descriptor = openSync(path, 'r')
  try {
    return bytes.subarray(0, readSync(descriptor, bytes))
  } finally {
    closeSync(descriptor)
  }
}

function namesIn(folder: string): string[] | undefined {
  try {
    return readdirSync(folder)
  } catch {
    return undefined
  }
}
