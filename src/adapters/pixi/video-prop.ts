import { Container, ImageSource, Sprite, Texture } from 'pixi.js'
import type { PlaybackVideo } from '../../components/playback-view.js'
import type { VideoFile } from '../video/video-file.js'

/** Shows a video that the video adapter plays. Pixi's own `VideoSource` would play, pause and empty the element. */
export class VideoProp extends Container {
  readonly #video: PlaybackVideo
  readonly #sprite = this.addChild(new Sprite({ anchor: 0.5 }))
  #brush: CanvasRenderingContext2D | undefined

  constructor(video: PlaybackVideo) {
    super()
    this.#video = video
    this.once('destroyed', () => this.#sprite.destroy(this.#brush !== undefined))
  }

  upload(): void {
    const video = this.#video
    const sprite = this.#sprite
    const element = (video.load?.value as VideoFile | undefined)?.elementOf(video)
    sprite.visible = element !== undefined
    if (!element) return
    const { videoWidth, videoHeight } = element
    this.#brush ??= this.#startTexture(videoWidth, videoHeight)
    const { canvas } = this.#brush
    // Through a canvas, because Pixi's repeated upload of a video element fails in some browsers.
    this.#brush.drawImage(element, 0, 0, canvas.width, canvas.height)
    sprite.texture.source.update()
  }

  #startTexture(videoWidth: number, videoHeight: number): CanvasRenderingContext2D {
    const resource = Object.assign(document.createElement('canvas'), { width: videoWidth, height: videoHeight })
    const aspect = videoWidth / videoHeight
    const { height, width = (height ?? videoHeight) * aspect } = this.#video
    this.#sprite.texture = new Texture({ source: new ImageSource({ resource }) })
    this.#sprite.setSize(width, height ?? width / aspect)
    const brush = resource.getContext('2d') as CanvasRenderingContext2D
    brush.globalCompositeOperation = 'copy'
    return brush
  }
}
