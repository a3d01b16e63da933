import { loadPack } from 'cradl/content'
import { createBrush, KEEPER, PACK, type Scene, shoot } from './studio.js'
import { MOODS, SWAY, TAKES } from './takes.js'

const GAP = 6
const CAPTION = 24
const FONT = '600 14px Oxanium'
const FILM_FRAMES = 8

interface Cell {
  readonly caption?: string
  readonly picture: ImageData
}

/** The pack's pilots, who take its cockpits in turn. */
async function readCast(): Promise<{ name: string; pilot: string; loadout: string | null }[]> {
  const { pilots = {}, loadouts = {} } = (await loadPack(PACK)).content
  const ids = Object.keys(loadouts)
  return Object.entries(pilots).map(([pilot, { name }], index) => ({
    name,
    pilot,
    loadout: ids[index % ids.length] ?? null,
  }))
}

/** Every cockpit, empty, as the ship sets off each way. */
export async function drawDepth(size: number): Promise<string> {
  const cells: Cell[] = []
  for (const [caption, speed] of Object.entries({ left: -SWAY.speed, right: SWAY.speed })) {
    for (const { loadout } of await readCast()) {
      const [picture] = await shoot({ pilot: null, loadout, size, speed }, TAKES.idle.act, [SWAY.peak])
      cells.push({ caption: `${loadout}, setting off to the ${caption}`, picture })
    }
  }
  return layOut(cells, cells.length / 2)
}

/** Every reaction of every pilot. */
export async function drawReactions(size: number): Promise<string> {
  const cells: Cell[] = []
  for (const { name, pilot, loadout } of await readCast()) {
    const scene = { pilot, loadout, size }
    const [alone] = await shoot({ ...scene, loadout: null }, TAKES.idle.act, [TAKES.idle.still])
    cells.push({ caption: `${name}, with no cockpit`, picture: alone })
    for (const [caption, { act, still }] of Object.entries(TAKES)) {
      const [picture] = await shoot(scene, act, [still])
      cells.push({ caption, picture })
    }
  }
  return layOut(cells, 5)
}

/** The Keeper and every pilot, speaking and in each mood. */
export async function drawMoods(size: number): Promise<string> {
  const cells: Cell[] = []
  for (const pilot of [KEEPER, ...(await readCast()).map((member) => member.pilot)]) {
    for (const [caption, { act, still }] of Object.entries(MOODS)) {
      const [picture] = await shoot({ pilot, loadout: null, size }, act, [still])
      cells.push({ caption, picture })
    }
  }
  return layOut(cells, Object.keys(MOODS).length)
}

/** One pilot, with each reaction as a strip of frames. */
export async function drawFilm(scene: Scene): Promise<string> {
  const cells: Cell[] = []
  for (const [name, { act, seconds }] of Object.entries(TAKES)) {
    const times = Array.from({ length: FILM_FRAMES }, (_, frame) => (seconds * (frame + 0.5)) / FILM_FRAMES)
    const frames = await shoot(scene, act, times)
    cells.push(...frames.map((picture, frame) => ({ caption: `${name} ${times[frame].toFixed(2)} s`, picture })))
  }
  return layOut(cells, FILM_FRAMES)
}

/** Gives a PNG, in base 64. */
async function layOut(cells: Cell[], columns: number): Promise<string> {
  await document.fonts.load(FONT)
  const size = cells[0].picture.width
  const rowHeight = size + (cells[0].caption ? CAPTION : GAP)
  const brush = createBrush(GAP + columns * (size + GAP), GAP + Math.ceil(cells.length / columns) * rowHeight)
  brush.fillStyle = '#070a1a'
  brush.fillRect(0, 0, brush.canvas.width, brush.canvas.height)
  brush.fillStyle = '#e9e4d8'
  brush.font = FONT
  for (const [index, { caption, picture }] of cells.entries()) {
    const x = GAP + (index % columns) * (size + GAP)
    const y = GAP + Math.floor(index / columns) * rowHeight
    brush.putImageData(picture, x, y)
    if (caption) brush.fillText(caption, x + 2, y + size + 16)
  }
  return brush.canvas.toDataURL().split(',')[1]
}
