import type { Actor, Playback, PlaybackVideo } from '../../components/playback-view.js'
import type { CradlCore } from '../../cradl.js'
import { PLAYER_PROXY } from '../../sequence/names.js'
import type { BindingPose } from '../../sequence/types.js'
import { FOR_GOOD, Journal } from './edits.js'
import type { Puppet } from './puppet.js'
import { reportOnce } from './report-once.js'
import { Troupe, type TroupeOptions } from './troupe.js'

/** One thing that a playback has put in an engine's world. */
export interface Prop<Display> {
  readonly display: Display
  /** Null once the game has destroyed the display. */
  readonly puppet: Puppet | null
  /** Called on each frame, once its values are on it. */
  refresh?(edits: Journal): void
  destroy(): void
}

/** How an engine makes props. Each throws the reason if it cannot draw one. */
export interface PropMaker<Display> {
  rig(actor: Actor): Prop<Display>
  video(video: PlaybackVideo, playback: Playback): Prop<Display>
}

/** Keeps the proxy, the props and the video props of every playback in the world. Their values stay on between ticks. */
export class Props<HostActor, Display> {
  readonly #cradl: CradlCore<HostActor>
  readonly #maker: PropMaker<Display>
  readonly #troupe: Troupe<HostActor>
  readonly #report: CradlCore['reportProblem']
  readonly #lost: Puppet[] = []
  readonly #journal = new Journal()
  /** Null for one that cannot be drawn. */
  readonly #props = new Map<Actor | PlaybackVideo, Prop<Display> | null>()

  constructor(cradl: CradlCore<HostActor>, maker: PropMaker<Display>, options: TroupeOptions) {
    this.#cradl = cradl
    this.#maker = maker
    // An exit blend fades a prop that has no such track.
    this.#troupe = new Troupe(cradl, options, ['alpha'])
    this.#report = reportOnce(cradl)
  }

  displayOf(actor: unknown): Display | undefined {
    return this.#props.get(actor as Actor)?.display
  }

  /** Call it after each tick. */
  update(): void {
    const { actors, playbacks } = this.#cradl
    if (this.#props.size + playbacks.length === 0) return
    const gone = new Set(this.#props.keys())
    this.#journal.undo()
    this.#troupe.begin()
    for (const actor of actors) {
      gone.delete(actor)
      const puppet = this.#drive(actor, actor.binding, actor.values, actor.playback, () => this.#maker.rig(actor))
      if (puppet && actor.loadout !== null) this.#standIn(puppet)
    }
    for (const playback of playbacks) {
      for (const video of playback.videos) {
        const values = video.binding && playback.pose?.bindings.find(({ binding }) => binding === video.binding)
        if (!values) continue
        gone.delete(video)
        this.#drive(video, values.binding, values, playback, () => this.#maker.video(video, playback))
      }
    }
    for (const key of gone) this.#remove(key)
    this.#troupe.end()
    this.#troupe.show(this.#journal)
    for (const puppet of this.#lost.splice(0)) puppet.property('visible')?.write(false, this.#journal)
    for (const prop of this.#props.values()) if (prop?.puppet) prop.refresh?.(this.#journal)
  }

  destroy(): void {
    this.#journal.undo()
    for (const key of this.#props.keys()) this.#remove(key)
  }

  #drive(
    key: Actor | PlaybackVideo,
    binding: string,
    values: BindingPose | undefined,
    { serial }: { readonly serial: number },
    make: () => Prop<Display>,
  ): Puppet | null | undefined {
    if (!this.#props.has(key)) this.#props.set(key, this.#tryTo(make, binding, serial))
    const puppet = this.#props.get(key)?.puppet
    if (!puppet || !values) return puppet
    this.#troupe.drive(puppet, values)
    const isLost = values.properties.includes('x') && values.get('x') === undefined
    // Its mark is missing. The proxy can stand in the pawn's place, but a prop has none.
    if (isLost && binding !== PLAYER_PROXY) this.#lost.push(puppet)
    return puppet
  }

  #tryTo(make: () => Prop<Display>, binding: string, playback: number): Prop<Display> | null {
    try {
      return make()
    } catch (error) {
      this.#report(`"${binding}" cannot be drawn: ${error instanceof Error ? error.message : error}`, { playback })
      return null
    }
  }

  /** Where no track places the proxy, it stands in for the pawn. */
  #standIn(puppet: Puppet): void {
    const { pawn } = this.#cradl
    const home = pawn === null ? undefined : this.#cradl.poseOf(pawn)
    for (const axis of ['x', 'y', 'z'] as const) puppet.property(axis)?.write(home?.[axis] ?? 0, FOR_GOOD)
  }

  #remove(key: Actor | PlaybackVideo): void {
    const prop = this.#props.get(key)
    this.#props.delete(key)
    if (prop?.puppet) this.#troupe.dismiss(prop.puppet)
    prop?.destroy()
  }
}
