import { createRig } from '../../rig/index.js'
import { readRig } from '../rig/read.js'
import { roleMismatch } from '../rig-role.js'
import { fetchSequence } from '../sequence/read.js'
import { fileError } from '../text.js'
import { fetchStory } from './fetch-story.js'
import { createPackLoader } from './pack-loader.js'
import type { Formats, LoaderOptions, PackLoader } from './types.js'

const SOURCES: Formats = {
  sequence: (path, read) => fetchSequence(path, read),
  story: fetchStory,
  async rig(path, read, role) {
    const definition = readRig(await read(path), path)
    const mismatch = roleMismatch(definition.kind, role)
    if (mismatch) throw fileError(path, `this ${mismatch}`)
    return { images: definition.images, create: (images) => createRig(definition, images) }
  },
}

/** Makes a loader for the source files of one pack. Loads of one file share it, and it is cached past their release. */
export function createLoader(options: LoaderOptions = {}): PackLoader {
  return createPackLoader(SOURCES, options)
}
