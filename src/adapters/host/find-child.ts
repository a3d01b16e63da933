import type { CradlCore } from '../../cradl.js'

/** Finds `Guard`, or its part `Guard/Head`. `find` looks in one object, or with none in the whole world. */
export function findByPath<Actor>(
  cradl: CradlCore<Actor>,
  path: string,
  find: (name: string, within?: Actor) => Actor | undefined,
): Actor | undefined {
  const [root, ...parts] = path.split('/')
  const whole = find(path)
  if (whole || parts.length === 0) return whole
  let found = root === 'Player' ? cradl.pawn : (cradl.bound.find(({ name }) => name === root)?.actor ?? find(root))
  for (const part of parts) found &&= find(part, found)
  return found ?? undefined
}
