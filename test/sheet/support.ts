import { planRig } from '../../src/assets/rig/open.js'
import type { FileRig } from '../../src/rig/file-rig.js'
import type { RigRole } from '../../src/rig/port.js'

export const cell = (index: number, more: object = {}) => ({ frame: { x: index * 8, y: 0, w: 8, h: 8 }, ...more })

/** An Aseprite export of eight frames, f0 to f7, of 100 ms each unless told. */
export function aseprite(frameTags: object[], durations: number[] = [], meta: object = {}) {
  const frames = Object.fromEntries(
    Array.from({ length: 8 }, (_, at) => [`f${at}`, cell(at, { duration: durations[at] ?? 100 })]),
  )
  return {
    frames,
    meta: { app: 'https://www.aseprite.org/', image: 'hero.png', size: { w: 64, h: 8 }, frameTags, ...meta },
  }
}

export type Files = Record<string, object | string>

/** Opens the first of the files. */
export async function open(files: Files, role: RigRole = 'prop', images = new Map()): Promise<FileRig> {
  const readText = async (path: string) => {
    if (!(path in files)) throw new Error(`${path} is missing`)
    return typeof files[path] === 'string' ? files[path] : JSON.stringify(files[path], null, 1)
  }
  return (await planRig(Object.keys(files)[0], role, readText)).create(images)
}

export function frameAt(rig: FileRig, clip: string | null, time: number) {
  rig.scrub(time, clip, time)
  return rig.frame?.name
}

/** The frames' names at each tenth of a second. */
export const strip = (rig: FileRig, clip: string | null, steps: number) =>
  Array.from({ length: steps }, (_, step) => frameAt(rig, clip, step * 0.1)).join(' ')
