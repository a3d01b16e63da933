import { existsSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import { inkSource } from '../../adapters/ink/source.js'
import { readText } from '../../adapters/node/files.js'
import { loadPack as loadBuilt } from '../../assets/built/index.js'
import { loadPack } from '../../assets/index.js'
import { type OpenPack, openScenes } from '../../testing/check/pack/open.js'

const BUILT = /\.built\.json$/i

export interface PackOnDisk extends OpenPack {
  /** As the user named it. */
  readonly path: string
}

function fileOf(argument: string): string {
  return (
    ['content.json', 'content.built.json'].map((name) => join(argument, name)).find((path) => existsSync(path)) ??
    argument
  )
}

/** Takes a pack's file or its folder, source or built. Throws a `ContentError`. */
export async function openPack(argument: string): Promise<PackOnDisk> {
  const path = fileOf(argument)
  const read = (file: string): string => readText(join(dirname(path), file), file)
  const isBuilt = BUILT.test(basename(path))
  const loaded = await (isBuilt ? loadBuilt : loadPack)(pathToFileURL(path), { readText: read })
  const source = { engine: inkSource, readText: isBuilt ? undefined : read, pause: () => setImmediate() }
  return { ...(await openScenes(loaded, source)), path }
}
