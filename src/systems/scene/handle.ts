import type { Component, Row } from '../../components/define.js'
import { Owned } from '../../components/owned.js'
import { type Outcome, OutlastsArrival, type Phase } from '../../components/playback.js'
import type {
  Playback,
  PlaybackEnd,
  PlaybackSound,
  PlaybackVideo,
  SeekOptions,
} from '../../components/playback-view.js'
import { Playhead } from '../../components/timeline.js'
import type { Sequence, SequencePose } from '../../sequence/types.js'
import { asName } from '../checks.js'
import type { Core } from '../core.js'
import { call, whenFree } from '../perform.js'
import { actorPlaying } from '../stage/bindings.js'
import { Reel } from '../stage/reel.js'
import { pendingFiles } from './files.js'
import { newCast, newRequest, newState, type Preset } from './presets.js'
import { runnerPartOf } from './runners.js'
import { isSkippable, sceneOf } from './state.js'
import { Ticket } from './ticket.js'

const NONE: readonly never[] = []
const NO_ENTITY = -1

/** What a handle still reads after the teardown. */
export const REMAINING: readonly Component[] = [Playhead, Reel]

/** The host's side of a scene. Its controls are the install's own actions, so a recording has them. */
export class PlaybackHandle implements Playback {
  readonly #core: Core
  #ticket: Ticket | undefined
  #ended: Promise<PlaybackEnd> | undefined

  constructor(core: Core) {
    this.#core = core
  }

  static ticketOf(handle: Playback): Ticket {
    return (handle as PlaybackHandle).#ticket as Ticket
  }

  follow(ticket: Ticket): void {
    this.#ticket = ticket
  }

  /** For a `play` that has no scene: it waits its turn, or was refused when that came. */
  standIn(preset: Preset): Ticket {
    const [request, state, cast] = [newRequest(NO_ENTITY, 0, preset), newState(NO_ENTITY), newCast(NO_ENTITY)]
    const remains = { rows: new Map(), actors: new Map() }
    this.#ticket = { entity: NO_ENTITY, handle: this, request, state, cast, remains, onEnd: [] }
    return this.#ticket
  }

  get entity(): number {
    return this.#own.entity
  }
  get serial(): number {
    return this.#own.request.serial
  }
  get kind(): Playback['kind'] {
    return this.#own.request.kind
  }
  get id(): string {
    return this.#own.request.id
  }
  get key(): string | null {
    return this.#own.request.key
  }
  get tag(): string {
    return this.#own.request.tag
  }
  get path(): string {
    return this.#own.request.path
  }
  get partOf(): Playback | null {
    const owner = this.#own.remains ? null : this.#core.ecs.of(this.entity, Owned).owner
    return owner === null ? null : this.#core.ecs.of(sceneOf(this.#core, owner), Ticket).handle
  }
  get outlastsArrival(): boolean {
    return this.partOf?.outlastsArrival ?? (!this.#own.remains && this.#core.ecs.has(this.entity, OutlastsArrival))
  }
  get foreground(): boolean {
    return this.#own.request.foreground
  }
  get skippable(): boolean {
    return isSkippable(this.#core, this.#own.request)
  }
  get phase(): Phase {
    return this.#own.state.phase
  }
  get outcome(): Outcome | null {
    return this.#own.state.outcome
  }
  get overrun(): number {
    return this.#own.state.overrun
  }
  get rate(): number {
    return this.#own.state.rate
  }
  set rate(rate: number) {
    this.setRate(rate)
  }
  get pauses(): ReadonlySet<string> {
    return this.#own.state.pauses
  }
  get rolling(): boolean {
    return this.#own.state.rolling
  }
  get waited(): number {
    return Math.max(0, this.#own.state.waited)
  }
  get missing(): ReadonlySet<string> {
    return this.#own.cast.missing
  }
  get waiting(): boolean {
    return !this.#own.remains && runnerPartOf(this.#core, this.entity) !== undefined
  }
  get pending(): readonly string[] {
    return this.#own.remains ? NONE : pendingFiles(this.#core, this.entity)
  }
  get time(): number {
    return this.#read(Playhead)?.time ?? 0
  }
  get idle(): number {
    return this.#read(Playhead)?.idle ?? 0
  }
  get lap(): number {
    return this.#read(Playhead)?.lap ?? 0
  }
  get sequence(): Sequence | null {
    return this.#read(Reel)?.sequence ?? null
  }
  get pose(): SequencePose | null {
    return this.#own.remains ? null : (this.#read(Reel)?.staged?.pose ?? null)
  }
  get sounds(): readonly PlaybackSound[] {
    return this.#read(Reel)?.sounds ?? NONE
  }
  get videos(): readonly PlaybackVideo[] {
    return this.#read(Reel)?.videos ?? NONE
  }

  get ended(): Promise<PlaybackEnd> {
    this.#ended ??= new Promise((resolve) => {
      const follow = (): void => {
        const { state, remains, onEnd } = this.#own
        if (remains) resolve(remains.end ?? endOf(state))
        else onEnd.push(follow)
      }
      if (this.entity === NO_ENTITY && !this.outcome) this.#core.gate.deferred.push(follow)
      else follow()
      if (this.foreground && !this.outcome) this.#call('awaitEnd', [])
    })
    return this.#ended
  }

  pause(reason?: string): void {
    this.#call('pause', [reason])
  }
  resume(reason?: string): void {
    this.#call('resume', [reason])
  }
  seek(seconds: number, options?: SeekOptions): void {
    this.#call('seek', [seconds], options)
  }
  setRate(rate: number): void {
    this.#call('setRate', [rate])
  }
  skip(): void {
    this.#call('skip', [])
  }
  stop(): void {
    this.#call('stop', [])
  }
  bind(bindings: Readonly<Record<string, unknown>>): void {
    this.#call('recast', [bindings])
  }

  actorOf(binding: string): unknown {
    const name = asName('binding', binding)
    return this.#own.remains?.actors.get(name) ?? actorPlaying(this.#core, this.#own.cast, name)
  }

  get #own(): Ticket {
    return this.#ticket as Ticket
  }

  #read<Data extends Row>(component: Component<Data>): Data | undefined {
    const { remains, entity } = this.#own
    return remains ? (remains.rows.get(component) as Data | undefined) : this.#core.ecs.get(entity, component)
  }

  #call(action: string, args: unknown[], options?: object): void {
    whenFree(this.#core, () => call(this.#core, action, ...args, { ...options, playback: this.serial }))
  }
}

export function endOf({
  outcome,
  cause,
}: {
  readonly outcome: Outcome | null
  readonly cause: string | null
}): PlaybackEnd {
  return cause === null ? { outcome: outcome ?? 'aborted' } : { outcome: outcome ?? 'aborted', cause }
}
