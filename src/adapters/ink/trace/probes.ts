import type { Divert } from 'inkjs/engine/Divert'
import type { VariableReference } from 'inkjs/engine/VariableReference'
import { type Cell, CHANCE, type SourceLine, type StoryChart } from '../../../assets/story/trace.js'
import { ensure } from '../../../common/maps.js'
import type { CompiledStory } from '../compiled.js'
import { type Container, globalsOf, type InkObject } from '../inkjs.js'
import { fieldOf, type Note } from '../map/notes.js'
import { CHOICE } from '../map/part.js'
import { isText, RETURN } from '../map/tokens.js'
import { hasGap } from './gaps.js'

/** What to tell a watcher when the story comes to one of its objects. */
export type Probe =
  | { readonly kind: 'text' | 'tag' | 'call'; readonly at: SourceLine; readonly words: string }
  | { readonly kind: 'choice'; readonly at: SourceLine; readonly id: string }
  /** A divisor is a condition too, since 0 is another case. */
  | { readonly kind: 'branch'; readonly id: string }
  | { readonly kind: 'operator'; readonly operator: string }
  | { readonly kind: 'read' | 'write' | 'share'; readonly cell: Cell }
  /** Reads the count of the place that is on top of the stack. */
  | { readonly kind: 'count' }

export interface Probes {
  readonly of: ReadonlyMap<InkObject | null, Probe>
  visitsOf(container: Container): Cell
  lineOf(note: Note): SourceLine
}

/** A fallback, which the player never sees, has this among its flags. */
const UNSEEN = 8

export function probesOf({ file: story, map, template }: CompiledStory): Probes {
  const probes = new Map<InkObject | null, Probe>()
  const lines = new Map<string, SourceLine>()
  const cells = new Map<string | Container, Cell>()
  const globals = globalsOf(template)
  const visitsOf = (container: Container): Cell =>
    ensure(cells, container, () => ({ id: `${story}@${container.path}` }))

  function access(kind: 'read' | 'write' | 'share', name: string | undefined): Probe | undefined {
    if (name === undefined || name === RETURN) return undefined
    const make = (): Cell => ({ id: `${story}#${name}`, ...(globals.has(name) && { variable: { story, name } }) })
    return { kind, cell: ensure(cells, name, make) }
  }

  function lineOf({ position, item }: Note): SourceLine {
    const { file = story, line } = position ?? {}
    return ensure(lines, `${file}:${line ?? `${item?.section.name} ${item?.index}`}`, (id) => ({ id, file, line }))
  }

  function probeOfCommand(token: string, object: InkObject, id: string): Probe | undefined {
    if (hasGap(token)) return { kind: 'operator', operator: token }
    if (token === '/' || token === '%') return { kind: 'branch', id }
    if (token === 'visit') return { kind: 'read', cell: visitsOf(object.parent as Container) }
    if (token === 'turns' || token === 'readc') return { kind: 'count' }
    return ['seq', 'rnd', 'lrnd'].includes(token) ? { kind: 'read', cell: CHANCE } : undefined
  }

  function probeOfRecord(note: Note, object: InkObject, id: string): Probe | undefined {
    const field = (key: string): string | undefined => fieldOf(note.token, key)
    if (field('*') !== undefined) return { kind: 'choice', at: lineOf(note), id }
    if (field('x()')) return { kind: 'call', at: lineOf(note), words: `${field('x()')}()` }
    const counted = field('CNT?') && (object as VariableReference).containerForCount
    if (counted) return { kind: 'read', cell: visitsOf(counted) }
    if (field('c')) {
      // The last of a row of alternatives is tested only once it is the one left.
      const { content } = object.parent as Container
      return map.notes.get(content[content.indexOf(object) + 1])?.token === 'nop' ? undefined : { kind: 'branch', id }
    }
    const read = field('var') ? (field('->') ?? field('->t->') ?? field('f()')) : field('VAR?')
    return access('read', read) ?? access('write', field('VAR=') ?? field('temp=')) ?? access('share', field('^var'))
  }

  // Text within a string or a tag is no line. Nor is a choice's, which ink reads even if it then leaves the choice out.
  let depth = 0
  let last: unknown
  for (const [object, note] of map.notes as Map<InkObject, Note>) {
    const { token, item } = note
    const id = `${story}@${probes.size}`
    if (token === 'str' || token === '#') depth++
    if (token === '/str' || token === '/#') depth--
    let probe: Probe | undefined
    // What a choice's tag prints may lock it.
    if (token === 'out' && item?.kind === CHOICE && depth > 1) probe = { kind: 'branch', id }
    else if (token === 'out' || (isText(token) && token.slice(1).trim())) {
      const kind = last === '#' ? 'tag' : depth === 0 && item && item.kind !== CHOICE && 'text'
      probe = kind ? { kind, at: lineOf(note), words: isText(token) ? token.slice(1) : '' } : undefined
    } else probe = typeof token === 'string' ? probeOfCommand(token, object, id) : probeOfRecord(note, object, id)
    if (probe) probes.set(object, probe)
    last = token
  }
  return { of: probes, visitsOf, lineOf }
}

export function chartOf({ map, template }: CompiledStory, probes: Probes): StoryChart {
  const gathered = new Map(
    Array.from(map.sections.keys(), (name) => [
      name,
      {
        span: new Set<SourceLine>(),
        lines: new Set<SourceLine>(),
        choices: new Set<SourceLine>(),
        leadsTo: new Set<string>(),
      },
    ]),
  )
  const needs = new Set<string>()
  const writes = new Set<string>()
  const sectionAt = (path: string): string =>
    [2, 1].map((steps) => path.split('.', steps).join('.')).find((name) => gathered.has(name)) ?? ''

  for (const [object, note] of map.notes) {
    const { token, item } = note
    const section = item && gathered.get(item.section.name)
    if (!section) continue
    section.span.add(probes.lineOf(note))
    const probe = probes.of.get(object)
    const isChoice = probe?.kind === 'choice' && !(Number(fieldOf(token, 'flg')) & UNSEEN)
    if (isChoice) section.choices.add(probe.at)
    if (isChoice || probe?.kind === 'text') section.lines.add(probe.at)
    if (probe?.kind === 'write' || probe?.kind === 'share') writes.add(probe.cell.id)
    const called = fieldOf(token, 'x()')
    if (called && !template.HasFunction(called)) needs.add(called)
    const diverts = !fieldOf(token, 'var') && (fieldOf(token, '->') ?? fieldOf(token, '->t->'))
    const target = diverts ? (object as Divert).targetPath?.toString() : fieldOf(token, '^->')
    if (target) section.leadsTo.add(sectionAt(target))
  }
  const sections = Array.from(gathered, ([name, { span, lines, choices, leadsTo }]) => ({
    name,
    span: [...span],
    lines: [...lines],
    choices: [...choices],
    leadsTo: [...leadsTo].filter((other) => other !== name),
  }))
  return { sections, writes, needs: [...needs] }
}
