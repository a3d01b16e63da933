import { Picture } from './picture.js'

export interface Sheet {
  readonly picture: Picture
  readonly json: object
}

export interface Clip {
  readonly frames: readonly Picture[]
  readonly milliseconds: number
}

function layOut(pictures: readonly Picture[]): { picture: Picture; frames: object[]; size: object } {
  const w = pictures.reduce((sum, { width }) => sum + width + 2, 0)
  const h = Math.max(...pictures.map(({ height }) => height)) + 2
  const picture = new Picture(w, h)
  let right = 0
  const frames = pictures.map((frame) => {
    const [x, sourceSize] = [right + 1, { w: frame.width, h: frame.height }]
    picture.draw(frame, x, 1)
    right += frame.width + 2
    const spriteSourceSize = { x: 0, y: 0, ...sourceSize }
    return { frame: { x, y: 1, ...sourceSize }, rotated: false, trimmed: false, spriteSourceSize, sourceSize }
  })
  return { picture, frames, size: { w, h } }
}

/** A sheet in the form of Aseprite's export, with a tag for each clip. */
export function animatedSheet(name: string, clips: Readonly<Record<string, Clip>>): Sheet {
  const { picture, frames, size } = layOut(Object.values(clips).flatMap((clip) => clip.frames))
  const durations = Object.values(clips).flatMap((clip) => clip.frames.map(() => clip.milliseconds))
  let count = 0
  const frameTags = Object.entries(clips).map(([tag, clip]) => {
    count += clip.frames.length
    return { name: tag, from: count - clip.frames.length, to: count - 1, direction: 'forward' }
  })
  const named = Object.fromEntries(frames.map((frame, index) => [index, { ...frame, duration: durations[index] }]))
  return { picture, json: { frames: named, meta: { image: `${name}.png`, size, scale: '1', frameTags } } }
}

/** A sheet in TexturePacker's form. */
export function atlas(name: string, pictures: Readonly<Record<string, Picture>>): Sheet {
  const { picture, frames, size } = layOut(Object.values(pictures))
  const named = Object.fromEntries(Object.keys(pictures).map((frame, index) => [frame, frames[index]]))
  return { picture, json: { frames: named, meta: { image: `${name}.png`, size, scale: '1' } } }
}
