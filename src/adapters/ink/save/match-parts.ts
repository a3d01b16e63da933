import { ensure } from '../../../common/maps.js'
import { CALL, CHOICE, DIVERT, type Part, type Section, type Shape } from '../map/part.js'

export type Matches = Map<Shape, Part>

type KeyOf = (shape: Shape) => string

const byName: KeyOf = ({ kind, name }) => name && kind + name
/** Empty for what has no words of its own, and is known only by where it stands. */
export const byText: KeyOf = ({ kind, text }) => text && (kind === DIVERT ? '' : kind + text)
const byTags: KeyOf = ({ kind, tags }) => tags && kind + tags
const byAll: KeyOf = ({ kind, name, text, tags }) => [kind, name, text, tags].join('~')
const byWords: KeyOf = ({ kind, name, text }) => [kind, text || name].join('~')

export function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>()
  for (const item of items) ensure(groups, keyOf(item), () => []).push(item)
  groups.delete('')
  return groups
}

export interface MatchOptions {
  /** The parts of the story's new sections, by `byText`. A part that left its own section may be among them. */
  readonly elsewhere: () => ReadonlyMap<string, readonly Part[]>
  /** What the pack says that a label or a choice is now called. */
  readonly renamed: (shape: Shape) => string | undefined
  /** False to match nothing that has lost its words. */
  readonly rewords: boolean
}

/** Finds an old section's parts in the section that it has become, by the surest evidence first. */
export function matchParts(old: readonly Shape[], now: readonly Part[], options: MatchOptions): Matches {
  const matches: Matches = new Map([[old[0], now[0]]])
  const taken = new Set<Shape>([now[0]])
  const isLeft = (shape: Shape): boolean => !matches.has(shape) && !taken.has(shape)

  function pair(shape: Shape | undefined, part: Part | undefined): void {
    if (!shape || part?.kind !== shape.kind || !isLeft(shape) || !isLeft(part)) return
    matches.set(shape, part)
    taken.add(part)
  }

  function pairUnique(shapes: readonly Shape[], parts: readonly Part[], keyOf: KeyOf): void {
    const groups = groupBy(parts, keyOf)
    for (const [key, twins] of groupBy(shapes, keyOf))
      if (twins.length === 1 && groups.get(key)?.length === 1) pair(twins[0], groups.get(key)?.[0])
  }

  /** Each run of unmatched children, and the unmatched ones that now follow the same neighbour. */
  function eachGap(shapes: Shape[], parts: Part[], visit: (gone: Shape[], come: Part[], closed: boolean) => void) {
    const places = new Map<Part | undefined, number>(parts.map((part, index) => [part, index]))
    let [gone, from] = [[] as Shape[], 0]
    for (const shape of [...shapes, undefined]) {
      const next = shape ? places.get(matches.get(shape)) : parts.length
      if (next === undefined) {
        if (isLeft(shape as Shape)) gone.push(shape as Shape)
        continue
      }
      let to = from
      while (gone.length > 0 && to < parts.length && isLeft(parts[to])) to++
      if (gone.length > 0) visit(gone, parts.slice(from, to), to === next)
      gone = []
      from = next + 1
    }
  }

  /** True for a choice such as "Yes" that has only its words in common with one of another menu. */
  function isNamesake(choice: Shape, part: Part): boolean {
    const menus =
      choice.parent?.children.flatMap((other) => (other !== choice && matches.get(other)?.parent) || []) ?? []
    const lines = choice.children.filter(byText)
    const differs = lines.length > 0 && lines.every((line) => matches.get(line)?.parent !== part)
    return differs && menus.length > 0 && !menus.includes(part.parent as Part)
  }

  function pairTwins(shapes: readonly Shape[], parts: readonly Part[]): void {
    for (const keyOf of [byAll, byWords]) {
      const groups = groupBy(parts.filter(isLeft), keyOf)
      for (const shape of shapes.filter(isLeft)) pair(shape, groups.get(keyOf(shape))?.shift())
    }
  }

  /** As many lines of a kind as went have come in their place. Choices are too often replaced for more than one. */
  function pairReworded(gone: readonly Shape[], come: readonly Part[], closed: boolean): void {
    const groups = groupBy(come, ({ kind }) => kind)
    for (const [kind, shapes] of groupBy(gone, ({ kind }) => kind)) {
      const parts = groups.get(kind)
      if (closed && parts?.length === shapes.length && (kind !== CHOICE || shapes.length === 1))
        for (const [index, shape] of shapes.entries()) pair(shape, parts[index])
    }
  }

  for (const keyOf of [byName, byText]) pairUnique(old, now, keyOf)
  const [here, before] = [groupBy(now, byText), groupBy(old, byText)]
  /** A new section that shares only a stock line with the old one is no part of it. */
  function isSplitOff({ parts }: Section): boolean {
    const keys = parts.map(byText).filter(Boolean)
    return keys.filter((key) => before.has(key)).length * 2 >= keys.length
  }
  for (const shape of old.filter(isLeft)) {
    const name = options.renamed(shape)
    if (name)
      pair(
        shape,
        now.find((part) => isLeft(part) && part.kind === shape.kind && [part.name, part.text].includes(name)),
      )
    const key = byText(shape)
    const parts = key && !here.has(key) ? options.elsewhere().get(key) : undefined
    if (parts?.length === 1 && isSplitOff(parts[0].section)) pair(shape, parts[0])
  }
  pairUnique(old, now, byTags)
  // A tunnel's only call is the same call under a new name.
  pairUnique(old.filter(isLeft), now.filter(isLeft), ({ kind }) => (kind === CALL ? kind : ''))
  for (const [shape, part] of matches) {
    if (shape.kind !== CHOICE || shape.name || !isNamesake(shape, part)) continue
    matches.delete(shape)
    taken.delete(part)
  }
  // What holds a matched part is matched too, so a choice is known by its lines.
  for (const shape of old.toReversed()) pair(shape.parent, matches.get(shape)?.parent)
  for (const shape of old) {
    const [shapes, parts] = [shape.children, matches.get(shape)?.children ?? []]
    if (!shapes.some(isLeft)) continue
    eachGap(shapes, parts, pairTwins)
    pairTwins(shapes, parts)
    if (options.rewords) eachGap(shapes, parts, pairReworded)
  }
  return matches
}
