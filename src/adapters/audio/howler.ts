import { Howl, Howler, type HowlOptions } from 'howler'
import { UNDECODABLE } from './sound-file.js'

// Howler is one global that the host may be using too. Everything that reaches past its documented API is here.
const internals = Howler as unknown as { state: string; _mobileUnloaded: boolean; _autoResume(): void }

let borrowers = 0
let hostAutoSuspend = true

/** Readies Howler's context, the host's if it has one, until the returned function is called. */
export function borrowHowler(): () => void {
  // Reading the volume makes the context if there is none.
  Howler.volume()
  if (!Howler.ctx) throw new Error('createAudio needs Web Audio, which this browser lacks.')
  // Otherwise the first Howl closes and replaces any context that does not run at 44.1 kHz.
  internals._mobileUnloaded = true
  // Howler suspends the context after 30 s without a Howl, even while clips and streams are playing through it.
  if (borrowers++ === 0) hostAutoSuspend = Howler.autoSuspend
  Howler.autoSuspend = false
  return () => {
    if (--borrowers === 0) Howler.autoSuspend = hostAutoSuspend
  }
}

/** Howler keeps its own copy of the context's state, and queues every `play()` until that copy says `running`. */
export function howlerCanPlay(): boolean {
  if (internals.state === 'running') return true
  // It copies this state from a context that was made during a phone call, and has no way out of it.
  if (internals.state === 'interrupted') internals.state = 'suspended'
  internals._autoResume()
  return false
}

/**
 * Loads a loop that plays into `destination`, and unloads it when the signal aborts. Howler is handed the bytes, because
 * its own request cannot be cancelled, and falls back on an error to an <audio> element that escapes every mute.
 */
export async function loadLoopHowl(file: Blob, destination: GainNode, signal: AbortSignal): Promise<Howl> {
  const source = await toDataUrl(file)
  signal.throwIfAborted()
  return new Promise((resolve, reject) => {
    const howl = createHowlInto(destination, {
      src: [source],
      // Howler judges a file by its type or extension, which it need not have. The decoder goes by the bytes.
      format: ['wav'],
      loop: true,
      onload: () => resolve(howl),
      onloaderror() {
        howl.unload()
        reject(new Error(UNDECODABLE))
      },
    })
    signal.addEventListener('abort', () => howl.unload(), { once: true })
  })
}

/** Howler reads a data URL without a request, where a Content-Security-Policy might refuse a blob's. */
function toDataUrl(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(reader.result as string)
    reader.onerror = () => reject(reader.error)
    // Howler does not recognise a data URL whose type has a charset.
    reader.readAsDataURL(new Blob([file], { type: 'audio/wav' }))
  })
}

function createHowlInto(destination: GainNode, options: HowlOptions): Howl {
  const { masterGain, autoUnlock } = Howler
  // A Howl connects to whatever `masterGain` is as it is made. Howler's own unlock adds listeners that we could not remove.
  Howler.masterGain = destination
  Howler.autoUnlock = false
  try {
    return new Howl(options)
  } finally {
    Howler.masterGain = masterGain
    Howler.autoUnlock = autoUnlock
  }
}
