export interface CanvasCover {
  readonly element: HTMLElement
  /** How far the element starts inside a canvas that spills out of sight. */
  readonly inset: { x: number; y: number }
  /** Follows the canvas. Engines centre theirs by margins, of which no observer tells, so this is called each frame. */
  follow(): void
  remove(): void
}

const PRESSES = ['pointerdown', 'pointerup', 'click'] as const

/** Lays an element over the canvas itself, whose parent may be larger than it or have no height at all. */
export function coverCanvas(canvas: HTMLCanvasElement): CanvasCover {
  if (!canvas?.isConnected) throw new Error('Put the game’s canvas in the page before connecting CRADL to it.')
  const element = document.createElement('div')
  element.className = 'cradl-page'
  // All but the first undo a popover's own look.
  element.style.cssText =
    'pointer-events: none; inset: auto; margin: 0; padding: 0; border: 0; overflow: visible; color: inherit; background: none'
  const inset = { x: 0, y: 0 }
  let placed = ''
  let raised = false

  /** Nothing beside a fullscreen canvas is drawn, unless it is in the top layer too. */
  function settle(): void {
    const { position, zIndex } = getComputedStyle(canvas)
    Object.assign(element.style, { position: position === 'fixed' ? position : 'absolute', zIndex })
    canvas.after(element)
    raised = document.fullscreenElement === canvas
    element.popover = raised ? 'manual' : null
    if (raised) element.showPopover?.()
  }

  /** Even there it is inert, so a press on one of its buttons lands on the canvas. */
  function passPress(event: MouseEvent): void {
    if (!raised || event.target !== canvas) return
    const button = [...element.querySelectorAll('button')].findLast((candidate) => isUnder(event, candidate))
    if (!button) return
    event.stopPropagation()
    button.dispatchEvent(new PointerEvent(event.type, event))
  }

  function follow(): void {
    // Phaser moves its canvas into an element of its own for as long as it is fullscreen.
    const moved = canvas.isConnected && canvas.parentNode !== element.parentNode
    if (moved || raised !== (document.fullscreenElement === canvas)) settle()
    const [x, y, width, height] = partInSight(canvas)
    const [left, top] = [canvas.offsetLeft + x, canvas.offsetTop + y]
    const place = `${left} ${top} ${width} ${height}`
    Object.assign(inset, { x, y })
    if (place === placed) return
    placed = place
    Object.assign(element.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` })
  }

  for (const type of PRESSES) window.addEventListener(type, passPress, true)
  follow()
  return {
    element,
    inset,
    follow,
    remove() {
      for (const type of PRESSES) window.removeEventListener(type, passPress, true)
      element.remove()
    },
  }
}

/** A canvas that fills the screen by being larger than it, as Phaser's ENVELOP does, is cut by the window or its parent. */
function partInSight(canvas: HTMLCanvasElement): [x: number, y: number, width: number, height: number] {
  const { offsetWidth, offsetHeight, parentElement: parent } = canvas
  const box = canvas.getBoundingClientRect()
  const clips = parent && parent !== document.body && getComputedStyle(parent).overflowX !== 'visible'
  const frame = clips ? parent.getBoundingClientRect() : screenInSight()
  function cut(start: 'x' | 'y', side: 'width' | 'height', own: number): [from: number, length: number] {
    if (box[side] <= frame[side] || frame[side] === 0) return [0, own]
    const from = Math.max(0, Math.min(box[side] - frame[side], frame[start] - box[start]))
    return [Math.round((from * own) / box[side]), Math.round((frame[side] * own) / box[side])]
  }
  const [[x, width], [y, height]] = [cut('x', 'width', offsetWidth), cut('y', 'height', offsetHeight)]
  return [x, y, width, height]
}

/** A phone widens the window to hold what spills out of it, and shows a part. Pinching in must not shrink the words. */
function screenInSight(): DOMRect {
  const { offsetLeft, offsetTop, width, height, scale } = visualViewport as VisualViewport
  const pinch = Math.max(1, scale)
  return new DOMRect(offsetLeft, offsetTop, width * pinch, height * pinch)
}

function isUnder({ clientX, clientY }: MouseEvent, element: Element): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect()
  const inside = clientX >= left && clientX < right && clientY >= top && clientY < bottom
  return inside && getComputedStyle(element).visibility === 'visible'
}
