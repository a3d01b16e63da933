import type { ChoicePoint } from 'inkjs/engine/ChoicePoint'
import type { StoryState } from 'inkjs/engine/StoryState'
import type { DivertTargetValue, Value } from 'inkjs/engine/Value'
import { type Branch, type Cell, GAME, type StoryWatcher, traced, watcher } from '../../../assets/story/trace.js'
import type { CompiledStory } from '../compiled.js'
import type { Choice, Container, InkObject } from '../inkjs.js'
import { gapOf, noteGap } from './gaps.js'
import type { Probe, Probes } from './probes.js'

/** The same story, whose runs tell the watcher, while there is one, what they pass, test and change. */
export function withTracing(compiled: CompiledStory, probes: () => Probes): CompiledStory {
  class Story extends compiled.classes.Story {
    /** True in a look for choices ahead, which only guesses what the game's functions give. */
    private peeking = false
    /** What the expression under way has read and compared. */
    private reads: Cell[] = []
    private values: unknown[] = []

    private get watcher(): StoryWatcher | undefined {
      return this.peeking ? undefined : watcher
    }

    override CopyStateForBackgroundThreadSave(): StoryState {
      this.peeking = true
      return super.CopyStateForBackgroundThreadSave()
    }

    override BackgroundSaveComplete(): void {
      super.BackgroundSaveComplete()
      this.peeking = false
    }

    override ResetState(): void {
      // A variable's first value is no scene's doing.
      traced(undefined, () => super.ResetState())
    }

    override PerformLogicAndFlowControl(object: InkObject): boolean {
      const probe = this.watcher && probes().of.get(object)
      if (!probe) return super.PerformLogicAndFlowControl(object)
      const operands = this.state.evaluationStack.slice(-2) as Value<object>[]
      this.tell(watcher as StoryWatcher, probe, operands[operands.length - 1])
      const result = super.PerformLogicAndFlowControl(object)
      if (probe.kind === 'operator') {
        noteGap(probe.operator, operands, this.state.PeekEvaluationStack())
        for (const { value } of operands) this.values.push(value)
      } else if (probe.kind !== 'choice' && probe.kind !== 'share') this.endExpression()
      return result
    }

    override ProcessChoice(point: ChoicePoint): Choice | null {
      const probe = this.watcher && probes().of.get(point)
      if (!watcher || probe?.kind !== 'choice') return super.ProcessChoice(point)
      const guard = point.hasCondition ? this.branch(probe.id, this.state.PeekEvaluationStack() as never) : undefined
      const choice = super.ProcessChoice(point)
      this.endExpression()
      if (guard) watcher.tested(guard)
      if (point.onceOnly) watcher.read(probes().visitsOf(point.choiceTarget as Container))

      if (choice && !choice.isInvisibleDefault) watcher.offered({ at: probe.at, once: point.onceOnly, guard })
      return choice
    }

    override VisitContainer(container: Container, atStart: boolean): void {
      super.VisitContainer(container, atStart)
      const counts = container.visitsShouldBeCounted || container.turnIndexShouldBeCounted
      if (counts && (atStart || !container.countingAtStartOnly)) this.watcher?.wrote(probes().visitsOf(container), [])
    }

    private tell(to: StoryWatcher, probe: Probe, top: Value<object>): void {
      if (probe.kind === 'text') to.passed(probe.at, probe.words)
      else if (probe.kind === 'tag' || probe.kind === 'call') to.mentioned(probe.at, probe.words)
      else if (probe.kind === 'branch') to.tested(this.branch(probe.id, top))
      else if (probe.kind === 'read' || probe.kind === 'share') this.read(to, probe.cell)
      else if (probe.kind === 'count') {
        const { targetPath } = top as unknown as Partial<DivertTargetValue>
        const container = targetPath && this.ContentAtPath(targetPath).container
        if (container) this.read(to, probes().visitsOf(container))
      }
      if (probe.kind === 'call') this.read(to, GAME)
      if (probe.kind === 'write') to.wrote(probe.cell, this.reads, top.value)
      // A function may put anything in what it is given by reference.
      if (probe.kind === 'share') to.wrote(probe.cell, this.reads, Symbol())
    }

    private read(to: StoryWatcher, cell: Cell): void {
      this.reads.push(cell)
      to.read(cell)
    }

    private branch(id: string, condition: Value<object>): Branch {
      // Ink refuses a divert's target as a condition, in words of its own.
      const holds = 'targetPath' in condition || condition.isTruthy
      return { id, holds, ...gapOf(condition), reads: [...this.reads], values: [...this.values] }
    }

    private endExpression(): void {
      if (this.state.evaluationStack.length > 0) return
      this.reads = []
      this.values = []
    }
  }

  return { ...compiled, classes: { ...compiled.classes, Story } }
}
