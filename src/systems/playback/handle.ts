import type { Outcome, Phase } from '../../components/playback.js'
import type {
  Playback,
  PlaybackEnd,
  PlaybackSound,
  PlaybackVideo,
  SeekOptions,
} from '../../components/playback-view.js'
import type { Sequence, SequencePose } from '../../sequence/types.js'
import type { Runtime } from '../runtime.js'
import { actorOf } from '../world/host-actors.js'
import { entityPlaying } from './bindings.js'
import { isSkippable, type PlaybackEntry } from './entry.js'
import { pendingFiles } from './scene-assets.js'

/** The host's side of a playback. Its controls are the install's own actions, so a recording has them. */
export class PlaybackHandle implements Playback {
  readonly #runtime: Runtime
  /** Unset only while a `play` that was called from within a system or an action waits its turn. */
  #entry: PlaybackEntry | undefined
  #ended: Promise<PlaybackEnd> | undefined
  #settle: ((end: PlaybackEnd) => void) | undefined

  constructor(runtime: Runtime) {
    this.#runtime = runtime
  }

  follow(entry: PlaybackEntry): void {
    this.#entry = entry
    if (this.#settle) entry.onEnd.push(this.#settle)
  }

  get entity(): number {
    return this.#current.request.entity
  }
  get serial(): number {
    return this.#current.request.serial
  }
  get kind(): Playback['kind'] {
    return this.#current.request.kind
  }
  get id(): string {
    return this.#current.request.id
  }
  get key(): string | null {
    return this.#current.request.key
  }
  get tag(): string {
    return this.#current.request.tag
  }
  get path(): string {
    return this.#current.request.path
  }
  get foreground(): boolean {
    return this.#current.request.foreground
  }
  get skippable(): boolean {
    return isSkippable(this.#current, this.#runtime.player)
  }
  get phase(): Phase {
    return this.#current.state.phase
  }
  get outcome(): Outcome | null {
    return this.#current.state.outcome
  }
  get time(): number {
    return this.#current.playhead.time
  }
  get overrun(): number {
    return this.#current.playhead.overrun
  }
  get idle(): number {
    return this.#current.playhead.idle
  }
  get lap(): number {
    return this.#current.playhead.lap
  }
  get rate(): number {
    return this.#current.playhead.rate
  }
  set rate(rate: number) {
    this.setRate(rate)
  }
  get pauses(): Set<string> {
    return this.#current.playhead.pauses
  }
  get rolling(): boolean {
    return this.#current.playhead.rolling
  }
  get waiting(): boolean {
    return !this.#current.end && this.#runtime.tables.Wait.get(this.entity) !== undefined
  }
  get sequence(): Sequence | null {
    return this.#current.assets.sequence
  }
  get pose(): SequencePose | null {
    return this.#current.pose
  }
  get sounds(): PlaybackSound[] {
    return this.#current.assets.sounds
  }
  get videos(): PlaybackVideo[] {
    return this.#current.assets.videos
  }
  get waited(): number {
    return Math.max(0, this.#current.state.waited)
  }
  get missing(): ReadonlySet<string> {
    return this.#current.cast.missing
  }
  get pending(): string[] {
    return pendingFiles(this.#current.assets)
  }

  get ended(): Promise<PlaybackEnd> {
    this.#ended ??= new Promise((resolve) => {
      this.#settle = resolve
      if (this.#entry?.end) resolve(this.#entry.end)
      else this.#entry?.onEnd.push(resolve)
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
    const { lastCast } = this.#current
    if (lastCast?.has(binding.normalize())) return lastCast.get(binding.normalize())
    const entity = entityPlaying(this.#runtime, this.#current, binding)
    return entity === undefined ? undefined : actorOf(this.#runtime, entity)
  }

  get #current(): PlaybackEntry {
    if (!this.#entry) throw new Error('This playback was asked for from within a tick, and begins once that is over.')
    return this.#entry
  }

  #call(action: string, args: unknown[], options?: object): void {
    const runtime = this.#runtime
    if (runtime.disposed) return
    if (this.#entry) runtime.verbs[action](...args, { ...options, playback: this.serial })
    else if (runtime.busy) runtime.deferred.push(() => this.#call(action, args, options))
  }
}
