import { Container } from 'pixi.js'
import type { Actor, Playback, PlaybackVideo } from '../../components/playback-view.js'
import type { CradlCore } from '../../cradl.js'
import { missingClip } from '../../rig/missing-clip.js'
import type { BindingPose } from '../../sequence/types.js'
import { ContainerValues } from './container-values.js'
import { type ReportClip, reportTo } from './report.js'
import { createRigDisplay } from './rig-display.js'
import { VideoProp } from './video-prop.js'

interface Shown {
  /** Null for an actor that cannot be drawn. */
  readonly values: ContainerValues | null
  seenAt: number
}

/** Above any serial, so that the foreground's actors are drawn over the background's. */
const FOREGROUND = 2 ** 32

/** Mirrors the proxy, the props and the video props of every playback. */
export class Actors<HostActor> {
  readonly container = new Container({ label: 'cradl actors', sortableChildren: true })
  readonly #cradl: CradlCore<HostActor>
  readonly #reportClip: ReportClip
  readonly #shown = new Map<Actor | PlaybackVideo, Shown>()
  #frame = 0
  #seen = 0

  constructor(cradl: CradlCore<HostActor>, reportClip: ReportClip) {
    this.#cradl = cradl
    this.#reportClip = reportClip
  }

  update(): void {
    if (this.container.destroyed) return
    const { actors, playbacks } = this.#cradl
    this.#frame++
    this.#seen = 0
    for (let index = 0; index < actors.length; index++) this.#showActor(actors[index])
    for (let index = 0; index < playbacks.length; index++) {
      const playback = playbacks[index]
      if (playback.videos.length > 0 && playback.pose) this.#showVideos(playback)
    }
    if (this.#seen < this.#shown.size) this.#removeUnseen()
  }

  destroy(): void {
    this.#frame++
    this.#removeUnseen()
    this.container.destroy()
  }

  #showActor(actor: Actor): void {
    const cradl = this.#cradl
    const { values, rig } = actor
    const shown = this.#mark(this.#shown.get(actor) ?? this.#spawn(actor))
    if (!shown) return
    if (actor.loadout !== null) {
      // Where no track places the proxy, it stands in for the pawn.
      const home = cradl.pawn === null ? undefined : cradl.poseOf(cradl.pawn)
      shown.container.position.set(home?.x ?? 0, home?.y ?? 0)
    }
    if (!values) return
    shown.write(values)
    const cause = values.clip !== null && missingClip(rig, values.clip)
    if (cause) this.#reportClip(values, cause)
  }

  #showVideos(playback: Playback): void {
    for (const video of playback.videos) {
      const { binding } = video
      if (binding === undefined) continue
      const shown = this.#mark(this.#shown.get(video) ?? this.#add(video, new VideoProp(video), binding, playback, 0))
      if (!shown) continue
      const values = playback.pose?.bindings.find((pose: BindingPose) => pose.binding === binding)
      if (values) shown.write(values)
      ;(shown.container as VideoProp).upload()
    }
  }

  #spawn(actor: Actor): Shown {
    const { rig, binding, loadout, playback } = actor
    // Props stack in the order of the file, over its videos and under the proxy, whichever loaded first.
    const props = playback.sequence?.props ?? []
    const place = loadout === null ? props.findIndex((prop) => prop.binding === binding) : props.length
    try {
      return this.#add(actor, createRigDisplay(rig), binding, playback, (place + 1) / (props.length + 2))
    } catch (error) {
      reportTo(this.#cradl)(`"${binding}" cannot be drawn`, error)
      return this.#add(actor, null, binding, playback, 0)
    }
  }

  /** `rank` is its place in its playback, from 0 to under 1. */
  #add(key: Actor | PlaybackVideo, display: Container | null, label: string, playback: Playback, rank: number): Shown {
    if (display) {
      display.label = label
      display.zIndex = (playback.foreground ? FOREGROUND : 0) + playback.serial + rank
      this.container.addChild(display)
    }
    const shown = { values: display && new ContainerValues(display), seenAt: 0 }
    this.#shown.set(key, shown)
    return shown
  }

  #mark(shown: Shown): ContainerValues | null {
    shown.seenAt = this.#frame
    this.#seen++
    return shown.values?.container.destroyed ? null : shown.values
  }

  #removeUnseen(): void {
    for (const [key, { values, seenAt }] of this.#shown) {
      if (seenAt === this.#frame) continue
      values?.container.destroy()
      this.#shown.delete(key)
    }
  }
}
