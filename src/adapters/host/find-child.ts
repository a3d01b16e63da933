import type { CradlCore } from '../../cradl.js'

/** Whoever the game has given that name. */
export function actorNamed<Actor>({ pawn, bound }: CradlCore<Actor>, name: string): Actor | undefined {
  return (name === 'Player' ? pawn : bound.find((one) => one.name === name)?.actor) ?? undefined
}

/** Finds `Guard`, or its part `Guard/Head`. `find` looks in one object, or with none in the whole world. */
export function findByPath<Thing>(
  path: string,
  boundAs: (name: string) => Thing | undefined,
  find: (name: string, within?: Thing) => Thing | undefined,
): Thing | undefined {
  const [root, ...parts] = path.split('/')
  const whole = boundAs(path) ?? find(path)
  if (whole || parts.length === 0) return whole
  let found = boundAs(root) ?? find(root)
  for (const part of parts) found &&= find(part, found)
  return found
}

interface Node {
  readonly parent: Node | null
}

export function isWithin(part: Node | null | undefined, whole: Node): boolean {
  return Boolean(part) && (part === whole || isWithin(part?.parent, whole))
}
