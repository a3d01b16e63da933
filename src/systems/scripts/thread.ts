import type { ResumedThread, StoryLine } from '../../assets/story/port.js'
import { removeItem } from '../../common/lists.js'
import type { Script } from './api.js'
import { retrace } from './retrace.js'
import { scene } from './scene.js'
import { type Next, type Step, stepOf, type Taken, type Walker } from './steps.js'
import { answerTo, chosen, perform, takenOf } from './take.js'

export interface SavedThread {
  readonly id: string
  /** Every step so far. The last is the line on show, or the direction under way. */
  log: Taken[]
  /** What was done in an older script, and must not be done again when this one comes to it. */
  spare: Taken[]
}

const BLANK: StoryLine = { text: '', tags: [] }

/** One play of a script. Its generator is made when first needed, since a save may be restored before `define`. */
export class Thread {
  readonly saved: SavedThread
  readonly #scriptOf: (id: string) => Script
  #walker: Walker | undefined
  #answer: unknown
  #next: Next | undefined

  constructor(saved: SavedThread, scriptOf: (id: string) => Script) {
    this.saved = saved
    this.#scriptOf = scriptOf
  }

  /** Runs the script's own code up to its next step, and does not take that. */
  peek(): Next {
    if (!this.#walker) this.resume()
    this.#next ??= stepOf(this.#walker as Walker, this.#answer)
    return this.#next
  }

  next(): StoryLine | null {
    const step = this.peek()
    if (step.kind === 'throw') throw step.error
    if (step.kind === 'end' || step.kind === 'choose') return null
    const done = this.saved.spare.find(({ key }) => key === step.key)
    this.#take(step, done ?? (step.kind === 'run' ? perform(step) : takenOf(step)))
    if (done) removeItem(this.saved.spare, done)
    return done || step.kind === 'run' ? BLANK : step.line
  }

  choose(index: number): void {
    const step = this.peek()
    if (step.kind === 'choose') this.#take(step, chosen(step, index))
  }

  /** Runs today's script up to the saved place. */
  resume(): ResumedThread {
    const { saved } = this
    const script = this.#scriptOf(saved.id)
    const { passed, exact } = retrace(() => start(script), saved.log, saved.spare)
    const used = new Set(passed.map(({ was }) => was))
    saved.spare = [...saved.log, ...saved.spare].filter((old) => !used.has(old) && (old.effect || isRun(old)))
    saved.log = []
    this.#walker = start(script)
    this.#answer = this.#next = undefined
    for (const { step, was } of passed) {
      this.peek()
      this.#take(step, { ...was, ...takenOf(step) })
    }
    const last = passed.at(-1)?.step
    // A choice that is asked again has its question above it.
    const shows = last?.kind === 'say' && (exact || this.peek().kind === 'choose')
    const missed = passed.flatMap(({ step, was }) => (step.kind === 'direct' && step.effect && !was ? step.line : []))
    return { line: shows ? last.line : exact ? undefined : null, missed }
  }

  #take(step: Step, taken: Taken): void {
    this.saved.log.push(taken)
    this.#answer = answerTo(step, taken)
    this.#next = undefined
  }
}

const isRun = ({ key }: Taken): boolean => key.startsWith('run ')

function start(script: Script): Walker {
  const walker = script(scene)
  if (Symbol.iterator in Object(walker)) return walker
  throw new Error('a script must be a generator that is not async: function* (scene) { … }')
}
