import { Container, ImageSource, Sprite, Texture } from 'pixi.js'
import type { PlaybackVideo } from '../../components/playback-view.js'
import type { VideoFile } from '../video/video-file.js'

/** Shows a video that the video adapter plays. Pixi's own `VideoSource` would play, pause and empty the element. */
export class VideoProp extends Container {
  readonly #video: PlaybackVideo
  readonly #sprite = this.addChild(new Sprite({ anchor: 0.5 }))

  constructor(video: PlaybackVideo) {
    super()
    this.#video = video
    this.once('destroyed', () => {
      this.#dropTexture()
      this.#sprite.destroy()
    })
  }

  upload(): void {
    const video = this.#video
    const sprite = this.#sprite
    const element = (video.load?.value as VideoFile | undefined)?.elementOf(video)
    sprite.visible = element !== undefined
    if (!element) return
    if (sprite.texture.source.resource === element) sprite.texture.source.update()
    else {
      this.#dropTexture()
      sprite.texture = new Texture({ source: new ImageSource({ resource: element }) })
      const { videoWidth, videoHeight } = element
      const { width = ((video.height ?? videoHeight) * videoWidth) / videoHeight } = video
      sprite.setSize(width, video.height ?? (width * videoHeight) / videoWidth)
    }
  }

  #dropTexture(): void {
    if (this.#sprite.texture !== Texture.EMPTY) this.#sprite.texture.destroy(true)
  }
}
