import type { CradlEvent } from '../../components/events.js'
import type { PlaybackEntry } from '../../systems/playback/entry.js'
import type { Runtime } from '../../systems/runtime.js'

/** Follows each playback from its request to its end, and checks the events against that. */
export class Teardowns {
  /** The names of the cues that each has fired. */
  readonly underway = new Map<PlaybackEntry, string[]>()

  constructor(private readonly runtime: Runtime) {}

  noteRequests(): void {
    for (const entry of this.runtime.bySerial.values()) {
      if (entry.request.kind !== 'rehearsal' && !this.underway.has(entry)) this.underway.set(entry, [])
    }
  }

  /** The invariants that these events break. */
  check(events: readonly CradlEvent[]): string[] {
    const { screen, sources } = this.runtime
    const broken: string[] = []
    const ended = new Set<PlaybackEntry>()
    this.noteRequests()
    for (const event of events) {
      // An event that a save carried over has no playback.
      const entry = sources.get(event)
      if (!entry) continue
      if (event.type === 'cue') {
        if (!this.fire(entry, event.name) || ended.has(entry))
          broken.push('no cue fires twice, or outside its sequence')
        // What a playback raised before an arrival is still delivered, with its teardown.
        if (screen.loading && !entry.end) broken.push('no cue fires under the loading screen')
      } else if (event.type === 'introEnded' || event.type === 'cutsceneEnded') {
        if (ended.has(entry) || `${entry.request.kind}Ended` !== event.type)
          broken.push('no playback is torn down twice')
        if (needsCover(entry) && !screen.loading && screen.fade !== 1) broken.push('every teardown is covered')
        ended.add(entry)
        this.underway.delete(entry)
      }
    }
    if ([...this.underway.keys()].some(({ end }) => end !== null)) broken.push('every playback has one teardown')
    return broken
  }

  private fire(entry: PlaybackEntry, name: string): boolean {
    const { cues = [], waits = [] } = entry.assets.sequence ?? {}
    const fired = this.underway.get(entry) ?? []
    // A story's tags may fire any cue, any number of times.
    if (waits.some(({ story }) => story !== undefined)) return true
    fired.push(name)
    const authored = cues.filter((cue) => cue.name === name).length
    return fired.filter((other) => other === name).length <= authored * (entry.playhead.lap + 1)
  }
}

/** One that was still in line has shown nothing, and one that completes by a cut or a blend is meant to be seen. */
function needsCover({ request, state }: PlaybackEntry): boolean {
  const neverBegun = state.phase === 'waiting' && state.waited < 0
  return request.foreground && !neverBegun && !(request.exit !== 'fade' && state.outcome === 'completed')
}
