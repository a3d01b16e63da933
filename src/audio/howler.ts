import { Howl, Howler } from 'howler'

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
  // Howler suspends the context after 30 s without a Howl, even while @pixi/sound is playing through it.
  if (borrowers++ === 0) hostAutoSuspend = Howler.autoSuspend
  Howler.autoSuspend = false
  return () => {
    if (--borrowers === 0) Howler.autoSuspend = hostAutoSuspend
  }
}

/** Howler keeps its own copy of the context's state, and queues every `play()` until that copy says `running`. */
export function howlerCanPlay(): boolean {
  if (internals.state === 'running') return true
  internals._autoResume()
  return false
}

/** Starts loading a loop that plays into `destination`. */
export function createLoopHowl(url: string, destination: GainNode, fail: (cause: string) => void): Howl {
  const { masterGain, autoUnlock } = Howler
  // A Howl connects to whatever `masterGain` is as it is made. Howler's own unlock adds listeners that we could not remove.
  Howler.masterGain = destination
  Howler.autoUnlock = false
  try {
    const howl: Howl = new Howl({
      src: [url],
      // Howler judges a file by its extension, which a URL need not have. The decoder goes by the bytes.
      format: ['wav'],
      loop: true,
      onloaderror: (_id, cause) => fail(usesWebAudio(howl) ? String(cause) : 'it could not be fetched'),
      onload: () => {
        if (!usesWebAudio(howl)) fail('it could not be fetched')
      },
    })
    return howl
  } finally {
    Howler.masterGain = masterGain
    Howler.autoUnlock = autoUnlock
  }
}

/** After a network or CORS error Howler falls back to an <audio> element, which would escape every volume and mute. */
export function usesWebAudio(howl: Howl): boolean {
  return (howl as unknown as { _webAudio: boolean })._webAudio
}
