import { signal } from '@preact/signals'
import type { CradlCore } from 'cradl'
import { PLAYER, PLAYER_PROXY, SCREEN } from '../../../sequence/names.js'
import { addRecordedPath } from '../commands/record.js'
import { findIn } from '../sequence/lists.js'
import type { Sample } from '../sequence/recording.js'
import { focusedBinding, sequence } from '../state/view.js'
import { game } from './game.js'
import { actorsIn } from './game-cast.js'

/** True while the game is played so that the pawn's movement becomes a path. */
export const recording = signal(false)

/** The selected actor gets the path, so that a guard's walk can be acted out too. */
export function recordedBinding(): string {
  const name = focusedBinding.value
  const isActor = name !== undefined && name !== PLAYER && name !== SCREEN && !findIn(sequence.value, 'cameras', name)
  return isActor ? name : (nameOfPawn() ?? PLAYER_PROXY)
}

/** A game with no loadout has nothing for a proxy to wear, and moves its pawn under the pawn's own name. */
function nameOfPawn(): string | undefined {
  if (!game || game.cradl.player.loadout !== null) return undefined
  const { cradl, view } = game
  return actorsIn(cradl, view).find(({ actor }) => actor === cradl.pawn)?.name
}

/** Notes where the pawn is on every tick. The returned function ends that, and makes the path. */
export function recordPawn<Actor>(cradl: CradlCore<Actor>): () => void {
  const binding = recordedBinding()
  const samples: Sample[] = []
  const untap = cradl.tap(({ kind }) => {
    const place = kind === 'tick' && cradl.pawn !== null ? cradl.poseOf(cradl.pawn) : undefined
    if (!place) return
    // The time that it takes to reach for the keys is no part of the walk.
    if (samples.length === 1 && samples[0].x === place.x && samples[0].y === place.y && samples[0].z === place.z)
      samples.pop()
    samples.push({ time: cradl.time, x: place.x, y: place.y, z: place.z })
  })
  return () => {
    untap()
    recording.value = false
    addRecordedPath(binding, samples)
  }
}
