import { CAPACITY, type Components } from './components.js'

const CELL = 200
const SIDE = 32
/** Bodies are filed this much larger than they are, so that a shot need only look in its own cell. */
const MARGIN = 12

/** Finds what a shot has hit without trying every body. The cells wrap round, so it has no edge. */
export interface Grid {
  fill(body: Components['Body'], entities: ArrayLike<number>): void
  /** The first filed body that touches the circle, or 0. */
  touching(body: Components['Body'], x: number, y: number, radius: number): number
}

function cellOf(column: number, row: number): number {
  return (column & (SIDE - 1)) + (row & (SIDE - 1)) * SIDE
}

export function createGrid(): Grid {
  const first = new Uint16Array(SIDE * SIDE)
  const next = new Uint16Array(CAPACITY * 4)
  const filed = new Uint16Array(CAPACITY * 4)
  return {
    fill({ x, y, radius }, entities) {
      first.fill(0)
      let slot = 0
      for (let index = 0; index < entities.length; index++) {
        const entity = entities[index]
        const reach = radius[entity] + MARGIN
        const right = Math.floor((x[entity] + reach) / CELL)
        const bottom = Math.floor((y[entity] + reach) / CELL)
        for (let column = Math.floor((x[entity] - reach) / CELL); column <= right; column++) {
          for (let row = Math.floor((y[entity] - reach) / CELL); row <= bottom; row++) {
            const cell = cellOf(column, row)
            filed[++slot] = entity
            next[slot] = first[cell]
            first[cell] = slot
          }
        }
      }
    },
    touching(body, x, y, radius) {
      for (let slot = first[cellOf(Math.floor(x / CELL), Math.floor(y / CELL))]; slot; slot = next[slot]) {
        const entity = filed[slot]
        if ((body.x[entity] - x) ** 2 + (body.y[entity] - y) ** 2 < (body.radius[entity] + radius) ** 2) return entity
      }
      return 0
    },
  }
}
