import type { Container } from 'pixi.js'
import type { CradlCore } from '../../cradl.js'
import { type ClipContext, ClipPlayer, type ClipSource, checkClipSource } from './clip-player.js'
import { ContainerValues } from './container-values.js'
import type { Overrides } from './render-hooks.js'

interface Attached<Actor> {
  readonly actor: Actor
  readonly values: ContainerValues
  readonly clips: ClipPlayer | null
  detach(): void
}

/** The host's containers, by actor. A frame costs only what is driven or has clips. */
export class Attachments<Actor> implements Overrides {
  readonly #cradl: CradlCore<Actor>
  readonly #context: ClipContext
  readonly #byActor = new Map<Actor, Attached<Actor>[]>()
  readonly #withClips = new Set<Attached<Actor>>()
  readonly #applied: (Attached<Actor> | null)[] = []
  readonly #hidden: Container[] = []
  #appliedCount = 0

  constructor(cradl: CradlCore<Actor>, context: ClipContext) {
    this.#cradl = cradl
    this.#context = context
  }

  add(actor: Actor, container: Container, source: ClipSource | undefined): () => void {
    const detach = (): void => {
      const others = this.#byActor.get(actor)?.filter((other) => other !== attached)
      if (!others || others.length === this.#byActor.get(actor)?.length) return
      if (others.length > 0) this.#byActor.set(actor, others)
      else this.#byActor.delete(actor)
      container.off('destroyed', detach)
      unwatch()
      this.#withClips.delete(attached)
      attached.clips?.destroy()
    }
    checkClipSource(container, source)
    // Told before the actor's id can be reused.
    const unwatch = this.#cradl.watch(actor, detach)
    const earlier = this.#byActor.get(actor) ?? []
    // A sprite's own frames must not win over a sheet that it was given before.
    const hasClips = earlier.some((other) => other.clips && other.values.container === container)
    const clips = hasClips && !source ? null : ClipPlayer.for(container, source, this.#context)
    const attached = { actor, values: new ContainerValues(container), clips, detach }
    this.#byActor.set(actor, [...earlier, attached])
    if (clips) this.#withClips.add(attached)
    container.on('destroyed', detach)
    return detach
  }

  playClips(): void {
    const cradl = this.#cradl
    const { playback } = cradl
    for (const { actor, clips } of this.#withClips) {
      const values = cradl.overrideOf(actor)
      const inForeground = values && playback && playback.actorOf(values.binding) !== undefined
      clips?.update(values, inForeground ? playback.time + playback.idle : cradl.time)
    }
  }

  apply(): void {
    const { overrides, playbacks, pawn, screen } = this.#cradl
    for (let row = 0; row < overrides.length; row++) {
      const { actor, values } = overrides[row]
      const all = this.#byActor.get(actor)
      for (let index = 0; all && index < all.length; index++) {
        const attached = all[index]
        attached.clips?.apply()
        attached.values.write(values)
        this.#applied[this.#appliedCount++] = attached
      }
    }
    if (playbacks.length === 0 || pawn === null || screen.pawnVisible) return
    for (const { values } of this.#byActor.get(pawn) ?? []) {
      if (values.container.visible) this.#hidden.push(values.container)
      values.container.visible = false
    }
  }

  restore(): void {
    for (let shown = this.#hidden.pop(); shown; shown = this.#hidden.pop()) if (!shown.destroyed) shown.visible = true
    while (this.#appliedCount > 0) {
      const attached = this.#applied[--this.#appliedCount]
      this.#applied[this.#appliedCount] = null
      attached?.values.restore()
      attached?.clips?.restore()
    }
  }

  destroy(): void {
    for (const attached of [...this.#byActor.values()].flat()) attached.detach()
  }
}
