export interface FrameLoop {
  /** Asks for one more frame. */
  wake(): void
  stop(): void
}

/** Runs `frame` when woken, and goes on for as long as it returns true. A still viewport costs nothing. */
export function createFrameLoop(canvas: HTMLCanvasElement, frame: (seconds: number) => boolean): FrameLoop {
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
  canvas.addEventListener('webglcontextrestored', wake)
  return {
    wake,
    stop() {
      if (request !== undefined) cancelAnimationFrame(request)
      canvas.removeEventListener('webglcontextrestored', wake)
    },
  }
}
