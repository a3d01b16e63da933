import type { Cradl } from '../cradl.js'
import { runtimeOf } from '../create.js'
import type { PlaybackEntry } from '../systems/playback/entry.js'
import type { Step } from './steps.js'

/** Notes what a host knows of its entities, and returns the steps that report it to an install that has restored the save. */
export function reportAgain(old: Cradl, entities: ReadonlyMap<string, number>): (restored: Cradl) => Step[] {
  const { tables, bySerial, orphans } = runtimeOf(old)
  const names = new Map(Array.from(entities, ([name, entity]) => [entity, name]))
  const facts = [...names].flatMap(([id, entity]): Step[] => [
    ...(tables.Pawn.get(id) ? [{ do: 'possess', entity } as const] : []),
    ...(tables.VisualsApplied.get(id) ? [{ do: 'visualsApplied', entity } as const] : []),
  ])
  for (const { entity, name } of tables.Binding.rows) {
    if (names.has(entity)) facts.push({ do: 'bind', entity: names.get(entity), name })
  }
  const bindingsOf = ({ cast }: PlaybackEntry): [string, string | undefined][] =>
    [...cast.roles].flatMap(([binding, { entity }]) =>
      entity !== null && names.has(entity) ? [[binding, names.get(entity)]] : [],
    )
  const casts = [...bySerial.values()]
    .filter((entry) => entry.request.kind !== 'rehearsal' && !orphans.has(entry))
    .map(bindingsOf)
  return (restored) => [
    ...facts,
    ...[...runtimeOf(restored).bySerial.keys()].flatMap((playback, index): Step[] =>
      casts[index]?.length ? [{ do: 'recast', playback, bindings: Object.fromEntries(casts[index]) }] : [],
    ),
  ]
}
