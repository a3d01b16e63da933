import type { Point } from '../../../common/drawing.js'
import type { Knot, Spot, Structure } from './structure.js'

/** With its choices a map runs from left to right, so that a link leaves its choice's row. Without, it runs down. */
export type Detail = 'choices' | 'knots'

export const SIZES = { width: { choices: 236, knots: 188 }, head: 46, row: 24, foot: 4 }

export interface Box extends Point {
  readonly width: number
  readonly height: number
}

export interface Card extends Box {
  readonly knot: Knot
  /** Those that it shows. */
  readonly spots: readonly Spot[]
}

export interface Arrow {
  /** The id of the spot that it leaves, and the name of the knot that it comes to. */
  readonly from: string
  readonly to: string
  /** Of an SVG path. */
  readonly path: string
  /** True if it runs against the flow of the map. */
  readonly back: boolean
}

export interface Drawing extends Structure {
  readonly story: string
  readonly detail: Detail
  readonly width: number
  readonly height: number
  readonly cards: readonly Card[]
  readonly arrows: readonly Arrow[]
  /** How many links between knots have no arrow, in a story too large for them all. */
  readonly undrawn: number
}

/** Where a card has its head, or its row of that index. */
export function boxOf({ x, y, width }: Box, index: number): Box {
  const { head, row } = SIZES
  return index === 0 ? { x, y, width, height: head } : { x, y: y + head + row * (index - 1), width, height: row }
}

export const centreOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 })
