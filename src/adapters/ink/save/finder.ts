import { ensure } from '../../../common/maps.js'
import { ALTERNATIVES, CHOICE, LABEL, type Part, type Section, type Shape, shapesIn, sketchWords } from '../map/part.js'
import type { StoryMap } from '../map/story-map.js'
import { byText, groupBy, type Matches, matchParts } from './match-parts.js'
import { type Edit, matchSections } from './match-sections.js'
import { type Ledger, type Ref, sectionIn } from './state.js'

const WORDS: Readonly<Record<string, string>> = { [CHOICE]: 'choice', [LABEL]: 'label', [ALTERNATIVES]: 'alternatives' }

/** Finds a ledger's parts in the story as it is now. */
export interface Finder {
  /** What each of its sections has become, by the saved name. */
  readonly sections: ReadonlyMap<string, Section>
  part(ref: Ref): Part | undefined
  /** The part as it was, and what its section's parts have become. Undefined where the section is as it was. */
  edited(ref: Ref): readonly [Shape, Matches] | undefined
  /** Undefined for a knot whose count nothing read. */
  describe(ref: Ref): string | undefined
}

const indexIn = (ref: Ref): number => Number(ref.slice(ref.indexOf(':') + 1))

/** For a ledger of this very story, which is by far the commonest. */
export function finderIn({ sections }: StoryMap): Finder {
  const nothing = (): undefined => undefined
  return {
    sections,
    part: (ref) => sections.get(sectionIn(ref))?.parts[indexIn(ref)],
    edited: nothing,
    describe: nothing,
  }
}

export function createFinder(
  ledger: Ledger,
  map: StoryMap,
  edit: Edit,
  renamed: (name: string) => string | undefined,
): Finder {
  const sections = matchSections(ledger.sections, map, edit, renamed)
  const sketches = new Map(ledger.sections.map(([name, , sketch]) => [name, sketch]))
  const compared = new Map<string, readonly [Shape[], Matches]>()
  let added: Map<string, Part[]> | undefined

  function elsewhere(): Map<string, Part[]> {
    added ??= groupBy(
      [...edit.added].flatMap(({ parts }) => parts),
      byText,
    )
    return added
  }

  function compare(name: string): readonly [Shape[], Matches] {
    const shapes = shapesIn(sketches.get(name) as string)
    const section = sections.get(name)
    const renamedPart = ({ kind, name: label, text }: Shape): string | undefined =>
      kind === LABEL
        ? (renamed(`${name}.${label}`) ?? renamed(label))?.split('.').at(-1)
        : sketchWords(renamed(text) ?? '')
    // What an earlier load looked for in vain was not reworded then, so a new neighbour is not taken for it now.
    const rewords = ledger.sections.some(([saved, , , foundAs]) => saved === name && typeof foundAs !== 'string')
    const matches = section && matchParts(shapes, section.parts, { elsewhere, renamed: renamedPart, rewords })
    return [shapes, matches ?? new Map()]
  }

  function edited(ref: Ref): readonly [Shape, Matches] | undefined {
    const name = sectionIn(ref)
    const sketch = sketches.get(name)
    if (!sketch || sketch === sections.get(name)?.sketch) return undefined
    const [shapes, matches] = ensure(compared, name, compare)
    return [shapes[indexIn(ref)], matches]
  }

  return {
    sections,
    edited,
    part(ref) {
      const [shape, matches] = edited(ref) ?? []
      return shape ? matches?.get(shape) : sections.get(sectionIn(ref))?.parts[indexIn(ref)]
    },
    describe(ref) {
      const [shape] = edited(ref) ?? []
      const name = sectionIn(ref)
      if (!shape || !sections.has(name)) return shape && `the ${name.includes('.') ? 'stitch' : 'knot'} "${name}"`
      const words = shape.kind === LABEL ? shape.name : shape.text
      return `the ${WORDS[shape.kind] ?? 'line'} "${words}"${name && ` in "${name}"`}`
    },
  }
}
