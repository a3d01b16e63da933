import type Phaser from 'phaser'
import { boundsOf } from '../../rig/bounds.js'
import type { Picture } from '../../rig/definition.js'
import type { FileRig } from '../../rig/file-rig.js'
import { cutFrame, isPixelArt } from '../host/cut-frame.js'
import { imageOf } from '../host/images.js'

const NEAREST = 1

/** A texture, and the world units that each of its pixels covers. */
export interface PropFrame {
  readonly texture: Phaser.Textures.CanvasTexture
  readonly unitsX: number
  readonly unitsY: number
}

/** Adds a texture to the game's manager, under a key that nothing else has. */
export function addTexture(
  textures: Phaser.Textures.TextureManager,
  canvas: HTMLCanvasElement,
): Phaser.Textures.CanvasTexture {
  let count = textures.getTextureKeys().length
  while (textures.exists(`cradl-${count}`)) count++
  return textures.addCanvas(`cradl-${count}`, canvas) as Phaser.Textures.CanvasTexture
}

/** A sheet's frame, or a whole picture, with its pivot. */
export function frameOfRig(textures: Phaser.Textures.TextureManager, rig: FileRig, picture: Picture): PropFrame {
  const image = imageOf(rig, picture.image as string)
  const { left, top, width, height } = boundsOf(picture, image, rig.definition)
  const texture = addTexture(textures, cutFrame(image, picture))
  if (isPixelArt(rig.definition, image)) texture.setFilter(NEAREST)
  Object.assign(texture.get(), { customPivot: true, pivotX: -left / width || 0, pivotY: -top / height || 0 })
  return { texture, unitsX: width / texture.width, unitsY: height / texture.height }
}
