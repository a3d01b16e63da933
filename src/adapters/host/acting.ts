import { shortestTurn } from '../../sequence/camera-blend.js'
import type { BindingPose } from '../../sequence/types.js'
import { type Edits, FOR_GOOD } from './edits.js'
import type { ClipLayer, Puppet } from './puppet.js'
import { Repertoire } from './repertoire.js'
import { Stride } from './stride.js'

const CROSS_FADE_SECONDS = 0.25
const DEGREES_A_SECOND = 600
const NO_NAMES: readonly string[] = []

/** What to show for a clip and a heading. */
interface Look {
  readonly name?: string
  /** It stands on the clip's first frame. */
  readonly still?: boolean
  readonly mirrored?: boolean
}

/** Which clip an object plays and which way it faces. A solid fades between clips, and turns at a steady rate. */
export class Acting {
  readonly #puppet: Puppet
  readonly #layers: ClipLayer[] = []
  readonly #stride = new Stride()
  #mirrored: boolean | undefined
  /** The heading on show, for a solid. */
  #turned: number | undefined
  #hasWalked = false
  /** The heading last kept, and what the object read as afterwards, which for a sprite is coarser. */
  #kept: { readonly heading: number; readonly reads: number } | undefined
  /** The same for the heading that it had before this scene turned it. */
  #before: { readonly heading: number; readonly reads: number } | undefined

  /** A kept clip that the object cannot loop by itself. It shows wherever the object's own animation would. */
  #loop: { readonly name: string; isAsLeft(): boolean } | undefined

  constructor(puppet: Puppet) {
    this.#puppet = puppet
  }

  /** False once it has faded and turned back to what the game has. */
  get busy(): boolean {
    return this.#layers.length > 0 || this.#turned !== undefined || this.#loop !== undefined
  }

  /** Moves on by `seconds`; Infinity is a cut. Returns why the clip cannot play, if it cannot. */
  follow(values: BindingPose, seconds: number, idleTime: number): string | undefined {
    const { clip, properties } = values
    const facing = properties.includes('facing') ? values.get('facing') : undefined
    const heading = typeof facing === 'number' ? facing : undefined
    if (clip === null && heading === undefined) {
      this.stop(seconds)
      return undefined
    }
    if (heading === undefined) this.#before = undefined
    this.#hasWalked = heading !== undefined && (this.#hasWalked || clip === 'walk')
    const look = clip === null ? this.#standing(heading) : this.#playing(clip, heading)
    const missing = look.name === undefined ? undefined : this.#whyNot(look.name)
    const time = clip === null ? (look.still ? 0 : idleTime) : this.#timeOf(values, look.name, seconds)
    if (missing || look.name === undefined) this.#rest(seconds)
    else this.#fade(look.name, time, seconds)
    // Going straight up or down, it stays on the side that it last faced.
    this.#mirrored = look.mirrored ?? (heading === undefined ? undefined : this.#mirrored)
    this.#turn(heading, seconds)
    return missing
  }

  /** Moves on with nothing driving it. A flat object may be destroyed by now, and is not touched. */
  stop(seconds: number): void {
    this.#hasWalked = false
    this.#mirrored = this.#before = undefined
    if (!this.busy) return
    this.#rest(seconds)
    this.#turn(undefined, seconds)
  }

