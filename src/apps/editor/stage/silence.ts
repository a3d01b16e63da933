import type { Load, Loader, Sequence } from 'cradl'
import { addProblem } from './report.js'

const REMEDY =
  "Your game plays no sounds yet. Give CRADL's options `extras: (cradl) => [createAudio(cradl)]`, from cradl/howler."

/** Says so when a sequence has a sound and the game has no audio, where a sound loads as nothing. */
export class SilenceWatch {
  #path: string | undefined
  #load: Load<unknown> | undefined

  update(loader: Loader, sequence: Sequence | undefined): void {
    const [sound] = sequence?.sounds ?? []
    if (sound?.path !== this.#path) {
      this.stop()
      this.#path = sound?.path
      this.#load = sound && loader.sound(sound.path, sound.fallbacks)
    }
    if (this.#load?.status === 'done' && this.#load.value === undefined) addProblem(REMEDY)
  }

  stop(): void {
    this.#load?.release()
    this.#path = this.#load = undefined
  }
}
