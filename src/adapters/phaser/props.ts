import type Phaser from 'phaser'
import type { Actor, Playback, PlaybackVideo } from '../../components/playback-view.js'
import type { CradlCore } from '../../cradl.js'
import type { Picture } from '../../rig/definition.js'
import type { FileRig } from '../../rig/file-rig.js'
import { missingClip } from '../../rig/missing-clip.js'
import type { BindingPose } from '../../sequence/types.js'
import type { VideoFile } from '../video/video-file.js'
import { addTexture, frameOfRig, type PropFrame } from './frames.js'
import { type DriverOptions, ObjectDriver } from './object-driver.js'
import type { Drawable, PhaserActor } from './options.js'

/** Over all that a game is likely to draw. A `depth` track puts a prop elsewhere. */
const ON_TOP = 1e6

/** One image that a playback has put in the scene, with the textures that were made for it. */
class Prop {
  readonly image: Phaser.GameObjects.Image
  readonly frames = new Map<Picture | HTMLVideoElement, PropFrame>()
  readonly #options: DriverOptions
  #values: BindingPose | undefined
  #driver: ObjectDriver | undefined
  seenAt = 0

  constructor(scene: Phaser.Scene, binding: string, options: DriverOptions) {
    this.image = scene.sys.add.image(0, 0, '__DEFAULT').setName(`cradl:${binding}`)
    this.#options = options
  }

  show({ texture, unitsX, unitsY }: PropFrame, values: BindingPose | undefined): void {
    const { image } = this
    if (values !== this.#values)
      this.#driver = values && new ObjectDriver(image as Drawable, values, this.#options, false)
    this.#values = values
    image
      .setFrame(texture.get())
      .setScale(1)
      .setDepth(this.#options.sortByY ? image.y : ON_TOP)
      .setVisible(true)
    this.#driver?.apply()
    image.setScale(image.scaleX * unitsX, image.scaleY * unitsY)
  }

  destroy(): void {
    this.image.destroy()
    for (const { texture } of this.frames.values()) texture.manager?.remove(texture)
  }
}

/** Draws the proxy and the props that are sheets, pictures or videos. */
export class Props {
  readonly #cradl: CradlCore<PhaserActor>
  readonly #scene: Phaser.Scene
  readonly #options: DriverOptions
  readonly #props = new Map<Actor | PlaybackVideo, Prop>()
  #frame = 0

  constructor(cradl: CradlCore<PhaserActor>, scene: Phaser.Scene, options: DriverOptions) {
    this.#cradl = cradl
    this.#scene = scene
    this.#options = options
  }

  update(): void {
    const { actors, playbacks } = this.#cradl
    this.#frame++
    for (let index = 0; index < actors.length; index++) this.#showRig(actors[index])
    for (let index = 0; index < playbacks.length; index++) {
      const { videos } = playbacks[index]
      for (let at = 0; at < videos.length; at++) this.#showVideo(videos[at], playbacks[index])
    }
    if (this.#props.size > 0) this.#props.forEach(this.#destroyIfGone)
  }

  destroy(): void {
    this.#frame++
    this.#props.forEach(this.#destroyIfGone)
  }

  #showRig(actor: Actor): void {
    const { binding, values, loadout } = actor
    const rig = actor.rig as FileRig
    const picture = rig.frame
    if (!picture) {
      this.#options.report(`"${binding}" is not drawn: in Phaser a prop must be a sprite sheet or a picture`)
      return
    }
    const missing = values?.clip ? missingClip(rig, values.clip) : undefined
    if (missing) this.#options.report(`"${binding}": ${missing}`)
    const prop = this.#propOf(actor, binding)
    const frame = prop.frames.get(picture) ?? frameOfRig(this.#scene.sys.textures, rig, picture)
    prop.frames.set(picture, frame)
    // Where no track places the proxy, it stands in for the pawn.
    const { pawn } = this.#cradl
    const home = loadout !== null && pawn !== null ? this.#cradl.poseOf(pawn) : undefined
    if (home) prop.image.setPosition(home.x, home.y)
    prop.show(frame, values)
  }

  #showVideo(video: PlaybackVideo, { pose }: Playback<PhaserActor>): void {
    const element = video.binding && (video.load?.value as VideoFile | undefined)?.elementOf(video)
    if (!element || !video.binding) return
    const { videoWidth: width, videoHeight: height } = element
    const prop = this.#propOf(video, video.binding)
    const frame = prop.frames.get(element) ?? {
      texture: addTexture(this.#scene.sys.textures, Object.assign(document.createElement('canvas'), { width, height })),
      unitsX: (video.width ?? width) / width,
      unitsY: (video.height ?? height) / height,
    }
    prop.frames.set(element, frame)
    frame.texture.context.clearRect(0, 0, width, height)
    frame.texture.context.drawImage(element, 0, 0)
    frame.texture.refresh()
    prop.show(
      frame,
      pose?.bindings.find(({ binding }) => binding === video.binding),
    )
  }

  #propOf(key: Actor | PlaybackVideo, binding: string): Prop {
    let prop = this.#props.get(key)
    if (!prop) {
      prop = new Prop(this.#scene, binding, this.#options)
      this.#props.set(key, prop)
    }
    prop.seenAt = this.#frame
    return prop
  }

  readonly #destroyIfGone = (prop: Prop, key: Actor | PlaybackVideo): void => {
    if (prop.seenAt === this.#frame) return
    prop.destroy()
    this.#props.delete(key)
  }
}
