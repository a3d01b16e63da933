import { Graph, layout } from '@dagrejs/dagre'
import type { Section, SourceLine, StoryChart } from '../../../assets/story/trace.js'
import { curveThrough, linksToDraw, type Point, piecesOf } from '../../../common/drawing.js'
import { type Html, html } from './html.js'
import type { Marks } from './marks.js'

const WIDTH = 168
const PADDING = 10
const DOT = 14
const DOTS_IN_A_ROW = 11
const MOST_LETTERS = 22
const MARGIN = 12

const shortened = (name: string): string => (name.length > MOST_LETTERS ? `${name.slice(0, MOST_LETTERS - 1)}…` : name)
const headOf = ({ name }: Section): number => (name.includes('.') ? 52 : 40)
const heightOf = (section: Section): number =>
  headOf(section) + DOT * Math.ceil(section.choices.length / DOTS_IN_A_ROW) + (section.choices.length > 0 ? 4 : 0)

function linkTo(marks: Marks, line: SourceLine | undefined, content: Html): Html {
  const anchor = line && marks.anchorOf(line)
  return anchor ? html`<a href="#${anchor}">${content}</a>` : content
}

function cardOf(section: Section, { x, y }: Point, marks: Marks): Html {
  const { name, span, lines, choices } = section
  const [knot, stitch] = name.split('.')
  const [head, height] = [headOf(section), heightOf(section)]
  const reached = lines.filter(({ id }) => marks.isReached(id)).length
  const faults = span.flatMap((line) => marks.faultsAt(line))
  const state =
    faults.length > 0
      ? 'fault'
      : lines.length > 0 && reached === 0
        ? 'missed'
        : marks.isCrossed(name, name)
          ? 'way'
          : ''
  const bar = WIDTH - 2 * PADDING
  const share = Math.floor((bar * reached) / lines.length)
  const card = html`<title>${name || 'The top'}: ${reached} of ${lines.length} lines${faults.map(({ cause }) => `\n${cause}`)}</title>
<rect class="card" width="${WIDTH}" height="${height}" rx="8"/>
${stitch && html`<text class="knot" x="${PADDING}" y="16">${shortened(knot)}</text>`}
<text x="${PADDING}" y="${head - 20}">${shortened(stitch ?? (knot || 'The top'))}</text>
${lines.length > 0 && html`<rect class="share" x="${PADDING}" y="${head - 12}" width="${share}" height="3"/><rect class="rest" x="${PADDING + share}" y="${head - 12}" width="${bar - share}" height="3"/>`}
${faults.length > 0 && html`<circle class="badge" cx="${WIDTH - 2}" cy="2" r="10"/><text class="badge" x="${WIDTH - 2}" y="6">!</text>`}`
  const dots = choices.map((choice, index) => {
    const kind = marks.isOnWay(choice.id) ? 'way' : marks.isReached(choice.id) ? 'reached' : 'missed'
    const [cx, cy] = [PADDING + 4 + DOT * (index % DOTS_IN_A_ROW), head + 4 + DOT * Math.floor(index / DOTS_IN_A_ROW)]
    return linkTo(
      marks,
      choice,
      html`<circle class="${kind}" cx="${cx}" cy="${cy}" r="4"><title>${marks.textOf(choice)}</title></circle>`,
    )
  })
  const first = span.find((line) => marks.faultsAt(line).length > 0) ?? lines[0] ?? span[0]
  return html`<g class="section ${state}" transform="translate(${Math.round(x - WIDTH / 2)} ${Math.round(y - height / 2)})">${linkTo(marks, first, card)}${dots}</g>`
}

function drawingOf(piece: readonly Section[], marks: Marks): Html {
  const graph = new Graph().setGraph({ nodesep: 16, edgesep: 6, ranksep: 30, marginx: MARGIN, marginy: MARGIN })
  // The top of a story has no name, and a node must.
  for (const section of piece) graph.setNode(`.${section.name}`, { width: WIDTH, height: heightOf(section) })
  const links = piece.flatMap(({ name, leadsTo }) => leadsTo.map((other) => [`.${name}`, `.${other}`] as const))
  for (const [from, to] of linksToDraw(links)) graph.setEdge(from, to, {})
  layout(graph)
  const { width, height } = graph.graph()
  const edges = graph
    .edges()
    .map(
      (edge) =>
        html`<path class="link${marks.isCrossed(edge.v.slice(1), edge.w.slice(1)) && ' way'}" d="${curveThrough(graph.edge(edge).points)}"/>`,
    )
  const cards = piece.map((section) => cardOf(section, graph.node(`.${section.name}`), marks))
  return html`<svg viewBox="0 0 ${width} ${height}" style="--width:${width}px">${edges}${cards}</svg>`
}

/** Each knot and stitch as a card, with a dot for each of its choices. A piece with no text, such as a function, is left out. */
export function mapOf(charts: Iterable<StoryChart>, marks: Marks): Html[] {
  return [...charts].flatMap(({ sections }) =>
    piecesOf(sections)
      .filter((piece) => piece.some(({ lines }) => lines.length > 0))
      .map((piece) => drawingOf(piece, marks)),
  )
}
