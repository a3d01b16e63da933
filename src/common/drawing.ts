import { ensure } from './maps.js'

/** For drawing a story as a graph. */

export interface Point {
  readonly x: number
  readonly y: number
}

export type Link = readonly [from: string, to: string]

/** Past this many links in one piece, a layout would take minutes. */
const MOST_LINKS = 600

/** The sets of nodes that lead to one another, in the order given. */
export function piecesOf<Node extends { readonly name: string; readonly leadsTo: readonly string[] }>(
  nodes: readonly Node[],
): Node[][] {
  const neighbours = new Map(nodes.map(({ name, leadsTo }) => [name, [...leadsTo]]))
  for (const { name, leadsTo } of nodes) for (const other of leadsTo) neighbours.get(other)?.push(name)
  const firsts = new Map<string, string>()
  for (const { name } of nodes) {
    const piece = new Set(firsts.has(name) ? [] : [name])
    for (const member of piece) {
      firsts.set(member, name)
      for (const other of neighbours.get(member) ?? []) piece.add(other)
    }
  }
  const pieces = new Map<unknown, Node[]>()
  for (const node of nodes) ensure(pieces, firsts.get(node.name), () => []).push(node)
  return [...pieces.values()]
}

/** All of a piece's links, or if they are too many, the first way into each node. */
export function linksToDraw(links: readonly Link[]): readonly Link[] {
  return links.length > MOST_LINKS ? [...new Map(links.toReversed().map((link) => [link[1], link])).values()] : links
}

/** A smooth line that passes near the points. */
export function curveThrough(points: readonly Point[]): string {
  const spell = ({ x, y }: Point): string => `${Math.round(x)} ${Math.round(y)}`
  const bends = points.slice(1, -1).map((point, index) => {
    const next = points[index + 2]
    const end = index + 3 < points.length ? { x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 } : next
    return `Q${spell(point)} ${spell(end)}`
  })
  return `M${spell(points[0])}${bends.join('')}`
}
