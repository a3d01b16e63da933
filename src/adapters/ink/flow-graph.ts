import type { ChoicePoint } from 'inkjs/engine/ChoicePoint'
import type { Container } from 'inkjs/engine/Container'
import type { ControlCommand } from 'inkjs/engine/ControlCommand'
import type { Divert } from 'inkjs/engine/Divert'
import type { InkObject } from 'inkjs/engine/Object'
import type { Path } from 'inkjs/engine/Path'
import type { Story } from 'inkjs/engine/Story'
import type { StringValue } from 'inkjs/engine/Value'
import { FUNCTION_FRAME } from './inkjs.js'

/** Any instruction of a compiled story. inkjs's bundles export neither their classes nor the numbers of their commands. */
export type Step = InkObject &
  Partial<
    Pick<Container, 'content' | 'namedOnlyContent'> &
      Pick<ControlCommand, 'commandType'> &
      Pick<Divert, 'targetPath' | 'variableDivertName' | 'hasVariableTarget' | 'isConditional'> &
      Pick<Divert, 'pushesToStack' | 'stackPushType' | 'isExternal'> &
      Pick<ChoicePoint, 'choiceTarget' | 'isInvisibleDefault'> &
      Pick<StringValue, 'isNonWhitespace' | 'isNewline'> & { value: unknown }
  >

const [PRINT, RETURN, LEAVE_TUNNEL, THREAD, DONE, END, BEGIN_TAG] = [1, 5, 6, 18, 19, 20, 24]
/** How each command that begins or ends a string or a tag changes the depth within those. */
const NESTING: Readonly<Record<number, number>> = { 7: 1, 8: -1, 24: 1, 25: -1 }

export const isPrint = (step: Step): boolean => step.commandType === PRINT
export const beginsTag = (step: Step): boolean => step.commandType === BEGIN_TAG
export const isFunctionCall = (step: Step): boolean =>
  step.pushesToStack === true && step.stackPushType === FUNCTION_FRAME

/** Where each step of a compiled story can lead, whatever its variables hold. */
export class FlowGraph {
  readonly steps: Step[] = []
  /** The steps that make a tag, a string or a choice's label, and so write nothing on a line. */
  readonly silent = new Set<Step>()
  /** The diverts that come back: to a function, a tunnel or a thread. */
  readonly calls = new Set<Step>()
  private readonly following = new Map<Step, Step>()
  private readonly story: Story
  /** Where a divert to a variable may go. */
  private readonly addressed: Step[] = []

  constructor(story: Story) {
    this.story = story
    this.survey(story.mainContentContainer, undefined, 0)
  }

  /** The step after this one in its container, or after that container. */
  after(step: Step): Step[] {
    const next = this.following.get(step)
    return next ? [next] : []
  }

  targetsOf(divert: Step): Step[] {
    if (divert.variableDivertName === '$r') return [afterEcho(divert)]
    return divert.hasVariableTarget ? this.addressed : [this.at(divert.targetPath as Path)]
  }

  /** What can follow a step before the player next chooses, passing over calls. */
  onwards(step: Step): Step[] {
    const next = this.after(step)
    if (step.content?.length) return [step.content[0]]
    if (this.silent.has(step) || step.isExternal || this.calls.has(step)) return next
    if (step.isInvisibleDefault) return [step.choiceTarget as Step, ...next]
    if (step.isConditional !== undefined) return [...this.targetsOf(step), ...(step.isConditional ? next : [])]
    return [DONE, END, RETURN, LEAVE_TUNNEL].includes(step.commandType as number) ? [] : next
  }

  /** Whether a call can end with this step. A function or a thread may just run out. */
  returns(step: Step): boolean {
    if ([RETURN, LEAVE_TUNNEL, DONE].includes(step.commandType as number)) return true
    return (
      !this.following.has(step) && !step.content?.length && step.commandType !== END && this.onwards(step).length === 0
    )
  }

  /** Every step of the function or tunnel that starts there, and if `deep`, of those that it calls. */
  bodyOf(entry: Step, deep = false): Set<Step> {
    const body = new Set([entry])
    for (const step of body) {
      for (const next of this.onwards(step)) body.add(next)
      if (step.choiceTarget) body.add(step.choiceTarget as Step)
      if (deep && this.calls.has(step)) for (const called of this.targetsOf(step)) body.add(called)
    }
    return body
  }

  private at(path: Path): Step {
    return this.story.ContentAtPath(path).obj as Step
  }

  private survey(step: Step, next: Step | undefined, depth: number): void {
    this.steps.push(step)
    if (next) this.following.set(step, next)
    if (step.pushesToStack && !step.isExternal) this.calls.add(step)
    if (step.commandType === THREAD) this.calls.add(next as Step)
    if (depth > 0) this.silent.add(step)
    const address = (step.value as Path | undefined)?.lastComponent && (step.value as Path)
    if (address && !address.lastComponent?.name?.startsWith('$r')) this.addressed.push(this.at(address))
    const { content = [], namedOnlyContent } = step
    let within = depth
    content.forEach((child: Step, index) => {
      this.survey(child, content[index + 1] ?? next, within)
      within = Math.max(depth, within + (NESTING[child.commandType as number] ?? 0))
    })
    for (const named of namedOnlyContent?.values() ?? []) this.survey(named, undefined, depth)
  }
}

/** A choice's first words are both its label and its echo. As the echo, they go on in the choice's own content. */
function afterEcho(divert: Step): Step {
  const choice = (divert.parent?.parent as Step | undefined)?.content?.find((step: Step) => step.choiceTarget) as Step
  return choice.choiceTarget?.content.find((step) => (step as Container).name === '$r2') as Step
}
