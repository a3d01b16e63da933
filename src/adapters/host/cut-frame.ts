import { sizeOf } from '../../rig/bounds.js'
import type { Picture, RigDefinition } from '../../rig/definition.js'
import type { DecodedImage } from './read-image.js'

/** The side of the square, at an image's centre, by which it is judged. */
const SAMPLE_SIDE = 256
const PALETTE_SIZE = 256

const looksPixelated = new WeakMap<DecodedImage, boolean>()

/** A frame's own pixels, upright. In a texture of their own, no filter or mipmap can reach a neighbour. */
export function cutFrame(image: DecodedImage, picture: Pick<Picture, 'rect' | 'rotated'>): HTMLCanvasElement {
  const [width, height] = sizeOf(picture, image)
  const { resolution } = image
  const canvas = document.createElement('canvas')
  canvas.width = Math.max(1, width * resolution)
  canvas.height = Math.max(1, height * resolution)
  const brush = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D
  if (picture.rotated) brush.setTransform(0, -1, 1, 0, 0, canvas.height)
  const [x, y] = picture.rect ?? [0, 0]
  if (width * height > 0) brush.drawImage(image.element, -x * resolution, -y * resolution)
  return canvas
}

/** Where no file says, a bitmap with a small palette and no soft edge is taken for pixel art. */
export function isPixelArt({ pixelArt }: RigDefinition, image: DecodedImage): boolean {
  if (pixelArt !== null || image.element instanceof HTMLCanvasElement) return pixelArt === true
  if (!looksPixelated.has(image)) {
    const [width, height] = [Math.min(image.width, SAMPLE_SIDE), Math.min(image.height, SAMPLE_SIDE)]
    const sample = cutFrame(image, { rect: [(image.width - width) >> 1, (image.height - height) >> 1, width, height] })
    const { data } = (sample.getContext('2d') as CanvasRenderingContext2D).getImageData(0, 0, width, height)
    const colors = [...new Set(new Uint32Array(data.buffer))]
    // Transparent, opaque, and room for a flat shadow or a pane of glass.
    const alphas = new Set(colors.map((color) => color >>> 24))
    looksPixelated.set(image, colors.length > 1 && colors.length <= PALETTE_SIZE && alphas.size <= 4)
  }
  return looksPixelated.get(image) === true
}
