import type Phaser from 'phaser'
import { ensure } from '../../common/maps.js'
import type { Picture } from '../../rig/definition.js'
import type { FileRig } from '../../rig/file-rig.js'
import type { Prop, PropMaker } from '../host/props.js'
import type { Clips } from '../host/puppet.js'
import { rigClips } from '../host/rig-clips.js'
import type { VideoFile } from '../video/video-file.js'
import { addTexture, frameOfRig, type PropFrame } from './frames.js'
import type { Drawable } from './options.js'
import { ObjectPuppet } from './puppet.js'

/** Over all that a game is likely to draw. A `depth` track puts a prop elsewhere. */
const ON_TOP = 1e6

type Frames = Map<Picture | HTMLVideoElement, PropFrame>

/** Draws the props that are sheets, pictures or videos, each as an Image with textures of its own. */
export function propsIn(scene: Phaser.Scene, sortByY: boolean): PropMaker<Drawable> {
  const { textures } = scene.sys

  function addProp(
    binding: string,
    frameNow: (frames: Frames) => PropFrame | undefined,
    clips?: Clips,
  ): Prop<Drawable> {
    const display = scene.sys.add.image(0, 0, '__DEFAULT').setName(`cradl:${binding}`) as Drawable
    const puppet = new ObjectPuppet(display.setDepth(sortByY ? 0 : ON_TOP), sortByY, clips)
    const frames: Frames = new Map()
    return {
      display,
      get puppet() {
        return display.scene ? puppet : null
      },
      refresh(edits) {
        const frame = frameNow(frames)
        if (!frame) return
        display.setFrame(frame.texture.get())
        edits.set(display, 'scaleX', display.scaleX * frame.unitsX)
        edits.set(display, 'scaleY', display.scaleY * frame.unitsY)
      },
      destroy() {
        display.destroy()
        for (const { texture } of frames.values()) texture.manager?.remove(texture)
      },
    }
  }

  return {
    rig({ binding, rig: given, playback }) {
      const rig = given as FileRig
      if (!rig.frame) throw new Error('in Phaser a prop must be a sprite sheet or a picture')
      const frameNow = (frames: Frames): PropFrame =>
        ensure(frames, rig.frame as Picture, (picture) => frameOfRig(textures, rig, picture as Picture))
      return addProp(
        binding,
        frameNow,
        rigClips(rig, () => playback.time + playback.idle),
      )
    },
    video: (video) =>
      addProp(video.binding as string, (frames) => {
        const element = (video.load?.value as VideoFile | undefined)?.elementOf(video)
        return element ? paint(element, frames, video) : undefined
      }),
  }

  function paint(element: HTMLVideoElement, frames: Frames, size: { width?: number; height?: number }): PropFrame {
    const { videoWidth: width, videoHeight: height } = element
    const frame = ensure(frames, element, () => ({
      texture: addTexture(textures, Object.assign(document.createElement('canvas'), { width, height })),
      unitsX: (size.width ?? width) / width,
      unitsY: (size.height ?? height) / height,
    }))
    frame.texture.context.clearRect(0, 0, width, height)
    frame.texture.context.drawImage(element, 0, 0)
    frame.texture.refresh()
    return frame
  }
}
