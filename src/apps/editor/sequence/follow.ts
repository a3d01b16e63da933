import { type JsonObject, objectsIn, type Path, valueAt } from '../../../assets/json-edit/tree.js'
import { ensure } from '../../../common/maps.js'
import { matchBy } from '../../../common/matching.js'

const by =
  (...fields: string[]) =>
  (entry: JsonObject): string | undefined =>
    fields.some((field) => entry[field] !== undefined) ? JSON.stringify(fields.map((field) => entry[field])) : undefined

/** What tells an entry of a list from its neighbours, the surest first. */
const LIKENESSES = [
  by('id'),
  (entry: JsonObject): string => JSON.stringify(entry),
  ({ time: _, ...rest }: JsonObject): string => JSON.stringify(rest),
  by(
    'binding',
    'property',
    'camera',
    'clip',
    'speaker',
    'text',
    'name',
    'sound',
    'video',
    'sequence',
    'story',
    'signal',
  ),
  by('id', 'binding', 'time'),
]

/** Where the things at some paths of a sequence stand in another version of it. Those that are gone are left out. */
export function followPaths(
  before: JsonObject | undefined,
  after: JsonObject | undefined,
  paths: readonly Path[],
): readonly Path[] {
  if (before === after) return paths
  const moves = new Map<string, Map<unknown, number>>()
  function movesIn(oldList: Path, newList: Path): Map<unknown, number> {
    const [was, now] = [valueAt(before, oldList), valueAt(after, newList)].map((list) =>
      Array.isArray(list) ? list.map((entry) => objectsIn([entry])[0] ?? {}) : [],
    )
    return new Map([...matchBy(was, now, LIKENESSES)].map(([index, old]) => [old, index]))
  }
  return paths.flatMap((path) => {
    const followed = [...path]
    for (let depth = 1; depth < path.length; depth += 2) {
      const list = path.slice(0, depth)
      const index = ensure(moves, list.join(), () => movesIn(list, followed.slice(0, depth))).get(path[depth])
      if (index === undefined) return []
      followed[depth] = index
    }
    return [followed]
  })
}
