import { computed, signal } from '@preact/signals'
import type { Place } from 'cradl'
import { remembered } from '../state/remembered.js'
import { level } from '../state/view.js'
import { game } from './game.js'

type Spot = readonly [level: string | null, binding: string, place: Place]

// A game's marks go back to its map's places with the page.
const all = game ? signal<readonly Spot[]>([]) : remembered<readonly Spot[]>('spots', [])

/** Where the user has put the pawn, the stand-ins and the marks of this level. It is no part of any file. */
export const spots = computed(
  (): ReadonlyMap<string, Place> =>
    new Map(all.value.filter(([id]) => id === level.id.value).map(([, binding, place]) => [binding, place])),
)

export function moveSpot(binding: string, place: Place): void {
  const others = all.value.filter(([id, name]) => id !== level.id.value || name !== binding)
  all.value = [...others, [level.id.value, binding, place]]
}

export function resetSpots(): void {
  all.value = all.value.filter(([id]) => id !== level.id.value)
}
