import type { JsonDocument } from '../assets/document.js'
import { ContentError, type FaultAtPath } from '../assets/fault.js'
import { parsePack } from '../assets/pack-read.js'
import { resolvePath } from '../assets/paths.js'
import { messageOf } from '../systems/report.js'
import { reached } from '../systems/timers.js'
import { Host, type HostOptions } from './host.js'
import { DEFAULT_HZ, readScenario, type Scenario, type TimedStep, tickCount } from './scenario.js'
import { type TraceLine, traceLine } from './trace.js'

/** A scenario whose every step is known to be accepted, with a fresh host to run it on. */
export interface OpenScenario {
  readonly scenario: Scenario
  readonly host: Host
}

/**
 * Runs the scenario at `path` in a fresh world and returns its trace. It reads the pack and its sequences with
 * `readText` too. Throws a `ContentError` for a fault in the scenario or the pack, and an `Error` if an invariant breaks.
 * A pack with stories needs `stories`, such as `inkSource` of `cradl/ink/source`.
 */
export function runScenario(
  path: string,
  readText: (path: string) => string,
  { stories }: Pick<HostOptions, 'stories'> = {},
): TraceLine[] {
  const open = openScenario(path, readText, undefined, stories)
  const trace = [...playScenario(open)]
  open.host.invariants.check()
  return trace
}

/** `readPackFile` is given a file that the pack names, both from here and as the pack spells it. */
export function openScenario(
  path: string,
  readText: (path: string) => string,
  readPackFile: (path: string, spelt: string) => string = (file) => readText(file),
  stories?: HostOptions['stories'],
): OpenScenario {
  const { scenario, document } = readScenario(readText(path), path)
  const packPath = resolvePath(path, scenario.content)
  const options: HostOptions = {
    content: parsePack(readPack(document, packPath, readText), packPath),
    files: (file) => readPackFile(resolvePath(packPath, file), file),
    loads: scenario.loads,
    functions: scenario.functions,
    autoCapture: scenario.autoCapture,
    stories,
  }
  const found = refusalsOf(scenario, new Host(options))
  if (found.length > 0) throw new ContentError(found.map(document.locate))
  return { scenario, host: new Host({ ...options, settings: scenario.settings }) }
}

function readPack(scenario: JsonDocument, path: string, readText: (path: string) => string): string {
  try {
    return readText(path)
  } catch (error) {
    throw new ContentError([scenario.locate({ path: ['content'], cause: messageOf(error) })])
  }
}

/** No action is refused for the state that it meets, so a rehearsal with no ticks finds every refusal. */
function refusalsOf({ settings = {}, steps = [] }: Scenario, rehearsal: Host): FaultAtPath[] {
  const refusal = (step: TimedStep, path: FaultAtPath['path']): FaultAtPath[] => {
    try {
      if (step.do !== 'dispose' && step.do !== 'callFrom') rehearsal.apply(step)
      return []
    } catch (error) {
      const cause = messageOf(error)
      const field = cause.split(' ')[0]
      return [{ path: field in step ? [...path, field] : path, cause }]
    }
  }
  return [
    ...refusal({ do: 'configure', settings }, ['settings']),
    ...steps.flatMap((step, index) => refusal(step, ['steps', index])),
  ]
}

/** Yields a line for each tick. A `dispose` step makes its line the last. */
export function* playScenario({ scenario, host }: OpenScenario): Generator<TraceLine> {
  const { hz = DEFAULT_HZ, ticks, steps = [], stage } = scenario
  const takeDue = scheduleOf(steps)
  const applyAll = (due: TimedStep[]): void => {
    for (const step of due) if (!host.cradl.disposed) host.apply(step)
  }
  let t = 0
  for (let tick = 0; tick < tickCount(scenario) && !host.cradl.disposed; tick++) {
    const due = takeDue(tick, t)
    const before = host.cradl
    const published = before.events.length
    applyAll(due.filter((step) => !step.afterTick))
    const disposedEarly = host.cradl.disposed
    const ticked = host.cradl
    let after = due.filter((step) => step.afterTick)
    const amongListeners = (round: number): void => {
      const now = after.filter((step) => step.round === round)
      after = after.filter((step) => step.round !== round)
      applyAll(now)
    }
    if (!disposedEarly) host.tick(ticks?.[tick] ?? 1 / hz, amongListeners)
    const heard = [...ticked.events]
    applyAll(after)
    const line = traceLine(host.cradl, t, { stage })
    // With no tick to clear them, the last tick's events still stand before those of the dispose.
    if (disposedEarly) yield { ...line, events: line.events.slice(ticked === before ? published : 0) }
    else yield host.cradl === ticked ? line : { ...line, events: heard }
    t = ticks ? t + ticks[tick] : (tick + 1) / hz
  }
}

/** Hands out each step once, when it falls due, in file order. */
function scheduleOf(steps: readonly TimedStep[]): (tick: number, t: number) => TimedStep[] {
  const latestFirst = (field: 'at' | 'tick'): { index: number; due: number }[] =>
    steps
      .flatMap(({ [field]: due }, index) => (due === undefined ? [] : [{ index, due }]))
      .sort((a, b) => b.due - a.due)
  const queues = [latestFirst('tick'), latestFirst('at')]
  return (...now) => {
    const due: number[] = []
    queues.forEach((queue, clock) => {
      while (queue.length > 0 && reached(now[clock], queue[queue.length - 1].due)) due.push(queue.splice(-1)[0].index)
    })
    return due.sort((a, b) => a - b).map((index) => steps[index])
  }
}
