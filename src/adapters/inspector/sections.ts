import type { Answer } from './answer.js'
import type { ConversationReport } from './conversations.js'
import { type HoldLine, percent } from './holds.js'
import type { BackgroundReport, PlaybackReport } from './playback.js'
import type { SourceLine } from './sound.js'

type Child = Node | string

/** Children that are strings become text nodes, so a name from a pack is never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag)
  if (className) node.className = className
  node.append(...children)
  return node
}

function heading(title: string, aside: Child = ''): HTMLElement {
  return element('div', 'heading', element('h3', '', title), aside)
}

function list(lines: readonly string[]): HTMLElement {
  return element('ul', '', ...lines.map((line) => element('li', '', line)))
}

function bar(fraction: number): HTMLElement {
  const fill = element('i', '')
  fill.style.width = percent(Math.min(1, fraction))
  return element('span', 'bar', fill)
}

function withNote(text: string, note: string): HTMLElement {
  return element('span', '', text, element('small', '', note))
}

function table(title: string, columns: readonly string[], rows: readonly Child[][], count = rows.length): Node[] {
  if (rows.length === 0) return [heading(title, element('span', 'quiet', 'none'))]
  const head = element('tr', '', ...columns.map((column) => element('th', '', column)))
  const body = rows.map((cells) => element('tr', '', ...cells.map((cell) => element('td', '', cell))))
  return [
    heading(title, element('span', 'quiet', String(count))),
    element('table', '', element('thead', '', head), element('tbody', '', ...body)),
  ]
}

export function drawAnswer(question: string, { state, verdict, reasons }: Answer): Node[] {
  return [heading(question, element('span', `verdict ${state}`, verdict)), list(reasons)]
}

export function drawPlayback(report: PlaybackReport | null): Node[] {
  if (!report) return [heading('Foreground', element('span', 'quiet', 'none'))]
  const exit = report.phase === 'blendingOut' ? 'blendingOut' : 'fadingOut'
  const phases = ['waiting', 'loading', 'parked', 'playing', exit].map((phase) => {
    const step = element('span', '', phase)
    if (phase === report.phase) step.ariaCurrent = 'step'
    return step
  })
  return [
    heading(report.title, element('span', 'quiet', report.clock)),
    element('div', 'phases', ...phases),
    bar(report.progress),
    list(report.notes),
  ]
}

export function drawBackground({ count, listed }: BackgroundReport): Node[] {
  if (count === 0) return []
  const rows = listed.map(({ title, notes, phase, clock, progress }) => [
    withNote(title, notes.join(' ')),
    phase,
    element('span', '', clock, bar(progress)),
  ])
  const more = count > listed.length ? [element('p', 'quiet', `and ${count - listed.length} more`)] : []
  return [...table('Background', ['Cutscene', 'Phase', 'Time'], rows, count), ...more]
}

export function drawConversations(reports: readonly ConversationReport[]): Node[] {
  return reports.flatMap(({ title, state, notes }) => [heading(title, element('span', 'quiet', state)), list(notes)])
}

export function drawHolds(holds: readonly HoldLine[]): Node[] {
  const rows = holds.map(({ what, reason, note, owner, age }) => [
    what,
    withNote(reason, note),
    element('span', `owner ${owner}`, owner),
    age,
  ])
  return table('Holds', ['On', 'Reason', 'Owner', 'Age'], rows)
}

export function drawSources(sources: readonly SourceLine[]): Node[] {
  const rows = sources.map(({ id, category, count, state, heard }) => [
    withNote(id, category),
    element('span', count > 0 ? 'count held' : 'count', String(count)),
    state,
    element('span', '', percent(heard), bar(heard)),
  ])
  return table('Ambience', ['Source', 'Count', 'State', 'Heard'], rows)
}

export function drawProblems(problems: readonly string[]): Node[] {
  return problems.length > 0 ? [heading('Problems'), list(problems)] : []
}
