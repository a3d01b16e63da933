export interface DragHandlers {
  /** Called at most once a frame, once the pointer has left the spot where it went down. */
  move(dx: number, dy: number, event: PointerEvent): void
  end?(moved: boolean): void
  /** Escape was pressed, or the browser took the pointer. Without this, the drag just ends. */
  cancel?(): void
}

const SLACK_PIXELS = 3

/** Follows the pointer until it is released. No key reaches the page's shortcuts meanwhile. */
export function drag(down: PointerEvent, handlers: DragHandlers): void {
  down.stopPropagation()
  const listening = new AbortController()
  const options = { signal: listening.signal, capture: true }
  let moved = false
  let latest: PointerEvent | undefined

  const flush = (): void => {
    if (latest) handlers.move(latest.clientX - down.clientX, latest.clientY - down.clientY, latest)
    latest = undefined
  }
  const onMove = (event: PointerEvent): void => {
    moved ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > SLACK_PIXELS
    if (!moved) return
    if (!latest) requestAnimationFrame(flush)
    latest = event
  }
  const finish = (): void => {
    listening.abort()
    flush()
    handlers.end?.(moved)
  }
  const cancel = (): void => {
    listening.abort()
    latest = undefined
    if (handlers.cancel) handlers.cancel()
    else handlers.end?.(moved)
  }
  const onKey = (event: KeyboardEvent): void => {
    event.stopPropagation()
    event.preventDefault()
    if (event.key === 'Escape') cancel()
  }
  // A second finger, or a palm, has no part in it.
  const own = (listener: (event: PointerEvent) => void) => (event: PointerEvent) =>
    event.pointerId === down.pointerId && listener(event)
  addEventListener('pointermove', own(onMove), options)
  addEventListener('pointerup', own(finish), options)
  addEventListener('pointercancel', own(cancel), options)
  addEventListener('keydown', onKey, options)
}
