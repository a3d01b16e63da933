import { Graph, layout } from '@dagrejs/dagre'
import { type Link, linksToDraw, type Point, piecesOf } from '../../../common/drawing.js'
import { type Arrow, type Box, boxOf, type Card, centreOf, type Detail, type Drawing, SIZES } from './drawing.js'
import type { Knot, Structure } from './structure.js'

const SPACING = {
  choices: { rankdir: 'LR', nodesep: 24, edgesep: 10, ranksep: 88 },
  knots: { rankdir: 'TB', nodesep: 18, edgesep: 8, ranksep: 34 },
} as const
/** Dagre recurses along a chain of knots, and a much longer one would overflow the stack. */
const MOST_KNOTS = 200
const BETWEEN_PIECES = 32
/** Pieces are shelved to about the shape of a screen. */
const ASPECT = 1.8

interface Piece {
  readonly width: number
  readonly height: number
  readonly cards: readonly Card[]
  /** Each link, with the middles of the lanes by which it passes the ranks of cards on its way. */
  readonly links: readonly { readonly from: string; readonly to: string; readonly lanes: readonly Point[] }[]
}

const leadsOf = ({ spots }: Knot): string[] => [...new Set(spots.flatMap(({ leadsTo }) => leadsTo))]

function pieceOf(knots: readonly Knot[], detail: Detail): Piece {
  const sized = knots.map((knot) => {
    const spots = detail === 'choices' ? knot.spots : knot.spots.slice(0, 1)
    const rows = spots.length > 1 ? SIZES.row * (spots.length - 1) + SIZES.foot : 0
    return { knot, spots, width: SIZES.width[detail], height: SIZES.head + rows }
  })
  // The top of a story has no name, and a node must.
  const graph = new Graph().setGraph({ ...SPACING[detail] })
  for (const { knot, width, height } of sized) graph.setNode(`.${knot.name}`, { width, height })
  const all = knots.flatMap((knot) => leadsOf(knot).map((to): Link => [knot.name, to]))
  const links = linksToDraw(all.filter(([, to]) => graph.hasNode(`.${to}`)))
  for (const [from, to] of links) graph.setEdge(`.${from}`, `.${to}`, {})
  layout(graph)
  const { width = 0, height = 0 } = graph.graph()
  return {
    width,
    height,
    cards: sized.map((card) => {
      const { x, y } = graph.node(`.${card.knot.name}`)
      return { ...card, x: x - card.width / 2, y: y - card.height / 2 }
    }),
    links: links.map(([from, to]) => {
      // Between its two ends, dagre gives a point in each gap and in each rank, by turns.
      const points: Point[] = graph.edge(`.${from}`, `.${to}`).points.slice(1, -1)
      return { from, to, lanes: points.filter((_, index) => index % 2 === 1) }
    }),
  }
}

/** Straight through each lane, and curved only in the gaps, so that it crosses no card. */
function routeOf(from: Box, lanes: readonly Point[], to: Box, detail: Detail): Pick<Arrow, 'path' | 'back'> {
  const [axis, length] = detail === 'choices' ? (['x', from.width] as const) : (['y', from.height] as const)
  const back = to[axis] < from[axis]
  const half = (back ? -length : length) / 2
  const middles = [centreOf(from), ...lanes, centreOf(to)]
  const at = (point: Point, along: number): string => {
    return (axis === 'x' ? [along, point.y] : [point.x, along]).map(Math.round).join(' ')
  }
  const steps = middles.slice(1).map((next, index) => {
    const last = middles[index]
    const gap = (last[axis] + next[axis]) / 2
    return `${at(last, last[axis] + half)}C${at(last, gap)} ${at(next, gap)} ${at(next, next[axis] - half)}`
  })
  return { path: `M${steps.join('L')}`, back }
}

/** The top left corner of each piece, in rows. */
function shelve(pieces: readonly Piece[]): Point[] {
  const area = pieces.reduce((sum, { width, height }) => sum + (width + BETWEEN_PIECES) * (height + BETWEEN_PIECES), 0)
  const widest = Math.max(Math.sqrt(area * ASPECT), ...pieces.map(({ width }) => width))
  let [x, y, bottom] = [0, 0, 0]
  return pieces.map(({ width, height }) => {
    if (x + width > widest) [x, y] = [0, bottom]
    const corner = { x, y }
    x += width + BETWEEN_PIECES
    bottom = Math.max(bottom, y + height + BETWEEN_PIECES)
    return corner
  })
}

export function draw(story: string, structure: Structure, detail: Detail): Drawing {
  const nodes = structure.knots.map((knot) => ({ name: knot.name, leadsTo: leadsOf(knot), knot }))
  const pieces = piecesOf(nodes).flatMap((piece) =>
    Array.from({ length: Math.ceil(piece.length / MOST_KNOTS) }, (_, part) =>
      pieceOf(
        piece.slice(part * MOST_KNOTS, (part + 1) * MOST_KNOTS).map(({ knot }) => knot),
        detail,
      ),
    ),
  )
  const undrawn = nodes.flatMap(({ leadsTo }) => leadsTo).length - pieces.flatMap(({ links }) => links).length
  const cards = new Map<string, Card>()
  const arrows: Arrow[] = []
  let [width, height] = [0, 0]
  for (const [index, corner] of shelve(pieces).entries()) {
    const piece = pieces[index]
    const moved = <Thing extends Point>(thing: Thing): Thing => ({
      ...thing,
      x: Math.round(thing.x + corner.x),
      y: Math.round(thing.y + corner.y),
    })
    for (const card of piece.cards) cards.set(card.knot.name, moved(card))
    for (const { from, to, lanes } of piece.links) {
      const [source, target] = [cards.get(from), cards.get(to)] as Card[]
      for (const [row, { id, leadsTo }] of source.spots.entries()) {
        if (detail === 'knots' || leadsTo.includes(to))
          arrows.push({ from: id, to, ...routeOf(boxOf(source, row), lanes.map(moved), boxOf(target, 0), detail) })
      }
    }
    width = Math.max(width, corner.x + piece.width)
    height = Math.max(height, corner.y + piece.height)
  }
  return { ...structure, story, detail, width, height, cards: [...cards.values()], arrows, undrawn }
}
