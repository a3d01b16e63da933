import { DEFAULT_CAMERA, type Pair, type Picture, type RigDefinition } from './definition.js'

/** A picture's place in its part's own space, whose origin is the pivot. */
export interface Bounds {
  left: number
  top: number
  width: number
  height: number
}

/** A backdrop reaches past the portrait's edges, so that they stay covered as the eye slides. */
const BACKDROP_SIZE = DEFAULT_CAMERA.size * 1.125

/** `size` is that of the picture's own pixels. `pivot` overrides the picture's. */
export function measure(out: Bounds, rig: RigDefinition, picture: Picture, size: Pair, pivot: Pair | null): void {
  const { trim } = picture
  const wholeWidth = trim ? trim.width : size[0]
  const wholeHeight = trim ? trim.height : size[1]
  let density = picture.image === null ? 1 : rig.density * (picture.density ?? 1)
  let origin = pivot ?? picture.pivot
  // Other people's art knows nothing of the portrait's units, so it is centred and fitted.
  if (rig.standIn && (rig.kind === 'pilot' || rig.kind === 'cockpit')) {
    origin = null
    density =
      rig.kind === 'pilot'
        ? Math.max(wholeWidth, wholeHeight) / DEFAULT_CAMERA.size
        : Math.min(wholeWidth, wholeHeight) / BACKDROP_SIZE
  }
  out.width = size[0] / density
  out.height = size[1] / density
  out.left = ((trim ? trim.x : 0) - (origin ? origin[0] : wholeWidth / 2)) / density
  out.top = ((trim ? trim.y : 0) - (origin ? origin[1] : wholeHeight / 2)) / density
}

/** The size of a picture's own pixels. */
export function sizeOf(
  { rect }: Pick<Picture, 'rect'>,
  image: { readonly width: number; readonly height: number },
): Pair {
  return rect ? [rect[2], rect[3]] : [image.width, image.height]
}

/** Where to draw the frame of a sprite sheet, or a plain picture. */
export function boundsOf(
  picture: Picture,
  image: { readonly width: number; readonly height: number },
  rig: RigDefinition,
): Bounds {
  const bounds = { left: 0, top: 0, width: 0, height: 0 }
  measure(bounds, rig, picture, sizeOf(picture, image), null)
  return bounds
}
