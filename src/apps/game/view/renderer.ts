import { isWebGLSupported, WebGLRenderer } from 'pixi.js'

const SLOW_FRAME_SECONDS = 1 / 24
const FRAMES_TO_JUDGE = 40
const LOWEST_RESOLUTION = 0.7

export interface Canvas {
  readonly renderer: WebGLRenderer
  /** Follows the element's size, and gives up sharpness for speed when frames stay slow, as they do without a GPU. */
  adapt(frameSeconds: number): void
}

export async function createCanvas(element: HTMLElement): Promise<Canvas> {
  if (!isWebGLSupported()) {
    throw new Error('This browser has no WebGL, or has it turned off. Turn on hardware acceleration, or try another.')
  }
  const renderer = new WebGLRenderer()
  // Menus are the page's and input is CRADL's, so Pixi's own events and accessibility layer are left out.
  await renderer.init({ autoDensity: true, background: 0x0b1026, skipExtensionImports: true })
  renderer.canvas.role = 'img'
  renderer.canvas.ariaLabel = 'Your ship, seen from above'
  element.prepend(renderer.canvas)

  let size = element.getBoundingClientRect()
  let sharpest = 2
  let slowFrames = 0
  new ResizeObserver(([{ contentRect }]) => (size = contentRect)).observe(element)

  function adapt(frameSeconds: number): void {
    slowFrames = frameSeconds > SLOW_FRAME_SECONDS ? slowFrames + 1 : Math.max(0, slowFrames - 2)
    if (slowFrames === FRAMES_TO_JUDGE) {
      sharpest = Math.max(LOWEST_RESOLUTION, renderer.resolution * 0.75)
      slowFrames = 0
    }
    const resolution = Math.min(devicePixelRatio, sharpest)
    const [width, height] = [Math.max(1, Math.ceil(size.width)), Math.max(1, Math.ceil(size.height))]
    const { screen } = renderer
    const fits = Math.abs(width - screen.width) < 1 && Math.abs(height - screen.height) < 1
    if (!fits || resolution !== renderer.resolution) renderer.resize(width, height, resolution)
  }
  adapt(0)
  return { renderer, adapt }
}
