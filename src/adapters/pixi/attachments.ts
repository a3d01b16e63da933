import type { Container } from 'pixi.js'
import type { CradlCore } from '../../cradl.js'
import { type ClipSource, clipsOf } from './clips.js'
import { ContainerPuppet } from './puppet.js'
import { reportTo } from './report.js'

const NONE: readonly ContainerPuppet[] = []

/** The host's containers, by actor. */
export class Attachments<Actor> {
  readonly #cradl: CradlCore<Actor>
  readonly #isWorld: (container: Container) => boolean
  readonly #byActor = new Map<Actor, readonly ContainerPuppet[]>()
  readonly #detachers = new Map<ContainerPuppet, () => void>()

  constructor(cradl: CradlCore<Actor>, isWorld: (container: Container) => boolean) {
    this.#cradl = cradl
    this.#isWorld = isWorld
  }

  puppetsOf(actor: Actor): readonly ContainerPuppet[] {
    return this.#byActor.get(actor) ?? NONE
  }

  /** A container is attached to an actor once. Attaching it again gives it new clips, if any are given. */
  add(actor: Actor, container: Container, source: ClipSource | undefined): () => void {
    const cradl = this.#cradl
    const earlier = this.puppetsOf(actor).find((puppet) => puppet.container === container)
    if (earlier && !source) return this.#detachers.get(earlier) as () => void
    const clips = clipsOf(container, source, {
      loader: cradl.loader,
      report: reportTo(cradl),
      idleTime: () => this.#idleTime(actor),
    })
    if (earlier) this.#detachers.get(earlier)?.()
    const puppet = new ContainerPuppet(container, clips, this.#isWorld)
    const detach = (): void => {
      if (!this.#detachers.delete(puppet)) return
      const others = this.puppetsOf(actor).filter((other) => other !== puppet)
      if (others.length > 0) this.#byActor.set(actor, others)
      else this.#byActor.delete(actor)
      container.off('destroyed', detach)
      unwatch()
      clips?.release?.()
    }
    // Told before the actor's id can be reused.
    const unwatch = cradl.watch(actor, detach)
    this.#byActor.set(actor, [...this.puppetsOf(actor), puppet])
    this.#detachers.set(puppet, detach)
    container.on('destroyed', detach)
    return detach
  }

  destroy(): void {
    for (const detach of this.#detachers.values()) detach()
  }

  #idleTime(actor: Actor): number {
    const { playback, time } = this.#cradl
    const binding = this.#cradl.overrideOf(actor)?.binding
    return binding && playback?.sequence?.bindings.includes(binding) ? playback.time + playback.idle : time
  }
}
