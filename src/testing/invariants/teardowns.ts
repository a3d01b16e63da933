import { Owned } from '../../components/owned.js'
import { PlaybackState } from '../../components/playback.js'
import { Sandboxed } from '../../components/sandboxed.js'
import type { Core } from '../../systems/core.js'
import { PlaybackHandle } from '../../systems/scene/handle.js'
import { Ticket } from '../../systems/scene/ticket.js'

/** Follows each playback from its request to its end, and checks the events against that. */
export class Teardowns {
  /** The names of the cues that each has fired. */
  readonly underway = new Map<Ticket, string[]>()

  constructor(private readonly core: Core) {}

  noteRequests(): void {
    const { ecs } = this.core
    for (const { entity } of ecs.query(PlaybackState)) {
      const ticket = ecs.of(entity, Ticket)
      const isHeardOf = !ecs.has(entity, Sandboxed) && ecs.of(entity, Owned).owner === null
      if (isHeardOf && !this.underway.has(ticket)) this.underway.set(ticket, [])
    }
  }

  /** The invariants that the events of this round break. */
  check(): string[] {
    const { screen, mail } = this.core
    const broken: string[] = []
    const ended = new Set<Ticket>()
    this.noteRequests()
    for (const { event, from, audience } of mail.pending) {
      const ticket = from && PlaybackHandle.ticketOf(from)
      // An event that a save carried over may be of a scene that was over by then.
      if (audience || !ticket || ticket.request.serial === 0) continue
      if (event.type === 'cue') {
        if (!this.fire(ticket, event.name) || ended.has(ticket))
          broken.push('no cue fires twice, or outside its sequence')
        // What a playback raised before an arrival or a save is still delivered.
        const hasOutlastedArrival = ticket.state.phase === 'parked' && ticket.state.rolling
        if (screen.loading && !ticket.remains && !ticket.state.owed && !hasOutlastedArrival)
          broken.push('no cue fires under the loading screen')
      } else if (event.type === 'introEnded' || event.type === 'cutsceneEnded') {
        if (ended.has(ticket) || `${ticket.request.kind}Ended` !== event.type)
          broken.push('no playback is torn down twice')
        if (needsCover(ticket) && !screen.loading && screen.fade !== 1) broken.push('every teardown is covered')
        ended.add(ticket)
        this.underway.delete(ticket)
      }
    }
    if ([...this.underway.keys()].some(({ remains }) => remains)) broken.push('every playback has one teardown')
    return broken
  }

  private fire(ticket: Ticket, name: string): boolean {
    const { sequence, lap } = ticket.handle
    const fired = this.underway.get(ticket) ?? []
    // A story may fire any cue, any number of times.
    if (!sequence || sequence.waits.some(({ story }) => story !== undefined)) return true
    fired.push(name)
    const authored = sequence.cues.filter((cue) => cue.name === name).length
    return fired.filter((other) => other === name).length <= authored * (lap + 1)
  }
}

/** One that never took input has shown nothing, and one that completes by a cut or a blend is meant to be seen. */
function needsCover({ request, state, remains }: Ticket): boolean {
  return (remains?.hadInput ?? request.foreground) && !(request.exit !== 'fade' && state.outcome === 'completed')
}
