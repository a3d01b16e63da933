import { observe, onAdd, onRemove } from 'bitecs'
import type { CradlEvent } from '../../components/events.js'
import type { IntroPlayback } from '../../components/playback.js'
import type { Runtime } from '../../systems/runtime.js'

interface Underway {
  readonly kind: IntroPlayback['kind']
  /** Undefined while it waits in line. */
  playback: IntroPlayback | undefined
  readonly cues: string[]
}

/** Follows each playback from its request to its end, through the world and the events alone. */
export class Teardowns {
  /** Playbacks end in the order in which they were asked for. */
  readonly underway: Underway[] = []
  /** True when a cutscene has just left the line, so that the next to begin is that one. */
  leftLine = false

  constructor(private readonly runtime: Runtime) {}

  /** Returns a function that stops observing. */
  observe(): () => void {
    const { world, tables } = this.runtime
    const stops = [
      observe(world, onAdd(tables.QueuedCutscene.component), () => {
        this.underway.push({ kind: 'cutscene', playback: undefined, cues: [] })
      }),
      observe(world, onRemove(tables.QueuedCutscene.component), () => {
        this.leftLine = true
      }),
      observe(world, onAdd(tables.IntroPlayback.component), () => this.begin(tables.IntroPlayback.rows[0])),
    ]
    return () => {
      for (const stop of stops) stop()
    }
  }

  /** The invariants that this tick's events break. */
  check(events: readonly CradlEvent[]): string[] {
    const { screen, playback, tables } = this.runtime
    const broken: string[] = []
    let cuesUnderLoading = 0
    for (const event of events) {
      if (event.type === 'cue') {
        if (!this.fire(event.name)) broken.push('no cue fires twice, or outside its sequence')
        if (screen.loading) cuesUnderLoading++
      } else if (event.type === 'introEnded' || event.type === 'cutsceneEnded') {
        if (`${this.underway.shift()?.kind}Ended` !== event.type) broken.push('no playback is torn down twice')
        if (!screen.loading && screen.fade !== 1) broken.push('every teardown is covered')
        // What a skip grants is handed over with its teardown, even if an arrival follows before the tick.
        if (event.outcome === 'skipped' || event.outcome === 'completed') cuesUnderLoading = 0
      }
    }
    if (cuesUnderLoading > 0) broken.push('no cue fires under the loading screen')
    if (this.underway.length !== (playback ? 1 : 0) + tables.QueuedCutscene.rows.length) {
      broken.push('every playback has one teardown')
    }
    return broken
  }

  private begin(playback: IntroPlayback): void {
    const queued = this.leftLine && playback.kind === 'cutscene' && this.underway.find((entry) => !entry.playback)
    if (queued) queued.playback = playback
    else this.underway.push({ kind: playback.kind, playback, cues: [] })
    this.leftLine = false
  }

  private fire(name: string): boolean {
    const current = this.underway.at(0)
    current?.cues.push(name)
    const authored = current?.playback?.sequence?.cues.filter((cue) => cue.name === name).length ?? 0
    return (current?.cues.filter((fired) => fired === name).length ?? 1) <= authored
  }
}
