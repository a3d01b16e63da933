import type { StoryPosition } from '../../../assets/story/port.js'
import { fingerprint } from '../../../assets/strings/fingerprint.js'
import type { Container, InkObject } from '../inkjs.js'
import { type InkContainer, type InkJson, namedChildrenOf } from '../json.js'
import { type Notes, noteTokens } from './notes.js'
import { type Effect, type Part, type Section, sketchOf } from './part.js'
import { readParts } from './read-parts.js'

/** Where ink keeps the first values of the variables. It is stored like a knot. */
export const DECLARATIONS = 'global decl'

/** A story as its writer sees it, tied to the objects that inkjs runs. */
export interface StoryMap {
  readonly notes: Notes
  /** By name, in the order written. */
  readonly sections: ReadonlyMap<string, Section>
  /** Those with a body, by its ink path. */
  readonly parts: ReadonlyMap<string, Part>
  /** The other way round, by their refs. */
  readonly paths: ReadonlyMap<string, string>
  readonly effects: readonly Effect[]
  /** The fingerprints of each section's name and content. A save holds it, to tell later which sections are new. */
  readonly roster: string
  /** JSON from another compiler has no lines, so there it gives the knot and stitch. */
  positionOf(object: InkObject | null): StoryPosition
}

export function mapStory(json: InkJson, root: Container, file: string): StoryMap {
  const notes = noteTokens(json, root, file)
  const sections = new Map<string, Section>()
  const parts = new Map<string, Part>()
  const effects: Effect[] = []

  function readSection(name: string, body: Container): string {
    const section: Section = { name, parts: [], sketch: '', hash: '' }
    sections.set(name, section)
    // Ink counts only what the story reads, and a patch may come to read any knot's count.
    body.visitsShouldBeCounted = name !== ''
    for (const effect of readParts(section, body, notes)) effects.push(effect)
    for (const part of section.parts) if (part.body) parts.set(part.body.path.toString(), part)
    const inner = namedChildrenOf(notes.get(body)?.token as InkContainer)
      .filter(([child]) => child !== DECLARATIONS)
      .map(([child]) => readSection(name ? `${name}.${child}` : child, body.namedContent.get(child) as Container))
    section.sketch = sketchOf(section.parts)
    section.hash = fingerprint(section.sketch + (name && inner.join()))
    return section.hash
  }
  readSection('', root)

  return {
    notes,
    sections,
    parts,
    effects,
    paths: new Map(Array.from(parts, ([path, { ref }]) => [ref, path])),
    roster: [...sections.values()].map(({ name, hash }) => fingerprint(name) + hash).join(''),
    positionOf(object) {
      const note = notes.get(object)
      return note?.position ?? { file, place: note?.item?.section.name ?? '' }
    },
  }
}

/** From the fingerprint of each section's name to that of its content. */
export function readRoster(roster: string): Map<string, string> {
  return new Map([...roster.matchAll(/(.{7})(.{7})/g)].map(([, name, hash]) => [name, hash]))
}
