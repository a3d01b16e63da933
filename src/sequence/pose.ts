import { ownValue } from '../common/maps.js'
import { Director } from './director.js'
import { type FlatSequence, NONE } from './flat.js'
import { LiveBinding } from './live-binding.js'
import { applyMotion, type Route, routeOf } from './motion.js'
import { Sampler } from './sampler.js'
import type { ChannelTable } from './table.js'
import { FOREVER, LOOK_AHEAD, type Playhead, type Span } from './timeline.js'
import type { BindingPose, CameraPose, KeptValue, Locate, Place, PoseHost, SequencePose, Subtitle } from './types.js'

/** All that sampling reads. Poses share it, and never write to it. */
export interface Program {
  readonly flat: FlatSequence
  readonly table: ChannelTable
  /** In the order of their starts. */
  readonly lines: readonly Span<Subtitle>[]
}

const MISSING: Place = { x: Number.NaN, y: Number.NaN, z: Number.NaN }
const NO_LINES: readonly Subtitle[] = []
const NO_MARKS = new Float64Array(0)

export class Pose extends Sampler implements SequencePose {
  private readonly duration: number
  /** True when sampling the channels is all that there is to do. */
  private readonly hasOnlyTracks: boolean
  camera: CameraPose | null = null
  fade = 0
  letterbox = 0
  subtitle: Subtitle | null = null
  subtitles = NO_LINES
  readonly bindings: readonly BindingPose[]
  private readonly program: Program
  private readonly director: Director | null
  private readonly ownHost: { locate: Locate; camera(): undefined } = { locate: nowhere, camera: nowhere }
  /** x, y and z of each. */
  private marks = NO_MARKS
  private routes: readonly (Route | null)[] = []
  /** The same lines show from the one time until the other. */
  private linesFrom = FOREVER
  private linesUntil = FOREVER

  constructor(program: Program) {
    super(program.table)
    const { duration, bindings, paths, rotations, shifts, shots, fade, letterbox } = program.flat
    this.program = program
    this.duration = duration
    this.hasOnlyTracks =
      paths.length + rotations.length + shifts.length + shots.length + program.lines.length === 0 &&
      fade === NONE &&
      letterbox === NONE
    this.director = shots.length > 0 ? new Director() : null
    this.bindings = bindings.map((binding) => new LiveBinding(binding, this))
    this.setMarks(Object.fromEntries(program.flat.marks.map((name) => [name, { x: 0, y: 0 }])))
  }

  override sample(time: number, locate: Locate = nowhere): void {
    this.time = time
    this.ownHost.locate = locate
    this.sampleAt(this, this.ownHost)
  }

  sampleAt({ time }: Playhead, host: PoseHost): void {
    this.time = time > 0 ? Math.min(time, this.duration) : 0
    this.update()
    if (!this.hasOnlyTracks) this.sampleStage(host)
  }

  setMarks(places: Readonly<Record<string, Place>>): void {
    const { marks, paths } = this.program.flat
    if (marks.length > 0) {
      this.marks = Float64Array.from(
        marks.flatMap((name) => {
          const { x, y, z = 0 } = ownValue(places, name) ?? MISSING
          return [x, y, z]
        }),
      )
    }
    this.routes = paths.map((path) => routeOf(path, this.marks))
    this.sampleAt(this, this.ownHost)
  }

  keptValues(): readonly KeptValue[] {
    const { kept } = this.program.flat
    if (kept.length === 0) return []
    const end = new Pose(this.program)
    end.marks = this.marks
    end.routes = this.routes
    end.sample(this.duration)
    return kept
      .map(([binding, property, channel]) => ({ binding, property, value: end.get(channel) }))
      .filter(({ value }) => !Number.isNaN(value))
  }

  private sampleStage(host: PoseHost): void {
    const { flat } = this.program
    applyMotion(flat, this.routes, this.marks, this)
    if (this.director) this.camera = this.director.direct(flat, this, this.marks, host, host.locate !== nowhere)
    if (flat.fade !== NONE) this.fade = Math.min(1, Math.max(0, this.values[flat.fade]))
    if (flat.letterbox !== NONE) this.letterbox = Math.min(1, Math.max(0, this.values[flat.letterbox]))
    const ahead = this.time + LOOK_AHEAD
    if (ahead < this.linesFrom || ahead >= this.linesUntil) this.showLines(ahead)
  }

  private showLines(ahead: number): void {
    const shown: Subtitle[] = []
    this.linesFrom = -FOREVER
    this.linesUntil = FOREVER
    for (const { from, to, item } of this.program.lines) {
      if (from <= ahead) this.linesFrom = Math.max(this.linesFrom, to <= ahead ? to : from)
      if (to > ahead) this.linesUntil = Math.min(this.linesUntil, from > ahead ? from : to)
      if (from > ahead) break
      if (to > ahead) shown.push(item)
    }
    if (shown.length === this.subtitles.length && shown.every((line, index) => line === this.subtitles[index])) return
    this.subtitles = shown
    this.subtitle = shown.at(-1) ?? null
  }
}

/** A `Locate` with no host behind it. */
export function nowhere(): undefined {
  return undefined
}
