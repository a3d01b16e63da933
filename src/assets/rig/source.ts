import type { RigRole } from '../../rig/port.js'
import { resolvePath } from '../paths.js'
import type { Sheet } from '../sheet/sheet.js'
import type { PartData, RigData } from './schema.js'

export { isSheet } from '../sheet/is-sheet.js'

/** What a file that is named as a rig holds, checked, as plain JSON data. With neither field it is a picture. */
export interface RigSource {
  readonly file: string
  readonly data?: RigData
  readonly sheet?: Sheet
}

export const NATIVE_ASEPRITE = /\.(aseprite|ase)$/i

/** Behind the pilot, and near enough to slide a little. */
const BACKDROP_DEPTH = 100

export function isPicture(path: string): boolean {
  return /\.(png|jpe?g|webp|gif|avif|svg)$/i.test(path)
}

/** Every image that the rig draws from, relative to the pack. */
export function imagesOf({ file, data, sheet }: RigSource): string[] {
  if (!data && !sheet) return [file]
  const cut = Object.values(data?.frames ?? {}).map((frame) => ('image' in frame && frame.image) || data?.image)
  const written = [...cut, ...(data?.parts.map((part) => part.image) ?? [])]
  const own = written.flatMap((image) => (image ? [resolvePath(file, image)] : []))
  return [...new Set([...(sheet?.pages.map((page) => page.image) ?? []), ...own])]
}

/** The rig file that a sheet or a picture stands in for. */
export function standInData(kind: RigRole, picture: Pick<PartData, 'frame' | 'image'>): RigData {
  return { version: 1, kind, parts: [{ name: kind, ...picture, depth: kind === 'cockpit' ? BACKDROP_DEPTH : 0 }] }
}
