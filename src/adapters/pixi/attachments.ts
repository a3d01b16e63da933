import type { Container } from 'pixi.js'
import type { CradlCore } from '../../cradl.js'
import { type ClipSource, clipsOf, type Sheet } from './clips.js'
import { ContainerPuppet } from './puppet.js'
import { reportTo } from './report.js'

const NONE: readonly ContainerPuppet[] = []

/** A `Map` or a `WeakMap`. */
interface Table {
  get(actor: unknown): readonly ContainerPuppet[] | undefined
  set(actor: unknown, puppets: readonly ContainerPuppet[]): void
  delete(actor: unknown): void
}

/** The host's containers, by actor. An actor that is an object is not kept alive by this. */
export class Attachments<Actor> {
  readonly #cradl: CradlCore<Actor>
  readonly #isWorld: (container: Container) => boolean
  readonly #byObject: Table = new WeakMap()
  readonly #byId: Table = new Map()
  readonly #detachers = new WeakMap<ContainerPuppet, () => void>()
  /** Each one's way to detach, and the pack's sheet that must be released even if the container is just dropped. */
  readonly #all = new Map<WeakRef<() => void>, Sheet | undefined>()

  constructor(cradl: CradlCore<Actor>, isWorld: (container: Container) => boolean) {
    this.#cradl = cradl
    this.#isWorld = isWorld
  }

  puppetsOf(actor: Actor): readonly ContainerPuppet[] {
    return this.#tableOf(actor).get(actor) ?? NONE
  }

  /** A container is attached to an actor once. Attaching it again gives it new clips, if any are given. */
  add(actor: Actor, container: Container, source: ClipSource | undefined): () => void {
    const cradl = this.#cradl
    const table = this.#tableOf(actor)
    const earlier = this.puppetsOf(actor).find((puppet) => puppet.container === container)
    if (earlier && !source) return this.#detachers.get(earlier) as () => void
    const clips = clipsOf(container, source, {
      loader: cradl.loader,
      report: reportTo(cradl),
      rehearsal: () => cradl.playbacks.findLast(({ kind, partOf }) => kind === 'rehearsal' && !partOf)?.serial,
      idleTime: () => this.#idleTime(actor),
    })
    if (earlier) this.#detachers.get(earlier)?.()
    const puppet = new ContainerPuppet(container, clips, this.#isWorld)
    const detach = (): void => {
      if (!this.#detachers.delete(puppet)) return
      const others = this.puppetsOf(actor).filter((other) => other !== puppet)
      if (others.length > 0) table.set(actor, others)
      else table.delete(actor)
      container.off('destroyed', detach)
      this.#all.delete(weakly)
      unwatch()
      clips?.release?.()
    }
    const weakly = new WeakRef(detach)
    // Told before the actor's id can be reused. A closure made here would keep the container alive.
    const unwatch = cradl.watch(actor, this.#end.bind(this, weakly))
    table.set(actor, [...this.puppetsOf(actor), puppet])
    this.#detachers.set(puppet, detach)
    this.#all.set(weakly, clips?.sheet)
    container.on('destroyed', detach)
    return detach
  }

  destroy(): void {
    for (const detach of this.#all.keys()) this.#end(detach)
  }

  #end(detach: WeakRef<() => void>): void {
    detach.deref()?.()
    this.#all.get(detach)?.release?.()
    this.#all.delete(detach)
  }

  #tableOf(actor: Actor): Table {
    return typeof actor === 'object' ? this.#byObject : this.#byId
  }

  #idleTime(actor: Actor): number {
    const { playback, time } = this.#cradl
    const binding = this.#cradl.overrideOf(actor)?.binding
    return binding && playback?.sequence?.bindings.includes(binding) ? playback.time + playback.idle : time
  }
}
