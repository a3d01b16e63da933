import type { StoryLine } from '../../assets/story/port.js'
import { parseTag, tagValues } from '../../assets/story/tags.js'
import type { ChoiceTimer, Line } from '../../components/conversation.js'

/** What a condition prints when it does not hold. */
const UNLOCKING = ['', 'false', '0']

export function isLocked({ tags }: StoryLine): boolean {
  return tags.map(parseTag).some(({ name, value = 'true' }) => name === 'locked' && !UNLOCKING.includes(value))
}

/** The first choice that can be taken, going round from one place by that step. It is -1 if all are locked. */
export function openChoiceFrom(choices: readonly StoryLine[], from: number, step: 1 | -1): number {
  const count = choices.length
  const order = choices.map((_, turn) => (from + turn * step + count) % count)
  return order.find((index) => !isLocked(choices[index])) ?? -1
}

/** Of the choices that can be taken, the one whose timer runs out first. */
export function timerOf({ choices, pondered }: Line): ChoiceTimer | null {
  const timers = choices.flatMap((choice, index) => {
    const seconds = Number.parseFloat(tagValues(choice.tags, 'timer')[0])
    return seconds > 0 && !isLocked(choice) ? { choice: index, seconds, left: Math.max(0, seconds - pondered) } : []
  })
  return timers.sort((one, other) => one.seconds - other.seconds)[0] ?? null
}
