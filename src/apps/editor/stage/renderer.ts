// Lets Pixi run under the page's Content-Security-Policy, which forbids eval.
import 'pixi.js/unsafe-eval'
import { autoDetectRenderer } from 'pixi.js'
import type { Size } from '../ui/size.js'

/** One renderer for the whole page. Its canvas moves to whichever page draws. */
export const renderer = await autoDetectRenderer({
  background: '#0b1026',
  autoDensity: true,
  resolution: Math.min(devicePixelRatio, 2),
  eventFeatures: { move: false, globalMove: false, click: false, wheel: false },
})

export function fitRenderer({ width, height }: Size): void {
  if (width !== renderer.screen.width || height !== renderer.screen.height)
    renderer.resize(Math.max(1, width), Math.max(1, height))
}

export interface FrameLoop {
  /** Asks for one more frame. */
  wake(): void
  stop(): void
}

/** Runs `frame` when woken, and goes on for as long as it returns true. A still viewport costs nothing. */
export function createFrameLoop(frame: (seconds: number) => boolean): FrameLoop {
  let request: number | undefined
  let last: number | undefined
  const wake = (): void => {
    request ??= requestAnimationFrame(run)
  }
  function run(now: number): void {
    const seconds = Math.max(0, now - (last ?? now)) / 1000
    let again = false
    try {
      again = frame(seconds)
    } finally {
      request = undefined
    }
    last = again ? now : undefined
    if (again) wake()
  }
  // A restored WebGL context comes back blank.
  renderer.canvas.addEventListener('webglcontextrestored', wake)
  return {
    wake,
    stop() {
      if (request !== undefined) cancelAnimationFrame(request)
      renderer.canvas.removeEventListener('webglcontextrestored', wake)
    },
  }
}
