import { planRig } from '../rig/open.js'
import { fetchSequence } from '../sequence/fetch.js'
import { compileLanguage, parseLanguage } from '../strings/language-read.js'
import { MAX_LANGUAGE_BYTES } from '../text.js'
import { fetchStory } from './fetch-story.js'
import { fetchSource } from './http.js'
import { createPackLoader } from './pack-loader.js'
import type { Formats, LoaderOptions, PackLoader } from './types.js'

const SOURCES: Formats = {
  fetchText: fetchSource,
  sequence: fetchSequence,
  story: fetchStory,
  rig: (path, read, role) => planRig(path, role, read),
  language: async (_id, path, read) => parseLanguage(await read(path, MAX_LANGUAGE_BYTES), path),
  inlineLanguage: compileLanguage,
}

/** Makes a loader for the source files of one pack. Loads of one file share it, and it is cached past their release. */
export function createLoader(options: LoaderOptions = {}): PackLoader {
  return createPackLoader(SOURCES, options)
}
