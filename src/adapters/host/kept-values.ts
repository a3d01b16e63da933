import type { CradlCore } from '../../cradl.js'
import type { PropertyValue } from '../../sequence/types.js'

/** Hands each value that a sequence marks `keep` to `write`, with the actor that it was played on. */
export function onKeptValue<Actor>(
  cradl: CradlCore<Actor>,
  write: (actor: Actor, property: string, value: PropertyValue) => void,
): void {
  cradl.on('valueKept', ({ binding, property, value }, playback) => {
    const named = cradl.bound.filter(({ name }) => name === binding).map(({ actor }) => actor)
    const cast = playback?.actorOf(binding)
    for (const actor of cast === undefined || named.includes(cast) ? named : [cast]) write(actor, property, value)
  })
}
