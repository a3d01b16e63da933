import { CanvasSource, Rectangle, Texture } from 'pixi.js'

export interface Frame {
  readonly texture: Texture
  /** World units for each pixel. */
  readonly scale: number
}

export type Sheet<Name extends string> = Readonly<Record<Name, Frame>>

async function rasterise(text: string): Promise<HTMLCanvasElement> {
  const image = new Image()
  image.src = URL.createObjectURL(new Blob([text], { type: 'image/svg+xml' }))
  await image.decode().finally(() => URL.revokeObjectURL(image.src))
  const canvas = Object.assign(document.createElement('canvas'), { width: image.width, height: image.height })
  // This keeps the canvas off the GPU, where it would be a second copy of the texture and go with a lost context.
  canvas.getContext('2d', { willReadFrequently: true })?.drawImage(image, 0, 0)
  return canvas
}

async function readSheet<Name extends string>(path: string, names: readonly Name[]): Promise<Sheet<Name>> {
  const response = await fetch(path)
  // A server that answers every unknown path with its index page has not found the file either.
  const missing = response.status === 404 || response.headers.get('content-type')?.startsWith('text/html')
  if (missing) throw new Error('the file is missing')
  if (!response.ok) throw new Error(`the server answered ${response.status}`)
  const text = await response.text()
  const drawing = new DOMParser().parseFromString(text, 'image/svg+xml')
  if (drawing.querySelector('parsererror')) throw new Error('this is not well-formed SVG')
  const source = new CanvasSource({ resource: await rasterise(text), autoGenerateMipmaps: true })
  source.style.mipmapFilter = 'nearest'
  const frames = names.map((name): [Name, Frame] => {
    const sprite = drawing.getElementById(name)
    if (!(sprite instanceof SVGSVGElement)) throw new Error(`it has no <svg id="${name}">`)
    const [x, y, width, height] = [sprite.x, sprite.y, sprite.width, sprite.height].map((side) => side.baseVal.value)
    const texture = new Texture({ source, frame: new Rectangle(x, y, width, height) })
    return [name, { texture, scale: sprite.viewBox.baseVal.width / width }]
  })
  return Object.fromEntries(frames) as Sheet<Name>
}

/** Makes one texture of an SVG file. Each sprite in it is a nested `<svg>` with an id, and a viewBox in world units. */
export function loadSheet<Name extends string>(path: string, names: readonly Name[]): Promise<Sheet<Name>> {
  return readSheet(path, names).catch((error: Error) => {
    throw new Error(`${path}: ${error.message}`)
  })
}
