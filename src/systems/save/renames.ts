import type { ContentPack } from '../../assets/pack.js'
import { ensure } from '../../common/maps.js'
import { matchBetweenNeighbours, matchBy } from '../../common/matching.js'
import { lookUp } from '../checks.js'
import type { Core } from '../core.js'
import type { CutsceneNote } from './format.js'

export type Renames = Readonly<Record<string, string>>

/** Kept, since V8 lists the keys of an object that has thousands more slowly than the rest of a save takes. */
const notes = new WeakMap<ContentPack, readonly CutsceneNote[]>()

export function cutsceneNotes({ content }: Core): readonly CutsceneNote[] {
  return ensure(notes, content, ({ cutscenes = {} }) =>
    Object.entries(cutscenes).map(
      ([id, { sequence, story, knot }]) => [id, sequence ?? story ?? '', knot ?? ''] as const,
    ),
  )
}

/** The new names of the cutscenes that a save knew, and of their files, with the pack's own `renamed`. */
export function renamesSince(core: Core, before: readonly CutsceneNote[]): Renames {
  const { renamed = {} } = core.content
  const now = cutsceneNotes(core)
  const newName = (name: string, isOld: boolean): string => (isOld ? (lookUp(renamed, name) ?? name) : name)
  const pairs = matchBy(before, now, [
    ([id]) => id,
    ([id], isOld) => newName(id, isOld),
    ([, file, knot], isOld) => `${newName(file, isOld)}\n${newName(knot, isOld)}`,
    ([, , knot], isOld) => newName(knot, isOld) || undefined,
  ])
  matchBetweenNeighbours(pairs, before.length, now.length)
  const files = new Set(now.map(([, file]) => file))
  const found = [...pairs].flatMap(([index, old]) => {
    const [[id, file], [oldId, oldFile]] = [now[index], before[old]]
    return [...(id === oldId ? [] : [[oldId, id]]), ...(files.has(oldFile) ? [] : [[oldFile, file]])]
  })
  return { ...Object.fromEntries(found), ...renamed }
}

/** What the name is now: itself, unless that is gone and the renames know where to. */
export function followRenames(name: string, renames: Renames, exists: (name: string) => boolean): string {
  const tried = new Set<string>()
  for (let next: string | undefined = name; next !== undefined && !tried.has(next); next = lookUp(renames, next)) {
    if (exists(next)) return next
    tried.add(next)
  }
  return name
}
