import { Binding, Cast, Pawn, VisualsApplied } from '../components/cast.js'
import { Owned } from '../components/owned.js'
import { PlaybackRequest } from '../components/playback.js'
import { Sandboxed } from '../components/sandboxed.js'
import type { Core } from '../systems/core.js'
import { entityOf } from '../systems/world/actors.js'
import type { Step } from './steps.js'

function savedScenes({ ecs }: Core): readonly PlaybackRequest[] {
  return ecs
    .query(PlaybackRequest)
    .filter(({ entity }) => !ecs.has(entity, Sandboxed) && ecs.of(entity, Owned).owner === null)
}

/** Notes what a host knows of its actors, and returns the steps that report it to an install that has restored the save. */
export function reportAgain(old: Core, actors: ReadonlyMap<string, unknown>): (restored: Core) => Step[] {
  const { ecs } = old
  const names = new Map<number | null | undefined, string>(
    Array.from(actors, ([name, actor]) => [entityOf(old, actor), name]),
  )
  names.delete(undefined)
  const facts = [
    ...ecs.query(Pawn).map(({ entity }): Step => ({ do: 'possess', entity: names.get(entity) })),
    ...ecs.query(VisualsApplied).map(({ entity }): Step => ({ do: 'visualsApplied', entity: names.get(entity) })),
    ...ecs.query(Binding).map(({ entity, name }): Step => ({ do: 'bind', entity: names.get(entity), name })),
  ].filter(({ entity }) => entity !== undefined)
  const casts = savedScenes(old).map(({ entity }) =>
    [...ecs.of(entity, Cast).roles].flatMap(([binding, role]) =>
      names.has(role.entity) ? [[binding, names.get(role.entity)]] : [],
    ),
  )
  return (restored) => [
    ...facts,
    ...savedScenes(restored).flatMap(({ serial }, index): Step[] =>
      casts[index]?.length ? [{ do: 'recast', playback: serial, bindings: Object.fromEntries(casts[index]) }] : [],
    ),
  ]
}
