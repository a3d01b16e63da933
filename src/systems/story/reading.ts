import { formatFault } from '../../assets/fault.js'
import { directionsIn } from '../../assets/story/direction.js'
import type { Story, StoryLine } from '../../assets/story/port.js'
import type { Conversation } from '../../components/conversation.js'
import { Directed } from '../../components/direction.js'
import type { Haste } from '../../components/playback.js'
import type { Core } from '../core.js'
import { addDirection } from '../directions/direct.js'

/** How many lines, blank, skipped or directions, may go by without one for the player, and how many rounds of a tick. */
const MOST_LINES = 10_000
const MOST_ROUNDS = 2000

/** One conversation's way into its story. */
export interface Reading {
  readonly talk: Conversation
  readonly story: Story
  readonly thread: string
}

export function faultIn({ story, talk }: Reading, cause: string): string {
  return formatFault({ ...(story.position?.() ?? { file: talk.story, place: '' }), cause })
}

/** The lines up to the next choices, or to the end. */
export function* linesOf(reading: Reading): Generator<StoryLine> {
  const { talk, story, thread } = reading
  for (let count = 0; count < MOST_LINES; count++) {
    const line = talk.upcoming ?? story.next(thread)
    talk.upcoming = null
    if (!line) return
    yield line
  }
  throw new Error(faultIn(reading, `the story runs on without end, for over ${MOST_LINES} lines`))
}

/** Starts what the line directs. Gives whether the story must wait for it, or undefined for a line that is no direction. */
export function startDirections(core: Core, reading: Reading, line: StoryLine, unwatched?: Haste): boolean | undefined {
  const { ecs, session } = core
  const { entity, story, thread } = reading.talk
  const calls = directionsIn(line)
  if (!calls) return undefined
  if (session.round >= MOST_ROUNDS)
    throw new Error(faultIn(reading, 'the story runs on without end, with no time passing'))
  // What they do shows on this very tick, even if a listener has moved the story on.
  session.unsettled = true
  const directed = ecs.get(entity, Directed) ?? ecs.add(Directed, { entity, count: 0, unspent: 0 })
  const { file, line: row } = line.position ?? reading.story.position?.() ?? { file: story }
  const at = row === undefined ? file : `${file}:${row}`
  const waits = calls.map((call) =>
    addDirection(core, entity, `${story}#${thread}#${directed.count++}`, call, at, unwatched),
  )
  return waits.includes(true)
}
