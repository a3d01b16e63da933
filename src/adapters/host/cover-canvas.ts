export interface CanvasCover {
  readonly element: HTMLElement
  /** Follows the canvas. Engines centre theirs by margins, of which no observer tells, so this is called each frame. */
  follow(): void
}

/** Lays an element over the canvas itself, whose parent may be larger than it or have no height at all. */
export function coverCanvas(canvas: HTMLCanvasElement): CanvasCover {
  if (!canvas?.isConnected) throw new Error('Put the game’s canvas in the page before connecting CRADL to it.')
  const element = document.createElement('div')
  const { position, zIndex } = getComputedStyle(canvas)
  element.className = 'cradl-page'
  Object.assign(element.style, {
    position: position === 'fixed' ? position : 'absolute',
    zIndex,
    pointerEvents: 'none',
  })
  canvas.after(element)
  let [left, top, width, height] = [Number.NaN, 0, 0, 0]

  function follow(): void {
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = canvas
    if (offsetLeft === left && offsetTop === top && offsetWidth === width && offsetHeight === height) return
    ;[left, top, width, height] = [offsetLeft, offsetTop, offsetWidth, offsetHeight]
    Object.assign(element.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` })
  }

  follow()
  return { element, follow }
}
