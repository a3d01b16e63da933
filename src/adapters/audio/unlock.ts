import { onGesture } from './gestures.js'
import { keepGrantedElements } from './granted-elements.js'

export interface Unlocker {
  /** Catches the gestures that raise no event here: a gamepad's button, or a click before the adapter existed. */
  poll(): void
  dispose(): void
}

/** Lifts the autoplay lock, and the one that follows a phone call or pulled headphones. The host's own `suspend()` stands. */
export function createUnlocker(context: AudioContext): Unlocker {
  const listening = new AbortController()
  const { signal } = listening
  let suspendedByHost = false
  let polled = false

  function resume(): void {
    // A refusal only means that the next gesture has to try again.
    if (context.state !== 'running' && !suspendedByHost) context.resume().catch(() => {})
  }

  // The state is the same whoever suspended the context, so the call is the only sign that it was the host.
  const { suspend } = context
  const noteSuspend = (): Promise<void> => {
    suspendedByHost = true
    return suspend.call(context)
  }
  context.suspend = noteSuspend

  function noteState(): void {
    if (context.state === 'running') suspendedByHost = polled = false
  }

  context.addEventListener('statechange', noteState, { signal })
  document.addEventListener('visibilitychange', () => (polled = false), { signal })
  onGesture(resume, signal)
  keepGrantedElements('audio', signal)
  return {
    poll() {
      if (polled || context.state === 'running' || !navigator.userActivation?.hasBeenActive) return
      polled = true
      resume()
    },
    dispose() {
      listening.abort()
      if (context.suspend === noteSuspend) context.suspend = suspend
    },
  }
}
