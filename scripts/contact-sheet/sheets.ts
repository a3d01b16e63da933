import { loadPack } from 'cradl/content'
import { createBrush, PACK, shoot } from './studio.js'
import { TAKES } from './takes.js'

const SIZE = 220
const GAP = 6
const CAPTION = 24
const FONT = '600 14px Oxanium'
const FILM_FRAMES = 8

interface Cell {
  readonly caption: string
  readonly picture: ImageData
}

/** Every reaction of every pilot of the pack. The pilots take the pack's cockpits in turn. */
export async function drawContactSheet(): Promise<string> {
  const { pilots = {}, loadouts = {} } = (await loadPack(PACK)).content
  const loadoutIds = Object.keys(loadouts)
  const cells: Cell[] = []
  for (const [index, [pilot, { name }]] of Object.entries(pilots).entries()) {
    const scene = { pilot, loadout: loadoutIds[index % loadoutIds.length] ?? null, size: SIZE }
    const [alone] = await shoot({ ...scene, loadout: null }, TAKES.idle.act, [TAKES.idle.still])
    cells.push({ caption: `${name}, with no cockpit`, picture: alone })
    for (const [caption, { act, still }] of Object.entries(TAKES)) {
      const [picture] = await shoot(scene, act, [still])
      cells.push({ caption, picture })
    }
  }
  return layOut(cells, 5)
}

/** One pilot, with each reaction as a strip of frames. */
export async function drawFilm(pilot: string, loadout: string | null): Promise<string> {
  const cells: Cell[] = []
  for (const [name, { act, seconds }] of Object.entries(TAKES)) {
    const times = Array.from({ length: FILM_FRAMES }, (_, frame) => (seconds * (frame + 0.5)) / FILM_FRAMES)
    const frames = await shoot({ pilot, loadout, size: SIZE }, act, times)
    cells.push(...frames.map((picture, frame) => ({ caption: `${name} ${times[frame].toFixed(2)} s`, picture })))
  }
  return layOut(cells, FILM_FRAMES)
}

/** Gives a PNG, in base 64. */
async function layOut(cells: Cell[], columns: number): Promise<string> {
  await document.fonts.load(FONT)
  const brush = createBrush(GAP + columns * (SIZE + GAP), GAP + Math.ceil(cells.length / columns) * (SIZE + CAPTION))
  brush.fillStyle = '#070a1a'
  brush.fillRect(0, 0, brush.canvas.width, brush.canvas.height)
  brush.fillStyle = '#e9e4d8'
  brush.font = FONT
  for (const [index, { caption, picture }] of cells.entries()) {
    const x = GAP + (index % columns) * (SIZE + GAP)
    const y = GAP + Math.floor(index / columns) * (SIZE + CAPTION)
    brush.putImageData(picture, x, y)
    brush.fillText(caption, x + 2, y + SIZE + 16)
  }
  return brush.canvas.toDataURL().split(',')[1]
}
