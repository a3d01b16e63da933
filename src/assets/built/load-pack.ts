import { ownValue } from '../../common/maps.js'
import { loadSequence } from '../../sequence/load.js'
import { absoluteUrl, fetchText, fileNameOf } from '../loader/http.js'
import { messageOf } from '../loader/load.js'
import { createPackLoader } from '../loader/pack-loader.js'
import type { Formats, LoadedPack, LoaderOptions } from '../loader/types.js'
import { encodePath } from '../paths.js'
import { fileError } from '../text.js'
import { BUILD_VERSION, builtStem, type Manifest } from './manifest.js'
import { planOf, planOfFlat } from './rigs.js'

const REBUILD = 'Build the pack with cradl build, or name it to the cradl/vite plugin'

function builtFile<Value>(table: Readonly<Record<string, Value>>, path: string): Value {
  const found = ownValue(table, path)
  if (found === undefined) throw fileError(path, 'the build of the pack has no such file')
  return found
}

function formatsOf({ sequences, stories, rigs, moved }: Manifest): Formats {
  return {
    placeOf: (path) => ownValue(moved, path),
    sequence: async (path, read, files) => loadSequence(JSON.parse(await read(builtFile(sequences, path))), files),
    async rig(path, read, role) {
      const built = builtFile(rigs, path)
      const rig = typeof built === 'string' ? JSON.parse(await read(built)) : built
      return rig.parts ? planOfFlat(rig, role) : planOf(rig, role)
    },
    async story(path, read, engine) {
      const text = await read(builtFile(stories, path))
      return engine.compile(path, () => text)
    },
  }
}

/**
 * Loads a pack that `cradl build` or `cradl/vite` has checked and compiled, and checks nothing again. The URL is that
 * of the pack's own file, as for `cradl/content`. Rejects with a `ContentError`.
 */
export async function loadPack(url: string | URL, options: Omit<LoaderOptions, 'baseUrl'> = {}): Promise<LoadedPack> {
  const baseUrl = absoluteUrl(url)
  const file = `${builtStem(fileNameOf(baseUrl))}.json`
  let manifest: Manifest
  try {
    const builtUrl = new URL(`./${encodePath(file)}${new URL(baseUrl).search}`, baseUrl).href
    manifest = JSON.parse((await options.readText?.(file)) ?? (await fetchText(builtUrl, file)))
  } catch (error) {
    throw fileError(file, `${messageOf(error).replace(`${file}: `, '')}. ${REBUILD}`)
  }
  if (manifest?.built !== BUILD_VERSION) throw fileError(file, `this version of CRADL did not build it. ${REBUILD}`)
  return { content: manifest.content, loader: createPackLoader(formatsOf(manifest), { ...options, baseUrl }) }
}
