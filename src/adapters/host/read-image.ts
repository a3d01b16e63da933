import { readBody } from '../../assets/loader/body.js'
import type { OnProgress } from '../../assets/loader-port.js'

/** A decoded image file. */
export interface DecodedImage {
  readonly element: ImageBitmap | HTMLCanvasElement
  /** The file's own size. An SVG's element has `resolution` pixels for each of these. */
  readonly width: number
  readonly height: number
  readonly resolution: number
}

/** The largest texture that every WebGL device of note accepts. */
const LONGEST_SIDE = 4096
/** An SVG up to this area is rasterised at 4×, so that a ship stays sharp in a close-up. */
const SMALL_SHEET = 512 * 512

/** Fetches and decodes an image. It bypasses the engine's own loader, whose cache is the host's. */
export async function readImage(url: string, signal: AbortSignal, onProgress?: OnProgress): Promise<DecodedImage> {
  const response = await fetch(url, { signal })
  if (!response.ok) throw new Error(`the server answered HTTP ${response.status}`)
  const blob = await readBody(response, onProgress)
  return /\.svg(\?|$)/i.test(url) || blob.type.startsWith('image/svg') ? rasterise(await blob.text()) : decode(blob)
}

async function decode(blob: Blob): Promise<DecodedImage> {
  const element = await createImageBitmap(blob)
  const { width, height } = element
  checkSize(width, height)
  return { element, width, height, resolution: 1 }
}

async function rasterise(text: string): Promise<DecodedImage> {
  const parsed = new DOMParser().parseFromString(text, 'image/svg+xml')
  const svg = parsed.documentElement
  if (!(svg instanceof SVGSVGElement) || parsed.querySelector('parsererror'))
    throw new Error('it is not well-formed SVG')
  const width = sideOf(svg.width.baseVal, svg.viewBox.baseVal?.width)
  const height = sideOf(svg.height.baseVal, svg.viewBox.baseVal?.height)
  checkSize(width, height)
  // A browser gives an SVG that has only a viewBox a size of its own choosing.
  svg.setAttribute('width', `${width}`)
  svg.setAttribute('height', `${height}`)
  const image = new Image()
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`
  await image.decode()

  let resolution = width * height <= SMALL_SHEET ? 4 : 2
  while (Math.max(width, height) * resolution > LONGEST_SIDE) resolution /= 2
  const canvas = document.createElement('canvas')
  canvas.width = Math.ceil(width) * resolution
  canvas.height = Math.ceil(height) * resolution
  // This keeps the pixels in main memory, where they outlive a lost GPU and can be uploaded again.
  canvas.getContext('2d', { willReadFrequently: true })?.drawImage(image, 0, 0, width * resolution, height * resolution)
  return { element: canvas, width: Math.ceil(width), height: Math.ceil(height), resolution }
}

function sideOf(length: SVGLength, viewBoxSide: number | undefined): number {
  const side = length.unitType === SVGLength.SVG_LENGTHTYPE_PERCENTAGE ? viewBoxSide : length.value
  if (!side) throw new Error('the SVG needs a width and a height, or a viewBox')
  return side
}

function checkSize(width: number, height: number): void {
  if (Math.max(width, height) <= LONGEST_SIDE) return
  throw new Error(`it is ${width} × ${height} pixels, and the limit is ${LONGEST_SIDE} on a side`)
}
