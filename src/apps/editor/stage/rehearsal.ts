import { signal } from '@preact/signals'
import type { CradlCore, Loader, Place, Playback } from 'cradl'
import { looping, playhead, playing, sequencePath, storyEntry } from '../state/view.js'
import { compiled, withOpenSequence } from './content.js'
import { draftLanguage } from './draft-language.js'
import { LiveSequence } from './live-sequence.js'
import { noteProblem, problems } from './report.js'

const PAUSE = 'Editor'
/** A shorter sequence would flicker if it looped. */
const SHORTEST_LOOP = 0.2

/** Counts the requests to play the open conversation from its top. */
export const retakes = signal(0)

/** Keeps one install showing the open sequence at the playhead, or playing the open conversation. */
export class Rehearsal {
  playback: Playback<unknown> | undefined
  #live: LiveSequence | undefined
  #startedWith: readonly unknown[] = []
  /** The playhead as this last left it. Any other time is the user's seek. */
  #time = 0

  constructor(private readonly rehearse: CradlCore<unknown>['rehearse']) {}

  /** False while the playback's files load. */
  get ready(): boolean {
    const { playback } = this
    return !playback || playback.phase === 'playing' || Boolean(playback.outcome)
  }

  /** True while time has to pass. */
  get running(): boolean {
    return playing.value || (storyEntry.value !== undefined && !this.playback?.outcome)
  }

  /** Call it before each tick. It starts afresh whenever one of `dependencies` is another. */
  update(loader: Loader, dependencies: readonly unknown[]): void {
    const [sequence, path, story, language] = [
      compiled.value,
      sequencePath.value,
      storyEntry.value,
      draftLanguage.value,
    ]
    const next = [path, story?.story, story?.knot, retakes.value, language, sequence === undefined, ...dependencies]
    const same = next.every((value, index) => value === this.#startedWith[index])
    if (!same || (sequence && !this.#live?.replace(sequence))) {
      this.stop()
      this.#startedWith = next
      this.#live = sequence && new LiveSequence(sequence)
      this.#time = playhead.value
      problems.value = []
      const options = {
        loader: withOpenSequence(loader, this.#live?.sequence),
        from: story ? 0 : playhead.value,
        language,
        onEvent: noteProblem,
      }
      if (story || sequence) this.playback = this.rehearse(story ?? { sequence: path }, options)
    }
    this.follow()
  }

  /** Moves the playhead with a playback that plays, and the playback to a playhead that was moved. */
  follow(): void {
    const { playback } = this
    if (!playback || !this.#live) return
    // A conversation that fails ends the playback. The next seek or play starts it again.
    if (playback.outcome) {
      if (playhead.value !== this.#time) this.#startedWith = []
      playing.value = false
      return
    }
    if (playback.phase === 'playing') {
      if (playing.value && playhead.value === this.#time) this.#playOn(playback, this.#live.sequence.duration)
      if (playback.time !== playhead.value) playback.seek(playhead.value)
      this.#time = playhead.value
    }
    if (playing.value) playback.resume(PAUSE)
    else playback.pause(PAUSE)
  }

  moveMarks(places: ReadonlyMap<string, Place>): void {
    if (!this.#live || this.#live.movedMarks === places) return
    this.#live.movedMarks = places
    this.#live.setMarks()
  }

  stop(): void {
    this.playback?.stop()
    this.playback = undefined
    this.#startedWith = []
  }

  #playOn({ time, waiting }: Playback<unknown>, duration: number): void {
    const atEnd = time >= duration && !waiting
    if (atEnd) playing.value = looping.value && duration > SHORTEST_LOOP
    playhead.value = atEnd && playing.value ? 0 : time
  }
}
