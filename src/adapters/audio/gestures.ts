const GESTURES = ['keydown', 'pointerdown', 'pointerup', 'touchend'] as const

/** Calls the listener within each key press, click or tap, which is where a browser lets sound start. */
export function onGesture(listener: () => void, signal: AbortSignal): void {
  for (const type of GESTURES) window.addEventListener(type, listener, { capture: true, signal })
}
