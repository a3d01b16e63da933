import { ensure } from '../../../common/maps.js'
import { ALTERNATIVES, CHOICE, LABEL, type Part, type Section, type Shape, shapesIn, sketchWords } from '../map/part.js'
import type { StoryMap } from '../map/story-map.js'
import { byText, groupBy, type Matches, matchParts } from './match-parts.js'
import { isStray, type Ref, type SavedSection, sectionIn } from './state.js'

const WORDS: Readonly<Record<string, string>> = { [CHOICE]: 'choice', [LABEL]: 'label', [ALTERNATIVES]: 'alternatives' }

/** Finds a ledger's parts in the story as it is now. */
export interface Finder {
  /** True if the ledger is of this very story. */
  readonly isCurrent: boolean
  /** What each of its sections has become, by the saved name. */
  readonly sections: ReadonlyMap<string, Section>
  part(ref: Ref): Part | undefined
  /** The part as it was. */
  shape(ref: Ref): Shape
  /** What a part of this story was, if the ledger has it. */
  source(part: Part): Shape | undefined
  /** The part as it was, and what its section's parts have become. Undefined where the section is as it was. */
  edited(ref: Ref): readonly [Shape, Matches] | undefined
  describe(ref: Ref): string | undefined
}

const indexIn = (ref: Ref): number => Number(ref.slice(ref.indexOf(':') + 1))

export const describeSection = (name: string): string => `the ${name.includes('.') ? 'stitch' : 'knot'} "${name}"`

/** For a ledger of this very story, which is by far the commonest. */
export function finderIn({ sections }: StoryMap): Finder {
  return { ...createFinder([], sections, new Set(), () => undefined), isCurrent: true }
}

/** `sections` is what the saved ones have become. A part that has left its own may be among the `added`. */
export function createFinder(
  saved: readonly SavedSection[],
  sections: ReadonlyMap<string, Section>,
  added: ReadonlySet<Section>,
  renamed: (name: string) => string | undefined,
): Finder {
  const savedByName = new Map(saved.map((section) => [section[0], section]))
  const compared = new Map<string, readonly [Shape[], Matches]>()
  let newParts: Map<string, Part[]> | undefined
  let sources: Map<Part, Shape> | undefined

  function elsewhere(): Map<string, Part[]> {
    newParts ??= groupBy(
      [...added].flatMap(({ parts }) => parts),
      byText,
    )
    return newParts
  }

  function compare(name: string): readonly [Shape[], Matches] {
    const old = savedByName.get(name) as SavedSection
    const shapes = shapesIn(old[2])
    const section = sections.get(name)
    const renamedPart = ({ kind, name: label, text }: Shape): string | undefined =>
      kind === LABEL
        ? (renamed(`${name}.${label}`) ?? renamed(label))?.split('.').at(-1)
        : sketchWords(renamed(text) ?? '')
    // What an earlier load looked for in vain was not reworded then, so a new neighbour is not taken for it now.
    const rewords = isStray(old)
    const matches = section && matchParts(shapes, section.parts, { elsewhere, renamed: renamedPart, rewords })
    return [shapes, matches ?? new Map()]
  }

  function edited(ref: Ref): readonly [Shape, Matches] | undefined {
    const name = sectionIn(ref)
    const sketch = savedByName.get(name)?.[2]
    if (!sketch || sketch === sections.get(name)?.sketch) return undefined
    const [shapes, matches] = ensure(compared, name, compare)
    return [shapes[indexIn(ref)], matches]
  }

  function part(ref: Ref): Part | undefined {
    const [shape, matches] = edited(ref) ?? []
    return shape ? matches?.get(shape) : sections.get(sectionIn(ref))?.parts[indexIn(ref)]
  }

  const pairsIn = ([name, { parts }]: [string, Section]): Iterable<readonly [Shape, Part]> =>
    edited(`${name}:0`)?.[1] ?? parts.map((same) => [same, same])

  return {
    isCurrent: false,
    sections,
    edited,
    part,
    shape: (ref) => edited(ref)?.[0] ?? (part(ref) as Part),
    source(now) {
      sources ??= new Map(
        [...sections].flatMap((entry) => Array.from(pairsIn(entry), ([was, is]) => [is, was] as const)),
      )
      return sources.get(now)
    },
    describe(ref) {
      const [shape] = edited(ref) ?? []
      const name = sectionIn(ref)
      if (!shape || !sections.has(name)) return shape && describeSection(name)
      const words = shape.kind === LABEL ? shape.name : shape.text
      return `the ${WORDS[shape.kind] ?? 'line'} "${words}"${name && ` in "${name}"`}`
    },
  }
}
