import type { Runtime } from '../runtime.js'
import type { PlaybackEntry } from './entry.js'

/** What makes one request a repeat of another: its cutscene, and its key or else the entities that it was given. */
export function identityOf(id: string, key: string | null, cast: readonly (readonly [string, unknown])[]): string {
  return JSON.stringify(key === null ? [id, ...cast.map((role) => role.join('=')).sort()] : [id, [key.normalize()]])
}

/** Files a cutscene under what it is now. Call it whenever its roles change. */
export function listIdentity(runtime: Runtime, entry: PlaybackEntry): void {
  const { kind, id, key } = entry.request
  unlistIdentity(runtime, entry)
  if (kind !== 'cutscene') return
  // A role that was found by its own name was not given.
  const given = [...entry.cast.roles].filter(([name, { alias }]) => alias !== name)
  entry.identity = identityOf(
    id,
    key,
    given.map(([name, { entity }]) => [name, entity]),
  )
  runtime.byIdentity.set(entry.identity, entry)
}

export function unlistIdentity({ byIdentity }: Runtime, entry: PlaybackEntry): void {
  if (byIdentity.get(entry.identity) === entry) byIdentity.delete(entry.identity)
}
