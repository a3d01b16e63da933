import { FORMAT_VERSION } from '../assets/fields.js'
import type { Load } from '../assets/loader-port.js'
import { asJson } from '../common/json.js'
import type { Writable } from '../common/writable.js'
import type { Cradl, CradlCore } from '../cradl.js'
import { coreOf } from '../create.js'
import type { Fact } from '../systems/core.js'
import { DEFAULT_INPUT_MAP } from '../systems/input/default-map.js'
import { describeThrow, messageOf } from '../systems/report.js'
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

/** Logs every fact that reaches an instance, with each tick's length and each load's result. Call it straight after `installCradl`. */
export function record(cradl: CradlCore, options: RecordOptions = {}): Recording {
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
  readonly script: Writable<LoadScript>
  readonly sinceTick: number
}

class Recorder {
  private readonly settings: Scenario['settings']
  private readonly ticks: number[] = []
  private readonly steps: TimedStep[] = []
  private readonly loads = new Map<string, LoadScript[]>()
  private readonly pending = new Set<Watched>()
  private readonly names = new Map<unknown, { readonly name: string; readonly unwatch: () => void }>()
  /** The event types whose listeners have thrown in this tick. */
  private thrownInTick: string[] = []
  private named = 0
  private settledTicks = 0
  private acknowledged = -1
  private readonly stops: (() => void)[]

  constructor(
    private readonly cradl: CradlCore & Partial<Pick<Cradl, 'preview' | 'previewScene'>>,
    private readonly content: string,
  ) {
    this.settings = cradl.settings
    if (cradl.input.map !== DEFAULT_INPUT_MAP) this.log({ do: 'setInputMap', map: cradl.input.map })
    if (!cradl.previewScene?.widgetVisible) this.log({ do: 'hidePreview' })
    this.stops = [cradl.tap((fact) => this.onFact(fact)), cradl.onDispose(this.stop)]
  }

  readonly stop = (): void => {
    for (const stop of this.stops.splice(0)) stop()
    for (const { unwatch } of this.names.values()) unwatch()
    this.names.clear()
  }

  scenario(): Scenario {
    const { content, settings, ticks, steps } = this
    const loads = Object.fromEntries(this.loads)
    return asJson({ version: FORMAT_VERSION, content, settings, autoCapture: false, ticks, loads, steps })
  }

  private onFact(fact: Fact): void {
    if (fact.kind === 'tick') this.beginTick(fact.seconds)
    else if (fact.kind === 'settled') this.settledTicks++
    else if (fact.kind === 'load') this.watch(fact.path, fact.load)
    else if (fact.kind === 'throw') this.logThrow(fact)
    else if (fact.kind === 'action') this.logAction(fact)
  }

  private beginTick(seconds: number): void {
    this.thrownInTick = []
    for (const watched of this.pending) this.noteIfEnded(watched)
    if (this.ticks.length < MAX_TICKS) this.ticks.push(seconds)
    else this.stop()
  }

  private watch(path: string, load: Load<unknown>): void {
    const watched: Watched = { load, script: { result: 'hang' }, sinceTick: this.ticksOver() }
    this.loads.set(path, [...(this.loads.get(path) ?? []), watched.script])
    this.pending.add(watched)
    this.noteIfEnded(watched)
  }

  private noteIfEnded(watched: Watched): void {
    const { load, script, sinceTick } = watched
    if (load.status === 'pending') return
    script.ticks = this.ticksOver() - sinceTick
    script.result = load.status === 'done' ? 'ok' : 'fail'
    script.cause = load.status === 'done' ? undefined : messageOf(load.error ?? 'it failed to load')
    const { duration } = Object(load.value)
    if (Number.isFinite(duration)) script.duration = duration
    this.pending.delete(watched)
  }

  private logAction({ name, args, inTick }: Extract<Fact, { kind: 'action' }>): void {
    const { preview } = this.cradl
    if (name === 'acknowledgeCapture') {
      // A renderer acknowledges every frame, and only the first of a revision changes anything.
      if (!preview?.captured || this.acknowledged === preview.revision) return
      this.acknowledged = preview.revision
    }
    const step = name === 'step' ? (args[0] as Step) : stepOf(name, args)
    const namesEntity = actionStepOf(step.do)?.args?.entity !== undefined
    // An actor that is forgotten has been logged as removed.
    if (name === 'forget' || (name === 'unbind' && !this.names.has(args[0]))) return
    const cast = Object.entries(step.bindings ?? {}).map(([binding, actor]) => [binding, this.nameOf(actor)])
    const named = {
      ...(namesEntity && { entity: this.nameOf(args[0]) }),
      ...(cast.length > 0 && { bindings: Object.fromEntries(cast) }),
    }
    this.log({ ...step, ...named }, inTick)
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
    this.steps.push({ tick: callback === 'listener' ? this.ticks.length - 1 : this.ticksOver(), ...step })
  }

  private log(step: Step, inTick = false): void {
    const timing = inTick
      ? { tick: this.ticks.length - 1, afterTick: true, round: coreOf(this.cradl).session.round }
      : { tick: this.settledTicks }
    this.steps.push(asJson({ ...timing, ...step }))
  }

  /** A tick is over once its last listener has run. */
  private ticksOver(): number {
    const { mail, session } = coreOf(this.cradl)
    return this.settledTicks - Number(mail.publishing || session.round > 0)
  }

  private nameOf(actor: unknown): string {
    const known = this.names.get(actor)
    if (known) return known.name
    const name = `entity ${++this.named}`
    const unwatch = this.cradl.watch(actor, () => {
      this.log({ do: 'removeEntity', entity: name }, coreOf(this.cradl).mail.publishing)
      this.names.delete(actor)
    })
    this.names.set(actor, { name, unwatch })
    return name
  }
}
