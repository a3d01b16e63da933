const GESTURES = ['keydown', 'pointerdown', 'pointerup', 'touchend'] as const

export interface Unlocker {
  /** Catches the gestures that raise no event here: a gamepad's button, or a click before the adapter existed. */
  poll(): void
  dispose(): void
}

/** Lifts the autoplay lock, and the lock that follows a phone call. A context that the host suspended is left alone. */
export function createUnlocker(context: AudioContext): Unlocker {
  const listening = new AbortController()
  let locked = context.state !== 'running'
  let polled = false

  function resume(): void {
    // A refusal only means that the next gesture has to try again.
    if (locked) context.resume().catch(() => {})
  }

  function noteState(): void {
    if (context.state === 'running') locked = false
    else if ((context.state as string) === 'interrupted') locked = true
  }

  context.addEventListener('statechange', noteState, { signal: listening.signal })
  for (const type of GESTURES) window.addEventListener(type, resume, { capture: true, signal: listening.signal })
  return {
    poll() {
      if (polled || !navigator.userActivation?.hasBeenActive) return
      polled = true
      resume()
    },
    dispose: () => listening.abort(),
  }
}
