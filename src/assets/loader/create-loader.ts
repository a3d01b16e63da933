import { planRig } from '../rig/open.js'
import { fetchSequence } from '../sequence/fetch.js'
import { fetchStory } from './fetch-story.js'
import { createPackLoader } from './pack-loader.js'
import type { Formats, LoaderOptions, PackLoader } from './types.js'

const SOURCES: Formats = {
  sequence: fetchSequence,
  story: fetchStory,
  rig: (path, read, role) => planRig(path, role, read),
}

/** Makes a loader for the source files of one pack. Loads of one file share it, and it is cached past their release. */
export function createLoader(options: LoaderOptions = {}): PackLoader {
  return createPackLoader(SOURCES, options)
}