  showClip(edits: Edits): void {
    if (this.#layers.length > 0) this.#puppet.clips?.show(this.#layers, edits)
  }

  showFacing(edits: Edits): void {
    if (this.#mirrored !== undefined) this.#puppet.mirror?.write(this.#mirrored, edits)
    if (this.#turned !== undefined) this.#puppet.heading?.write(this.#turned, edits)
  }

  secondsOf(clip: string, heading: number | undefined): number | undefined {
    const { name } = this.#playing(clip, heading)
    return name === undefined ? undefined : this.#puppet.clips?.secondsOf(name)
  }

  /**
   * The way that the game has it face. Most games set that on every frame from a variable of their own, and so undo a
   * kept heading at once. While the scene still shows that heading, neither the keeping nor the undoing counts as a turn.
   */
  ownHeading(stillShown = false): number {
    const now = this.#readHeading()
    const [kept, before] = [this.#kept, this.#before]
    if (stillShown && before && (now === kept?.reads || now === before.reads)) return before.heading
    return now === kept?.reads ? kept.heading : now
  }

  keepHeading(heading: number): void {
    const puppet = this.#puppet
    if (this.ownHeading(true) !== this.#before?.heading)
      this.#before = { heading: this.ownHeading(), reads: this.#readHeading() }
    if (puppet.heading) {
      this.#turned ??= puppet.heading.read()
      puppet.heading.write(heading, FOR_GOOD)
    } else this.#keep(this.#standing(heading))
    this.#kept = { heading, reads: this.#readHeading() }
  }

  keepClip(clip: string, heading: number | undefined, loop = false): void {
    this.#keep(this.#playing(clip, heading), loop)
  }

  #keep({ name, still = false, mirrored = this.#mirrored }: Look, loop = false): void {
    if (name !== undefined && !this.#whyNot(name)) {
      const isAsLeft = this.#puppet.clips?.keep?.(name, still ? 'still' : loop ? 'loop' : 'own')
      this.#loop = loop && isAsLeft ? { name, isAsLeft } : undefined
    }
    if (mirrored !== undefined) this.#puppet.mirror?.write(mirrored, FOR_GOOD)
  }

  get #repertoire(): Repertoire {
    return Repertoire.of(this.#puppet.clips?.names() ?? NO_NAMES)
  }

  #timeOf(values: BindingPose, name: string | undefined, seconds: number): number {
    const { clips } = this.#puppet
    if (!clips?.paceOf || name === undefined) return values.clipTime
    return this.#stride.timeOf(values, this.#repertoire.isWalk(name) ? clips.paceOf(name) : undefined, seconds)
  }

  #whyNot(name: string): string | undefined {
    return this.#puppet.clips ? this.#puppet.clips.whyNot(name) : 'it is not a thing that plays clips'
  }

  #readHeading(): number {
    const { heading, clips, mirror } = this.#puppet
    return heading?.read() ?? this.#repertoire.headingOf(clips?.playing?.(), mirror?.read() ?? false)
  }

  #playing(clip: string, heading: number | undefined): Look {
    const repertoire = this.#repertoire
    if (heading === undefined && (!this.#whyNot(clip) || !repertoire.has(clip))) return { name: clip }
    // Whoever walks is asked for `walk`, a crate too.
    const name = clip === 'walk' && heading !== undefined ? undefined : clip
    if (this.#puppet.heading) return { name: repertoire.plain(clip) ?? name }
    const mirrored = heading === undefined ? undefined : repertoire.mirrors(heading)
    return repertoire.headed(clip, heading ?? this.ownHeading()) ?? { name, mirrored }
  }

  /** An idle that shows no heading is for one who has walked. One who only turns goes on with the game's animation. */
  #standing(heading: number | undefined): Look {
    if (heading === undefined) return {}
    const repertoire = this.#repertoire
    if (this.#puppet.heading) return { name: this.#hasWalked ? repertoire.plain('idle') : undefined }
    const [idle, walk] = [repertoire.headed('idle', heading), repertoire.headed('walk', heading)]
    // Many sheets idle only towards the viewer, and that is no way to face left.
    if (idle?.headed && idle.off <= Math.max(45, walk?.headed ? walk.off : Infinity)) return idle
    if (walk?.headed) return { ...walk, still: true }
    return idle && this.#hasWalked ? idle : { mirrored: repertoire.mirrors(heading) }
  }

  /** Fades to the object's own animation. */
  #rest(seconds: number): void {
    if (!this.#loop?.isAsLeft()) this.#loop = undefined
    const name = this.#loop?.name
    const time = this.#layers.find((layer) => layer.name === name)?.time ?? 0
    this.#fade(name, Number.isFinite(seconds) ? time + seconds : time, seconds)
  }

  /** The clips that are on their way out play on, and give up their weight in proportion. */
  #fade(name: string | undefined, time: number, seconds: number): void {
    const layers = this.#layers
    if (name === undefined && layers.length === 0) return
    const step = this.#puppet.clips?.blends ? seconds / CROSS_FADE_SECONDS : Infinity
    let current = layers.find((layer) => layer.name === name)
    if (name !== undefined && !current) current = layers[layers.push({ name, time, weight: 0 }) - 1]
    const gained = current?.weight ?? 1 - layers.reduce((sum, { weight }) => sum + weight, 0)
    const left = gained + step >= 1 ? 0 : (1 - gained - step) / (1 - gained)
    for (let index = layers.length - 1; index >= 0; index--) {
      const layer = layers[index]
      if (layer === current) Object.assign(layer, { time, weight: Math.min(1, gained + step) })
      else if (left === 0) layers.splice(index, 1)
      else Object.assign(layer, { time: this.#playOn(layer, seconds), weight: layer.weight * left })
    }
  }

  /** One that had ended stays on its last frame. */
  #playOn({ name, time }: ClipLayer, seconds: number): number {
    const left = (this.#puppet.clips?.secondsOf(name) ?? 0) - time
    return left >= 0 && left < 1e-3 ? time : time + seconds
  }

  #turn(heading: number | undefined, seconds: number): void {
    const own = this.#puppet.heading
    if (!own || (heading === undefined && this.#turned === undefined)) return
    const from = this.#turned ?? own.read()
    const turn = shortestTurn(from, heading ?? own.read())
    const most = seconds * DEGREES_A_SECOND
    this.#turned = Math.abs(turn) <= most ? heading : from + Math.sign(turn) * most
  }
}
