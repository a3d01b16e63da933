import { absoluteUrl, fetchText, fileNameOf } from '../loader/http.js'
import { messageOf } from '../loader/load.js'
import { createPackLoader } from '../loader/pack-loader.js'
import type { LoadedPack, LoaderOptions } from '../loader/types.js'
import { encodePath } from '../paths.js'
import { fileError } from '../text.js'
import { builtFormats } from './formats.js'
import { BUILD_VERSION, builtStem, type Manifest } from './manifest.js'

const REBUILD = 'Build the pack with cradl build, or name it to the cradl/vite plugin'

/**
 * Loads a pack that `cradl build` or `cradl/vite` has checked and compiled, and checks nothing again. The URL is that
 * of the pack's own file, as for `cradl/content`. Rejects with a `ContentError`.
 */
export async function loadPack(url: string | URL, options: Omit<LoaderOptions, 'baseUrl'> = {}): Promise<LoadedPack> {
  const baseUrl = absoluteUrl(url)
  const stem = builtStem(fileNameOf(baseUrl))
  const file = `${stem}.json`

  async function read(path: string, after?: string): Promise<string> {
    const address = new URL(`./${encodePath(path)}${new URL(baseUrl).search}`, baseUrl)
    if (after) address.searchParams.set('after', after)
    return (await options.readText?.(path)) ?? fetchText(address.href, path, { cache: 'no-cache' })
  }

  let manifest: Manifest
  try {
    manifest = JSON.parse(await read(file))
  } catch (error) {
    throw fileError(file, `${messageOf(error).replace(`${file}: `, '')}. ${REBUILD}`)
  }
  if (manifest?.built !== BUILD_VERSION) throw fileError(file, `this version of CRADL did not build it. ${REBUILD}`)
  const formats = builtFormats(stem, manifest, read)
  return { content: manifest.content, loader: createPackLoader(formats, { ...options, baseUrl }) }
}
