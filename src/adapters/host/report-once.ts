import type { Playback } from '../../components/playback-view.js'
import type { CradlCore } from '../../cradl.js'

/** The serial of the rehearsal that a playback is, or is a part of. Undefined for one of the game's own. */
function rehearsalOf<Actor>(playback: Playback<Actor> | undefined): number | undefined {
  if (playback?.partOf) return rehearsalOf(playback.partOf)
  return playback?.kind === 'rehearsal' ? playback.serial : undefined
}

/** Raises each problem once, though an adapter meets it again on every frame. What a rehearsal heard, the game has not. */
export function reportOnce<Actor>(cradl: CradlCore<Actor>): CradlCore['reportProblem'] {
  const reported = new Set<string>()
  return (message, of) => {
    const heard = `${rehearsalOf(cradl.playbacks.find(({ serial }) => serial === of?.playback))} ${message}`
    if (!reported.has(heard)) cradl.reportProblem(message, of)
    reported.add(heard)
  }
}
