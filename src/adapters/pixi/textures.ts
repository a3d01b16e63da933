import { ImageSource, Rectangle, Texture, type TextureSource } from 'pixi.js'
import type { Picture } from '../../rig/definition.js'
import type { FileRig } from '../../rig/file-rig.js'
import { cutFrame, isPixelArt } from '../host/cut-frame.js'
import { imageOf, type SharedImage } from '../host/images.js'

const texturesByImage = new WeakMap<SharedImage, Map<string, Texture>>()

/** Made on first use, shared by the whole page, and destroyed with its image. */
export function textureOf(rig: FileRig, picture: Picture): Texture {
  if (picture.image === null) return Texture.WHITE
  const image = imageOf(rig, picture.image)
  const crisp = isPixelArt(rig.definition, image)
  const { rect, rotated, trim } = picture
  // A sheet's frames may touch, and a rig file's are kept apart by its author.
  if (rect && (trim || crisp)) {
    return cached(image, `cut ${crisp} ${rect} ${rotated}`, () => upload(() => cutFrame(image, picture), image, crisp))
  }
  const whole = cached(image, `${crisp}`, () => upload(() => image.element, image, crisp))
  if (!rect) return whole
  return cached(image, `${rect}`, () => new Texture({ source: whole.source, frame: new Rectangle(...rect) }))
}

function upload(pixels: () => SharedImage['element'], { resolution, onRepaint }: SharedImage, crisp: boolean): Texture {
  const resource = pixels()
  const source: TextureSource = new ImageSource({
    resource,
    resolution,
    width: resource.width / resolution,
    height: resource.height / resolution,
    alphaMode: 'premultiply-alpha-on-upload',
    autoGenerateMipmaps: !crisp,
    ...(crisp && { scaleMode: 'nearest' }),
  })
  onRepaint.push(() => {
    source.resource = pixels()
    source.update()
  })
  return new Texture({ source })
}

function cached(image: SharedImage, key: string, make: () => Texture): Texture {
  const textures = texturesByImage.get(image) ?? startCache(image)
  const texture = textures.get(key) ?? make()
  textures.set(key, texture)
  return texture
}

function startCache(image: SharedImage): Map<string, Texture> {
  const textures = new Map<string, Texture>()
  texturesByImage.set(image, textures)
  image.onFree(() => {
    const sources = new Set(Array.from(textures.values(), (texture) => texture.source))
    for (const owned of [...textures.values(), ...sources]) owned.destroy()
  })
  return textures
}
