import { byPosition, type JsonDocument, readDocument, shapeFaults } from '../assets/document.js'
import { ContentError, type FaultAtPath } from '../assets/fault.js'
import { isRecord } from '../assets/fields.js'
import type { Settings } from '../components/settings.js'
import { EPSILON } from '../systems/timers.js'
import { scenarioSchema } from './scenario-schema.js'
import type { LoadScripts } from './scripted-loader.js'
import type { Step } from './steps.js'

export const DEFAULT_HZ = 60
/** Over four hours at 60 Hz. */
export const MAX_TICKS = 1_000_000

export interface TimedStep extends Step {
  readonly at?: number
  readonly tick?: number
  readonly afterTick?: boolean
  readonly round?: number
}

/** A scenario, as its file spells it. */
export interface Scenario {
  readonly version: number
  readonly content: string
  readonly settings?: Partial<Settings>
  readonly hz?: number
  readonly seconds?: number
  readonly ticks?: readonly number[]
  readonly stage?: boolean
  readonly autoCapture?: boolean
  readonly loads?: LoadScripts
  readonly functions?: Readonly<Record<string, Readonly<Record<string, unknown>>>>
  readonly steps?: readonly TimedStep[]
  readonly meta?: unknown
}

/** Reads a scenario. Throws a `ContentError` that lists every fault which shows without the pack. */
export function readScenario(text: string, file: string): { scenario: Scenario; document: JsonDocument } {
  const document = readDocument(text, file)
  const faults = [...shapeFaults(document, scenarioSchema), ...timingFaults(document.data).map(document.locate)]
  if (faults.length > 0) throw new ContentError(faults.sort(byPosition))
  return { scenario: document.data as Scenario, document }
}

export function tickCount({ ticks, seconds = 0, hz = DEFAULT_HZ }: Pick<Scenario, 'ticks' | 'seconds' | 'hz'>): number {
  return ticks ? ticks.length : Math.ceil(seconds * hz - EPSILON)
}

/** One step a line, so that a bug report reads as a list and diffs well. */
export function formatScenario({ steps = [], ...rest }: Scenario): string {
  const fields = Object.entries(rest).filter(([, value]) => value !== undefined)
  const head = fields.map(([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`)
  return `{\n${head.join('')}  "steps": [\n${steps.map((step) => `    ${JSON.stringify(step)}`).join(',\n')}\n  ]\n}\n`
}

function timingFaults(data: unknown): FaultAtPath[] {
  if (!isRecord(data)) return []
  const found: FaultAtPath[] = []
  if ('ticks' in data ? 'seconds' in data || 'hz' in data : !('seconds' in data)) {
    found.push({ path: ['seconds'], cause: 'give either "seconds" (with "hz") or a list of "ticks"' })
  }
  if (tickCount(data) > MAX_TICKS) {
    found.push({ path: ['ticks' in data ? 'ticks' : 'seconds'], cause: `a scenario runs at most ${MAX_TICKS} ticks` })
  }
  const steps: unknown[] = Array.isArray(data.steps) ? data.steps : []
  steps.forEach((step, index) => {
    if (!isRecord(step) || 'at' in step !== 'tick' in step) return
    found.push({ path: ['steps', index], cause: 'give either "at", in seconds, or "tick"' })
  })
  return found
}
