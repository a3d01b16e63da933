import type { Story, StoryLine, StoryScript } from '../../../assets/story/port.js'
import { isLocked } from '../../../systems/dialogue/choices.js'
import { argumentsOf, callOf } from './calls.js'
import { goDown } from './find-way.js'
import { isBehindFade, type Staged } from './staged.js'

const direction = (text: string): StoryLine => ({ text: `>>> ${text}`, tags: [] })
const asPassed = (line: StoryLine): StoryLine => ({ ...line, passed: true })

/** These leave nothing to see once they are done, so a still picture does them over and over. */
function isFleeting(line: StoryLine): boolean {
  const call = callOf(line)
  const { loop, keep } = (call && argumentsOf(call)) ?? {}
  return ['emote', 'jump', 'clip'].includes(call?.name ?? '') && !loop && !keep
}

/** What a still picture shows, in order. */
export function stillLines(staged: Staged): StoryLine[] {
  const { before, line, request } = staged
  const call = callOf(line)
  const isShown = (one: StoryLine): boolean => !(isBehindFade(staged) && callOf(one)?.name === 'fade')
  const leadIn = [...before.filter(isShown), direction('wait')].map(asPassed)
  if (!line || !call) return [...leadIn, ...(line ? [line] : [])]
  if (request.target.above || call.name === 'travel' || (isFleeting(line) && !argumentsOf(call))) return leadIn
  return isFleeting(line) ? [...leadIn, line] : [...leadIn, asPassed(line), asPassed(direction('wait'))]
}

export interface TakeListener {
  /** The story has come to a line, or with null to its end. */
  onLine?(line: StoryLine | null): void
  onChoice?(choices: readonly StoryLine[], taken: number): void
}

/**
 * One showing of a staged line, as a story for a rehearsal. It runs on a fresh copy, which begins with the directions
 * that came before. A still then stands at the line, and any other take plays on from it.
 */
export class Take {
  readonly script: StoryScript
  /** True until the directions that came before have been carried out. */
  #catchingUp = true

  constructor(staged: Staged, still: boolean, { onLine, onChoice }: TakeListener = {}) {
    const { request, way, before, line } = staged
    const { story: copy, thread: own } = goDown(request, way, request.target).reader
    const others = this.#answering(copy)
    const queue = still ? stillLines(staged) : [...before, direction('wait')].map(asPassed).concat(line ?? [])
    const repeated = still && line && queue.at(-1) === line && isFleeting(line) ? line : undefined
    const goesOn = !still || (!callOf(line) && request.target.written !== undefined)
    const isReading = (): boolean => goesOn && queue.length === 0
    let main: string | undefined

    const next = (): StoryLine | null => {
      if (repeated && queue.length === 0) queue.push(direction('wait'), direction('wait 0.7'), repeated)
      const next = queue.shift() ?? (goesOn ? copy.next(own) : null)
      this.#catchingUp = next?.passed === true
      if (next ? !next.passed : copy.choices(own).length === 0) onLine?.(next)
      return next
    }
    const story: Story = {
      open(thread, knot) {
        main ??= thread
        if (thread !== main) copy.open(thread, knot)
      },
      next: (thread) => (thread === main ? next() : others.next(thread)),
      choicesAhead: (thread) => (thread === main ? isReading() && copy.choicesAhead(own) : copy.choicesAhead(thread)),
      choices: (thread) => (thread !== main ? copy.choices(thread) : isReading() ? copy.choices(own) : []),
      choose(thread, index) {
        if (thread === main) onChoice?.(copy.choices(own), index)
        copy.choose(thread === main ? own : thread, index)
      },
      close: copy.close,
      position: copy.position,
      get: copy.get,
      // The copy began from the game's state already, and nothing saves it.
      set() {},
      load: () => [],
      save: () => '',
    }
    this.script = { hasKnot: request.script.compiled.hasKnot, createStory: () => story }
  }

  /** For any other story that the scene plays as a part. */
  part(script: StoryScript): StoryScript {
    return {
      ...script,
      createStory: (host) => this.#answering(script.createStory({ ...host, unboundGivesZero: true })),
    }
  }

  /** A part that is behind the caret must not stop to ask, so it takes its first choices. */
  #answering(story: Story): Story {
    const next: Story['next'] = (thread) => {
      const line = story.next(thread)
      const open = line || !this.#catchingUp ? -1 : story.choices(thread).findIndex((choice) => !isLocked(choice))
      if (open < 0) return line
      story.choose(thread, open)
      return { text: '', tags: [] }
    }
    return { ...story, next }
  }
}
