import { signal } from '@preact/signals'
import type { Cradl, CradlEvent } from 'cradl'

const MAX_LINES = 7

/** What the runtime could not load or find since the sequence last started. */
export const problems = signal<readonly string[]>([])
/** What a trial has done so far. */
export const trialLog = signal<readonly { readonly id: number; readonly text: string }[]>([])
/** The state of the hand-off, as JSON, so that an unchanged state redraws nothing. */
const state = signal('[]')

export function handOffState(): [name: string, value: string, handedOver: boolean][] {
  return JSON.parse(state.value)
}

export function log(text: string): void {
  const lines = trialLog.peek()
  trialLog.value = [...lines, { id: (lines.at(-1)?.id ?? 0) + 1, text }].slice(-MAX_LINES)
}

function describe(event: CradlEvent): string | undefined {
  if (event.type === 'cue') return `Cue: ${event.name}`
  if (event.type === 'valueKept') return `Kept: ${event.binding} ${event.property} = ${event.value}`
  if (event.type !== 'introEnded' && event.type !== 'cutsceneEnded') return undefined
  return event.outcome === 'aborted'
    ? undefined
    : `${event.type === 'introEnded' ? 'Intro' : 'Cutscene'} ${event.outcome}`
}

export function addProblem(message: string): void {
  if (!problems.peek().includes(message)) problems.value = [...problems.peek(), message]
}

export function noteProblem(event: CradlEvent): void {
  if (event.type === 'problem') addProblem(event.message)
}

/** Call it after each tick. */
export function reportEvents(cradl: Cradl, trying: boolean): void {
  for (const event of cradl.events) {
    noteProblem(event)
    const line = trying && describe(event)
    if (line) log(line)
  }
}

export function reportHandOff({ playback, screen, input, ambience }: Cradl): void {
  const sounding = ambience.filter((source) => source.sounding).length
  state.value = JSON.stringify([
    ['Sequence', playback?.phase ?? 'over', !playback],
    ['Input', input.context ?? 'none', input.context === 'gameplay'],
    ['HUD', screen.hud ? 'shown' : 'hidden', screen.hud],
    ['Pawn', screen.pawnVisible ? 'visible' : 'hidden', screen.pawnVisible],
    ['Ambience', `${sounding} of ${ambience.length}`, sounding === ambience.length],
  ])
}
