import { parsePack } from '../pack-read.js'
import { createLoader } from './create-loader.js'
import { absoluteUrl, fetchSource, fileNameOf } from './http.js'
import type { LoadedPack, LoaderOptions } from './types.js'

/**
 * Fetches and checks a pack, and makes a loader for the files that it names. A relative URL is resolved against the page.
 * Rejects with a `ContentError` that lists every fault.
 */
export async function loadPack(url: string | URL, options: Omit<LoaderOptions, 'baseUrl'> = {}): Promise<LoadedPack> {
  const baseUrl = absoluteUrl(url)
  const file = fileNameOf(baseUrl)
  const text = (await options.readText?.(file)) ?? (await fetchSource(baseUrl, file))
  return { content: parsePack(text, file), loader: createLoader({ ...options, baseUrl }) }
}
