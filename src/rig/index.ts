import type { RigDefinition } from './definition.js'
import { FileRig } from './file-rig.js'

export type { RigDefinition } from './definition.js'

/** Makes a rig of its own from a definition. `images` holds what the `image` media provider gave, by path. */
export function createRig(definition: RigDefinition, images: ReadonlyMap<string, unknown> = new Map()): FileRig {
  return new FileRig(definition, images)
}
