import { createLoader } from 'cradl/content'
import { createRigDisplay } from 'cradl/pixi'
import { Assets, autoDetectRenderer, Container, type Renderer, Sprite, type Spritesheet } from 'pixi.js'
import { provideImage } from '../../../src/adapters/host/images.js'
import { Part, partBase } from '../../../src/rig/channels.js'
import type { FileRig } from '../../../src/rig/file-rig.js'
import { Picture } from './picture.js'

const SIDE = 512

let shared: Promise<Renderer> | undefined

/** Draws every frame of a sheet, one pixel to a pixel, by CRADL and by Pixi's `Spritesheet`. */
export async function compareSheet(folder: string, file: string) {
  shared ??= autoDetectRenderer({ width: SIDE, height: SIDE, preference: 'webgl', background: 0x214365 })
  const renderer = await shared
  const loader = createLoader({ baseUrl: folder })
  loader.media.provide('image', provideImage)
  const load = loader.rig(file, 'prop')
  while (load.status === 'pending') await new Promise((resolve) => setTimeout(resolve))
  if (load.error) throw new Error(load.error)
  const rig = load.value as FileRig
  const sheet = await Assets.load<Spritesheet>(folder + file)
  const textures = Object.assign({}, ...sheet.linkedSheets.map((linked) => linked.textures), sheet.textures)

  function shoot(child: Container, scale: number, odd: number[]) {
    // A frame of odd size is moved by half a pixel, so that its texels lie on the screen's pixels.
    const stage = new Container({ children: [child], x: SIDE / 2 + odd[0], y: SIDE / 2 + odd[1], scale })
    renderer.render(stage)
    return Picture.of(renderer.canvas as HTMLCanvasElement, 0, 0, SIDE, SIDE)
  }

  const blank = shoot(new Container(), 1, [0, 0])
  const display = createRigDisplay(rig)
  const frames = rig.definition.pictures.map(({ name }, index) => {
    const texture = textures[name]
    const scale = texture.source.resolution
    const sprite = new Sprite({ texture, anchor: texture.defaultAnchor ?? 0.5 })
    const odd = [texture.width * sprite.anchor.x, texture.height * sprite.anchor.y].map((side) => (side * scale) % 1)
    rig.pose()[partBase(0) + Part.frame] = index
    const theirs = shoot(sprite, scale, odd)
    return { name, drawn: theirs.differences(blank), differing: shoot(display, scale, odd).differences(theirs, 1) }
  })
  load.release()
  return { frames, expected: Object.keys(textures).length }
}

Object.assign(window, { compareSheet })

declare global {
  interface Window {
    compareSheet: typeof compareSheet
  }
}
