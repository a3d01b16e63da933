import { readDocument } from '../../src/assets/document.js'
import { compileRig } from '../../src/assets/rig/compile.js'
import { checkRig } from '../../src/assets/rig/read.js'
import { PART_CHANNELS, partBase } from '../../src/rig/channels.js'
import type { FileRig } from '../../src/rig/file-rig.js'
import { createRig } from '../../src/rig/index.js'

export const readRig = (text: string, path: string) => compileRig(checkRig(readDocument(text, path)), path)
export const read = (data: object) => readRig(JSON.stringify(data, null, 1), 'pilots/mara.json')

/** A rig that has been advanced once, as every rig is before it is seen. */
export function spawn(data: object) {
  const rig = createRig(read(data))
  rig.advance(0)
  return rig
}

/** One posed value, such as `head.x`. A frame is given by name. */
export function posed(rig: FileRig, path: string) {
  const [name, property] = path.split('.')
  const { parts, pictures } = rig.definition
  const at =
    partBase(parts.findIndex((part) => part.name === name)) + (PART_CHANNELS.get(property)?.offset ?? Number.NaN)
  return property === 'frame' ? pictures[rig.pose()[at]].name : rig.pose()[at]
}
