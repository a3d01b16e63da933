import { ownValue } from '../../common/maps.js'
import type { CradlCore } from '../../cradl.js'
import type { ConversationsApi } from '../../systems/story/api.js'

const GAP_SECONDS = 0.06
/** How far each blip's pitch strays, so that a line is no drone. */
const SPREAD = 0.06

/** Gives what to call after each tick, to sound the speaker's `blip` as a line with no voice appears. */
export function createBlips(
  cradl: CradlCore & Partial<Pick<ConversationsApi, 'dialogues'>>,
  play: (effect: string, rate: number) => void,
): () => void {
  let shownBefore = new Map<unknown, number>()
  let playedAt = -Infinity
  return () => {
    const { dialogues = [], content, time } = cradl
    if (dialogues.length + shownBefore.size === 0) return
    for (const { line, speaker, voice, shown, complete } of dialogues) {
      const blip = speaker && ownValue(content.speakers ?? {}, speaker)?.blip
      if (!blip || voice || complete || shown <= (shownBefore.get(line) ?? 0) || time - playedAt < GAP_SECONDS) continue
      playedAt = time
      play(blip, 1 + SPREAD * (2 * Math.random() - 1))
    }
    shownBefore = new Map(dialogues.map(({ line, shown }) => [line, shown]))
  }
}
