import type { Picture } from '../../rig/definition.js'
import type { Fault } from '../fault.js'
import type { Sheet } from './sheet.js'

export interface ImageSize {
  readonly width: number
  readonly height: number
}

/** Why the frame does not lie in a picture of this size, if it does not. */
export function outsideCause({ rect, rotated, image }: Picture, width: number, height: number): string | undefined {
  if (!rect) return undefined
  const [right, bottom] = [rect[0] + rect[rotated ? 3 : 2], rect[1] + rect[rotated ? 2 : 3]]
  if (right <= width && bottom <= height) return undefined
  return `the frame reaches to ${right}, ${bottom}, outside ${image}, which is ${width} × ${height}. Export the sheet again`
}

/** Compares a sheet with its pictures as they really are. One of unknown size passes. */
export function misfits({ pages, frames }: Sheet, sizeOf: (image: string) => ImageSize | undefined): Fault[] {
  return pages.flatMap(({ file, image, size }): Fault[] => {
    const { width, height } = sizeOf(image) ?? {}
    if (width === undefined || height === undefined) return []
    if (size && (size.w !== width || size.h !== height)) {
      const cause = `the sheet was made for a picture of ${size.w} × ${size.h}, but ${image} is ${width} × ${height}. Export the two again, together`
      return [{ file, place: 'meta.size', cause }]
    }
    const outside = frames.flatMap((frame) => {
      const cause = frame.image === image && outsideCause(frame, width, height)
      return cause ? [{ file, place: `frames[${JSON.stringify(frame.name)}]`, cause }] : []
    })
    // One wrong count in a grid puts hundreds outside.
    return outside.slice(0, 3)
  })
}
