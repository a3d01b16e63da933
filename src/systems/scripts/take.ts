import { asJson } from '../../common/json.js'
import { messageOf } from '../report.js'
import type { Step, Taken } from './steps.js'

export function takenOf(step: Step): Taken {
  return { key: step.key, effect: step.kind === 'direct' ? step.effect : undefined }
}

export function perform({ key, name, work }: Step & { kind: 'run' }): Taken {
  try {
    const value = work()
    if (typeof (value as Partial<PromiseLike<unknown>> | undefined)?.then !== 'function') return asJson({ key, value })
  } catch (error) {
    throw new Error(`its run "${name}" threw: ${messageOf(error)}`)
  }
  throw new Error(`its run "${name}" gave a promise. To wait for one, use cradl.command and scene.command`)
}

/** What the generator is given for a step: a copy of a result, or the index of a choice, which is -1 if it is gone. */
export function answerTo(step: Step, taken: Taken | undefined): unknown {
  if (step.kind !== 'choose') return taken?.value === undefined ? undefined : asJson(taken.value)
  const [text, nth] = (taken?.value ?? []) as [string?, number?]
  const namesakes = step.choices.flatMap((choice, index) => (choice.text === text ? index : []))
  return namesakes[nth ?? 0] ?? namesakes[0] ?? -1
}

/** A choice is known by its text, and among equals by its order. */
export function chosen({ key, choices }: Step & { kind: 'choose' }, index: number): Taken {
  const { text } = choices[index]
  return { key, value: [text, choices.slice(0, index).filter((choice) => choice.text === text).length] }
}
