import { matchBy } from '../../common/matching.js'
import { MOST_STEPS, type Next, type Step, stepOf, type Taken, type Walker } from './steps.js'
import { answerTo, perform, takenOf } from './take.js'

/** A step of today's script. `was` is the saved step that answers it. */
export interface Met {
  readonly step: Step
  was: Taken | undefined
}

export interface Retraced {
  /** Today's steps, up to where the script goes on. */
  readonly passed: readonly Met[]
  /** True when the last of them is the saved step. */
  readonly exact: boolean
}

/**
 * Finds where a script, which may have been edited, stands after the steps of `log`. `spare` has older steps that an
 * earlier edit left over. It gains each new `run` on the way, which is done now.
 */
export function retrace(start: () => Walker, log: readonly Taken[], spare: Taken[]): Retraced {
  for (;;) {
    const { met, unedited } = readThrough(start(), log, [...log, ...spare])
    const [count, exact] = unedited ? [log.length, true] : placeOf(met, log)
    // One that comes next is done too, since its result may be what leads to the saved step.
    const onTheWay = met.slice(0, exact ? count : count + 1)
    const fresh = onTheWay.find(({ step, was }) => step.kind === 'run' && !was)?.step
    if (fresh?.kind === 'run') spare.push(perform(fresh))
    else return { passed: withEffectsMatched(met.slice(0, count), [...log, ...spare]), exact }
  }
}

/** Runs the generator and does nothing. A new `run` gives undefined, and a new choice is as far as it gets. */
function readThrough(walker: Walker, log: readonly Taken[], past: Taken[]): { met: Met[]; unedited: boolean } {
  const met: Met[] = []
  let unedited = true
  let answer: unknown
  while (met.length < log.length + (unedited ? 0 : MOST_STEPS)) {
    const step: Next = stepOf(walker, answer)
    if (step.kind === 'end' || step.kind === 'throw') return { met, unedited: false }
    const inPlace: boolean = unedited && step.key === log[met.length].key
    const index = inPlace ? 0 : indexFor(step, met.at(-1)?.step.key, log, past)
    const [was] = index < 0 ? [] : past.splice(index, 1)
    answer = answerTo(step, was)
    if (step.kind === 'choose' && answer === -1) return { met, unedited: false }
    unedited = inPlace
    met.push({ step, was })
  }
  return { met, unedited }
}

/** A choice is the one that followed the same step, or else the next that was made. */
function indexFor(step: Step, before: string | undefined, log: readonly Taken[], left: readonly Taken[]): number {
  if (step.kind !== 'run' && step.kind !== 'choose') return -1
  const follows = (old: Taken): boolean => old.key === step.key && log[log.indexOf(old) - 1]?.key === before
  const index = step.kind === 'choose' ? left.findIndex(follows) : -1
  return index < 0 ? left.findIndex(({ key }) => key === step.key) : index
}

/**
 * How many of today's steps are behind the player: the fewest that have the longest common subsequence with the log.
 * A saved step that was like no other is gone back to, wherever it has moved.
 */
function placeOf(met: readonly Met[], log: readonly Taken[]): [count: number, exact: boolean] {
  const saved = log.at(-1)?.key
  const isUnique = log.filter(({ key }) => key === saved).length === 1
  const mustBeSaved = isUnique && met.some(({ step }) => step.key === saved)
  const common = new Uint32Array(log.length + 1)
  let [count, most] = [0, 0]
  for (const [index, { step }] of met.entries()) {
    for (let old = 1, diagonal = 0; old <= log.length; old++) {
      const longest = Math.max(common[old], common[old - 1], log[old - 1].key === step.key ? diagonal + 1 : 0)
      diagonal = common[old]
      common[old] = longest
    }
    if (common[log.length] > most && (!mustBeSaved || step.key === saved))
      [count, most] = [index + 1, common[log.length]]
  }
  return [count, count > 0 && met[count - 1].step.key === saved]
}

/** Effects match by what they say, and leftovers by name, as cues do. */
function withEffectsMatched(passed: Met[], past: readonly Taken[]): Met[] {
  const now = passed.filter(({ step }) => takenOf(step).effect)
  const before = past.filter(({ effect }) => effect)
  const pairs = matchBy(
    before,
    now.map(({ step }) => takenOf(step)),
    [({ key }) => key, ({ effect }) => effect],
  )
  for (const [index, own] of now.entries()) own.was = before[pairs.get(index) ?? -1]
  return passed
}
