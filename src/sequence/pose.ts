import type { ChannelTable } from './channels.js'
import { Director } from './director.js'
import type { Channels, PathRun } from './layout.js'
import { Sampler } from './sampler.js'
import type { ShotList } from './shots.js'
import type { Schedule, Timing } from './timeline.js'
import type { BindingPose, CameraPose, Locate, PropertyValue, SequencePose, Subtitle } from './types.js'

/** A clip on a binding. It reads `offset` at `start`, and runs at `rate`. */
export interface ClipRun extends Timing {
  readonly clip: string
  readonly offset: number
}

export interface BindingProgram {
  readonly binding: string
  readonly properties: readonly string[]
  readonly channels: Channels
  readonly clips: Schedule<ClipRun> | null
}

/** All that sampling reads. Poses share it, and never write to it. */
export interface Program {
  readonly duration: number
  readonly table: ChannelTable
  readonly paths: readonly PathRun[]
  readonly bindings: readonly BindingProgram[]
  readonly screen: Channels
  readonly shots: ShotList
  readonly subtitles: Schedule<Subtitle>
}

/** A view of the sampler's array, so sampling has nothing to copy. */
class LiveBinding implements BindingPose {
  readonly binding: string
  readonly properties: readonly string[]
  private readonly program: BindingProgram
  private readonly sampler: Sampler

  constructor(program: BindingProgram, sampler: Sampler) {
    this.binding = program.binding
    this.properties = program.properties
    this.program = program
    this.sampler = sampler
  }

  get clip(): string | null {
    return this.program.clips?.at(this.sampler)?.clip ?? null
  }

  get clipTime(): number {
    const run = this.program.clips?.at(this.sampler)
    return run ? run.offset + (this.sampler.time - run.start) * run.rate : 0
  }

  get(property: string): PropertyValue | undefined {
    const channel = this.program.channels.get(property)
    return channel === undefined ? undefined : this.sampler.get(channel)
  }
}

export class Pose implements SequencePose {
  readonly bindings: readonly BindingPose[]
  readonly sampler: Sampler
  camera: CameraPose | null = null
  fade = 0
  letterbox = 0
  subtitle: Subtitle | null = null
  private readonly program: Program
  private readonly director: Director
  private readonly pathPoint = new Float64Array(3)

  constructor(program: Program) {
    this.program = program
    this.sampler = new Sampler(program.table)
    this.director = new Director(program.shots, this.sampler)
    this.bindings = program.bindings.map((binding) => new LiveBinding(binding, this.sampler))
    this.sample(0, nowhere)
  }

  sample(time: number, locate: Locate): void {
    const { program, sampler } = this
    sampler.time = time > 0 ? Math.min(time, program.duration) : 0
    sampler.update()
    this.walkPaths()
    this.camera = this.director.direct(locate)
    this.subtitle = program.subtitles.at(sampler)
    const fade = program.screen.get('fade')
    const letterbox = program.screen.get('letterbox')
    if (fade !== undefined) this.fade = Math.min(1, Math.max(0, sampler.values[fade]))
    if (letterbox !== undefined) this.letterbox = Math.min(1, Math.max(0, sampler.values[letterbox]))
  }

  private walkPaths(): void {
    const { paths } = this.program
    const { values, time } = this.sampler
    for (let path = 0; path < paths.length; path++) {
      const { spline, progress, writes } = paths[path]
      spline.evaluate(values, progress, this.pathPoint)
      for (let write = 0; write < writes.length; write++) {
        const { from, to, item } = writes[write]
        if (time >= from && time < to) values[item.channel] = this.pathPoint[item.component]
      }
    }
  }
}

/** A `Locate` with no host behind it. */
export function nowhere(): undefined {
  return undefined
}
