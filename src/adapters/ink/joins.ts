import type { InkObject } from 'inkjs/engine/Object'
import type { Story } from 'inkjs/engine/Story'
import { ensure } from '../../common/maps.js'
import { beginsTag, FlowGraph, isFunctionCall, isPrint, type Step } from './flow-graph.js'

/**
 * Whether text that came now would go on the last line. A line break closes one that is `open`, but not one that is
 * `glued`. Ink never takes away glue that a tag follows, so that is `stuck` until the next choice.
 */
type Gap = 'open' | 'closed' | 'glued' | 'stuck'

/** What lies ahead of a step, up to the first text on each way. */
interface Ahead {
  /** The texts that would go on the same line. */
  readonly met: Set<Step>
  /** The gaps with which it can return, having written nothing. */
  readonly gaps: Set<Gap>
}

/** Names a line of a file. */
export function lineKey({ debugMetadata }: Pick<InkObject, 'debugMetadata'>): string {
  return `${debugMetadata?.startLineNumber} ${debugMetadata?.fileName}`
}

const isDirection = ({ value }: Step): boolean => typeof value === 'string' && value.trimStart().startsWith('>>>')
const isGlue = (step: Step): boolean => !step.content && step.value === undefined && String(step) === 'Glue'

/**
 * The lines of the source whose text can meet another's on one line of play, by `lineKey`. That depends on where diverts,
 * gathers, tunnels and functions lead, so it is read from the compiled story. `labels` are the choices whose label a
 * function writes into.
 */
export function joinedLines(story: Story): { lines: Set<string>; labels: Set<string> } {
  const graph = new FlowGraph(story)
  const calls = [...graph.calls]
  const callers = callersOfReturns(graph, calls)
  const entered = new Map<Step, Map<Gap, Ahead>>()
  const writes = (step: Step): boolean => !graph.silent.has(step) && (step.isNonWhitespace || isPrint(step))

  function through(call: Step, entry: Step, gap: Gap): Ahead {
    const known = ensure(entered, entry, () => new Map<Gap, Ahead>())
    if (!known.has(gap)) {
      // It is noted first, so that a recursive call ends.
      known.set(gap, { met: new Set(), gaps: new Set([gap]) })
      known.set(gap, search([entry], gap, call))
    }
    return known.get(gap) as Ahead
  }

  /** Without `within`, it starts in the midst of the story, and a return may go back to any caller. */
  function search(from: readonly Step[], first: Gap, within?: Step): Ahead {
    const ahead: Ahead = { met: new Set(), gaps: new Set() }
    const seen: Record<Gap, Set<Step>> = { open: new Set(), closed: new Set(), glued: new Set(), stuck: new Set() }
    const queue: (readonly [Step, Gap])[] = []
    const go = (steps: readonly Step[], gap: Gap): void => {
      for (const step of steps) if (!seen[gap].has(step) && seen[gap].add(step)) queue.push([step, gap])
    }
    const leave = (step: Step, gap: Gap): void => {
      go(graph.onwards(step), gap)
      if (!graph.returns(step)) return
      ahead.gaps.add(gap)
      // Ink drops the line breaks at a function's end, as it does those at its start.
      for (const call of within ? [] : (callers.get(step) ?? []))
        go(graph.after(call), gap === 'closed' && isFunctionCall(call) ? 'open' : gap)
    }
    go(from, first)
    for (const [step, gap] of queue) {
      if (graph.silent.has(step)) leave(step, gap)
      else if (graph.calls.has(step)) {
        for (const { met, gaps } of graph.targetsOf(step).map((entry) => through(step, entry, gap))) {
          for (const text of met) ahead.met.add(text)
          for (const left of gaps) leave(step, left)
        }
      } else if (writes(step) && !(step === from[0] && !within && gap === first)) {
        if (gap !== 'closed' && !isDirection(step)) ahead.met.add(step)
        // What is printed may be nothing.
        if (isPrint(step) || gap === 'stuck') leave(step, gap)
      } else if (step.isNewline && gap === 'open' && !(within && isFunctionCall(within))) leave(step, 'closed')
      else if (gap === 'stuck' || (gap === 'glued' && beginsTag(step))) leave(step, 'stuck')
      else leave(step, isGlue(step) ? 'glued' : gap)
    }
    return ahead
  }

  const [lines, labels] = [new Set<string>(), new Set<string>()]
  for (const text of graph.steps.filter((step) => writes(step) || isGlue(step))) {
    for (const other of search([text], 'open').met)
      if (lineKey(text) !== lineKey(other)) lines.add(lineKey(text)).add(lineKey(other))
  }
  for (const call of calls.filter((step) => graph.silent.has(step))) {
    const written = graph.targetsOf(call).flatMap((entry) => [...graph.bodyOf(entry, true)].filter(writes))
    for (const text of written) lines.add(lineKey(text))
    if (written.length > 0) labels.add(lineKey(call))
  }
  return { lines, labels }
}

function callersOfReturns(graph: FlowGraph, calls: readonly Step[]): Map<Step, Step[]> {
  const [callers, exits] = [new Map<Step, Step[]>(), new Map<Step, Step[]>()]
  const exitsOf = (entry: Step): Step[] => [...graph.bodyOf(entry)].filter((step) => graph.returns(step))
  for (const call of calls) {
    for (const exit of graph.targetsOf(call).flatMap((entry) => ensure(exits, entry, exitsOf)))
      ensure(callers, exit, () => []).push(call)
  }
  return callers
}
