import { directionsIn } from '../../assets/story/direction.js'
import type { DirectionCall } from '../../assets/story/port.js'
import { ensure } from '../../common/maps.js'
import type { Container, InkObject, Pointer } from './inkjs.js'
import { eachToken, fieldOf, type Notes } from './map/notes.js'
import type { Part } from './map/part.js'

/** What one part directs, and the parts that may come after it. */
interface Prospect {
  readonly directions: readonly DirectionCall[]
  readonly next: readonly Part[]
}

const prospects = new WeakMap<Part, Prospect>()

/** The directions in the `reach` nearest parts, whichever way the story goes. Nothing is run, so computed ones are left out. */
export function directionsAhead(notes: Notes, from: readonly Part[], reach: number): DirectionCall[] {
  const near = new Set(from)
  const directions: DirectionCall[] = []
  let left = reach
  for (const part of near) {
    if (left-- === 0) break
    const prospect = ensure(prospects, part, () => prospectOf(notes, part))
    directions.push(...prospect.directions)
    for (const next of prospect.next) near.add(next)
  }
  return directions
}

function prospectOf(notes: Notes, part: Part): Prospect {
  const { section, index, parent, container, from, to } = part
  const directions: DirectionCall[] = []
  const next = [section.parts[index + 1], parent?.children[parent.children.indexOf(part) + 1]]

  function visit(token: unknown, object: InkObject): void {
    const note = notes.get(object)
    if (note?.item !== part) return
    if (note.directs && !goesOnComputed(notes, object))
      directions.push(...(directionsIn({ text: (token as string).slice(1), tags: [] }) ?? []))
    if (['->', '->t->', 'f()'].some((key) => fieldOf(token, key)) && !fieldOf(token, 'var'))
      next.push(notes.get((object as InkObject & { targetPointer: Pointer }).targetPointer.container)?.own)
  }

  for (const object of container.content.slice(from, to)) {
    const token = notes.get(object)?.token
    visit(token, object)
    if (Array.isArray(token)) eachToken(token, object as Container, visit)
  }
  return { directions, next: next.filter((other) => other !== undefined) }
}

function goesOnComputed(notes: Notes, text: InkObject): boolean {
  const { content } = text.parent as Container
  const token = notes.get(content[content.indexOf(text) + 1])?.token
  return token === 'ev' || Array.isArray(token)
}
