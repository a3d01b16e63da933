import { addComponent, observe, onRemove, removeComponent } from 'bitecs'
import { FORMAT_VERSION } from '../assets/fields.js'
import type { Load } from '../assets/loader-port.js'
import { unregister } from '../components/table.js'
import type { Cradl } from '../cradl.js'
import { DEFAULT_INPUT_MAP } from '../systems/input/default-map.js'
import { describeThrow } from '../systems/report.js'
import type { Fact } from '../systems/runtime.js'
import { formatScenario, MAX_TICKS, type Scenario, type TimedStep } from './scenario.js'
import type { LoadScript } from './scripted-load.js'
import { actionStepOf, type Step, stepOf } from './steps.js'

export interface RecordOptions {
  /** The pack's path, from wherever the scenario will be saved. Default: `content.json`. */
  readonly content?: string
}

export interface Recording {
  /** All that has been recorded, as a scenario that replays to the same trace. */
  scenario(): Scenario
  /** The same, as the text of a file. */
  text(): string
  /** Recording also stops at dispose, and at the most ticks that a scenario may have. */
  stop(): void
}

/** Logs every fact that reaches an install, with each tick's length and each load's result. Call it straight after `installCradl`. */
export function record(cradl: Cradl, options: RecordOptions = {}): Recording {
  const { player } = cradl
  if (
    cradl.time > 0 ||
    [cradl.pawn, cradl.playback, player.level, player.loadout, player.pilot].some((fact) => fact !== null)
  ) {
    throw new Error('Call record straight after installCradl: a replay starts from a fresh install.')
  }
  const recorder = new Recorder(cradl, options.content ?? 'content.json')
  return { scenario: () => recorder.scenario(), text: () => formatScenario(recorder.scenario()), stop: recorder.stop }
}

interface Watched {
  readonly load: Load<unknown>
  readonly script: { -readonly [Field in keyof LoadScript]: LoadScript[Field] }
  readonly sinceTick: number
}

class Recorder {
  private readonly settings: Scenario['settings']
  private readonly ticks: number[] = []
  private readonly steps: TimedStep[] = []
  private readonly loads = new Map<string, LoadScript[]>()
  private readonly pending = new Set<Watched>()
  private readonly names = new Map<number, string>()
  /** Marks the entities that steps name, to hear of their removal before their ids are reused. */
  private readonly Named = {}
  /** The event types whose listeners have thrown in this tick. */
  private thrownInTick: string[] = []
  private named = 0
  private settledTicks = 0
  private acknowledged = -1
  private readonly stops: (() => void)[]

  constructor(
    private readonly cradl: Cradl,
    private readonly content: string,
  ) {
    this.settings = cradl.settings
    if (cradl.input.map !== DEFAULT_INPUT_MAP) this.log({ do: 'setInputMap', map: cradl.input.map })
    if (!cradl.previewScene.widgetVisible) this.log({ do: 'hidePreview' })
    this.stops = [
      cradl.tap((fact) => this.hear(fact)),
      observe(cradl.world, onRemove(this.Named), (entity: number) => this.forget(entity)),
      cradl.onDispose(this.stop),
    ]
  }

  readonly stop = (): void => {
    const { world } = this.cradl
    for (const stop of this.stops.splice(0)) stop()
    for (const entity of this.names.keys()) removeComponent(world, entity, this.Named)
    this.names.clear()
    unregister(world, this.Named)
  }

  scenario(): Scenario {
    const { content, settings, ticks, steps } = this
    const loads = Object.fromEntries(this.loads)
    return copied({ version: FORMAT_VERSION, content, settings, autoCapture: false, ticks, loads, steps })
  }

  private hear(fact: Fact): void {
    if (fact.kind === 'tick') this.beginTick(fact.seconds)
    else if (fact.kind === 'settled') this.settledTicks++
    else if (fact.kind === 'load') this.watch(fact.path, fact.load)
    else if (fact.kind === 'throw') this.logThrow(fact)
    else this.logAction(fact)
  }

  private beginTick(seconds: number): void {
    this.thrownInTick = []
    for (const watched of this.pending) this.noteIfEnded(watched)
    if (this.ticks.length < MAX_TICKS) this.ticks.push(seconds)
    else this.stop()
  }

  private watch(path: string, load: Load<unknown>): void {
    const watched: Watched = { load, script: { result: 'hang' }, sinceTick: this.settledTicks }
    this.loads.set(path, [...(this.loads.get(path) ?? []), watched.script])
    this.pending.add(watched)
    this.noteIfEnded(watched)
  }

  private noteIfEnded(watched: Watched): void {
    const { load, script, sinceTick } = watched
    if (load.status === 'pending') return
    script.ticks = this.settledTicks - sinceTick
    script.result = load.status === 'done' ? 'ok' : 'fail'
    script.cause = load.status === 'done' ? undefined : (load.error ?? 'it failed to load')
    this.pending.delete(watched)
  }

  private logAction({ name, args, inTick }: Extract<Fact, { kind: 'action' }>): void {
    const { preview } = this.cradl
    if (name === 'acknowledgeCapture') {
      // A renderer acknowledges every frame, and only the first of a revision changes anything.
      if (!preview.captured || this.acknowledged === preview.revision) return
      this.acknowledged = preview.revision
    }
    const step = stepOf(name, args)
    const namesEntity = actionStepOf(step.do)?.args?.entity !== undefined
    if (name === 'unbind' && !this.names.has(args[0] as number)) return
    this.log(namesEntity ? { ...step, entity: this.nameOf(args[0] as number) } : step, inTick)
  }

  private logThrow({ callback, subject, message }: Extract<Fact, { kind: 'throw' }>): void {
    if (callback === 'observer' || callback === 'cleanUp') {
      this.log({ do: 'reportProblem', message: describeThrow(callback, subject, message) })
      return
    }
    const heard = this.cradl.events.filter((event) => event.type === subject).length
    const thrown = this.thrownInTick.filter((type) => type === subject)
    if (callback === 'listener') this.thrownInTick.push(subject)
    const step: Step = {
      do: 'throw',
      in: callback,
      for: callback === 'poseOf' ? undefined : subject,
      after: callback === 'listener' ? Math.max(0, heard - 1 - thrown.length) : undefined,
      message,
    }
    // The trap must be set before the tick that springs it.
    this.steps.push({ tick: callback === 'listener' ? this.ticks.length - 1 : this.settledTicks, ...step })
  }

  private log(step: Step, inTick = false): void {
    const timing = inTick ? { tick: this.ticks.length - 1, afterTick: true } : { tick: this.settledTicks }
    this.steps.push(copied({ ...timing, ...step }))
  }

  private nameOf(entity: number): string {
    const name = this.names.get(entity) ?? `entity ${++this.named}`
    this.names.set(entity, name)
    addComponent(this.cradl.world, entity, this.Named)
    return name
  }

  private forget(entity: number): void {
    this.log({ do: 'removeEntity', entity: this.names.get(entity) })
    this.names.delete(entity)
  }
}

/** A copy as a file would hold it, which the host's later changes to its own objects cannot reach. */
function copied<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value))
}
