import { FRAME_RATE, type GridData, type SheetData } from './schema.js'

/** The grid as a packer would list it. Its frames are named by their numbers, from 0, along each row. */
export function sheetOfGrid({ image, grid, frameRate = FRAME_RATE, anchor, animations }: GridData): SheetData {
  const { width: w, height: h, columns, rows, margin = 0, spacing = 0 } = grid
  const frames = Array.from({ length: columns * rows }, (_, at) => ({
    frame: { x: margin + (at % columns) * (w + spacing), y: margin + Math.floor(at / columns) * (h + spacing), w, h },
    duration: 1000 / frameRate,
    anchor,
  }))
  return { frames, animations, meta: { image } }
}
