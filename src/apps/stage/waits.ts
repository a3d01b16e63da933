import { query } from 'bitecs'
import type { CradlCore, Playback } from 'cradl'

/** The signal that a playback stands still for. The tools offer to send it, as a game would. */
export function signalAwaitedBy(
  { world, components }: CradlCore<unknown>,
  playback: Playback<unknown>,
): string | undefined {
  const { Wait, Owned } = components
  const isWithin = (entity: number | null): boolean =>
    entity !== null && (entity === playback.entity || isWithin(Owned[entity]?.owner ?? null))
  const wait = playback.waiting ? query(world, [Wait]).find(isWithin) : undefined
  return wait === undefined ? undefined : Wait[wait]?.signal
}
