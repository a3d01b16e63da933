import type { Place, Sequence } from 'cradl'

/** Where the proxy ends up. A game has its pawn stand there, to take over, and cameras that look at `Player` count on it. */
export function landingOf(sequence: Sequence | undefined): Place | undefined {
  // Positions that are offsets from the pawn say nothing of where it stands.
  if (!sequence?.bindings.includes('PlayerProxy') || sequence.marks?.includes('Player')) return undefined
  const pose = sequence.createPose()
  pose.sample(sequence.duration, () => undefined)
  const proxy = pose.bindings.find(({ binding }) => binding === 'PlayerProxy')
  const value = (property: string): number => Number(proxy?.get(property)) || 0
  return { x: value('x'), y: value('y'), rotation: value('rotation') }
}
