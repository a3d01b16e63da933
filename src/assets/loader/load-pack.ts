import type { ContentPack } from '../pack.js'
import { parsePack } from '../pack-read.js'
import { createLoader, type FileLoader, type LoaderOptions } from './create-loader.js'
import { absoluteUrl, fetchText } from './http.js'

/** The two things that `installCradl` needs. */
export interface LoadedPack {
  readonly content: ContentPack
  readonly loader: FileLoader
}

/**
 * Fetches and checks a pack, and makes a loader for the files that it names. A relative URL is resolved against the page.
 * Rejects with a `ContentError` that lists every fault.
 */
export async function loadPack(url: string | URL, options: Omit<LoaderOptions, 'baseUrl'> = {}): Promise<LoadedPack> {
  const baseUrl = absoluteUrl(url)
  const file = fileNameOf(baseUrl)
  const text = (await options.readText?.(file)) ?? (await fetchText(baseUrl, file))
  return { content: parsePack(text, file), loader: createLoader({ ...options, baseUrl }) }
}

function fileNameOf(url: string): string {
  const name = new URL(url).pathname.split('/').at(-1) || url
  try {
    return decodeURIComponent(name)
  } catch {
    return name
  }
}
