import type { AmbienceApi } from 'cradl'
import type { Extra } from 'cradl/three'
import { Audio, type AudioListener, AudioLoader } from 'three'

/** Plays CRADL's ambience through three.js. CRADL decides what sounds and how loud; this only mirrors it. */
export function mirrorAmbience(cradl: AmbienceApi, listener: AudioListener, urlOf: (path: string) => string): Extra {
  const voices = new Map<AmbienceApi['ambience'][number], Audio>()
  for (const gesture of ['pointerdown', 'keydown']) addEventListener(gesture, () => listener.context.resume())

  function sync(): void {
    for (const source of cradl.ambience) {
      if (source.sounding && !voices.has(source)) {
        const voice = new Audio(listener)
        voice.setLoop(true)
        voice.gain.gain.value = 0
        voices.set(source, voice)
        new AudioLoader().load(urlOf(source.sound), (buffer) => voice.setBuffer(buffer))
      }
    }
    for (const [source, voice] of voices) {
      if (source.sounding && cradl.ambience.includes(source)) {
        voice.setVolume(source.heard)
        if (voice.buffer && !voice.isPlaying) voice.play()
      } else {
        voice.stop()
        voice.gain.disconnect()
        voices.delete(source)
      }
    }
  }

  return { sync }
}
