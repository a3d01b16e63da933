import '../../../scripts/contact-sheet/page.js'
import type { Scene } from '../../../scripts/contact-sheet/studio.js'
import { Picture } from '../pixi/picture.js'

const BACKDROP = [0x0b, 0x10, 0x26]

const pixelsOf = ({ data }: ImageData) =>
  Array.from({ length: data.length / 4 }, (_, pixel) => data.subarray(pixel * 4, pixel * 4 + 3))
const count = (mask: boolean[]) => mask.filter(Boolean).length
const silhouette = (image: ImageData) => pixelsOf(image).map((rgb) => rgb.some((value, at) => value !== BACKDROP[at]))

/** How far red leads green, on average. */
const redness = (image: ImageData) =>
  pixelsOf(image).reduce((sum, [red, green]) => sum + red - green, 0) / (image.width * image.height)

/** For each take, the share of the picture that differs from an idle of the same age. */
async function changesFromIdle(scene: Scene) {
  const { shoot, TAKES } = studio
  const takes = Object.entries(TAKES)
  const times = [...new Set(takes.map(([, { still }]) => still))].sort()
  const idle = await shoot(scene, TAKES.idle.act, times)
  const shares: Record<string, number> = {}
  for (const [name, { act, still }] of takes) {
    // The entrance is over by the time the other takes begin, so it is played again.
    const [picture] = await shoot(
      scene,
      act ?? ((cradl) => cradl.previewScene.pilot.rig?.react({ type: 'activated' })),
      [still],
    )
    shares[name] = new Picture(picture).differences(new Picture(idle[times.indexOf(still)]), 32) / scene.size ** 2
  }
  return shares
}

/** How many pixels to the right a patch has moved. Its box is in shares of the picture's side. */
function slide(before: ImageData, after: ImageData, box: number[]) {
  const [left, top, width, height] = box.map((share) => Math.round(share * before.width))
  const [from, to] = [new Picture(before), new Picture(after)]
  let best = { across: 0, error: Infinity }
  for (let across = -30; across <= 10; across++) {
    for (let down = -6; down <= 2; down++) {
      let error = 0
      for (let y = top; y < top + height; y += 2) {
        for (let x = left; x < left + width; x += 2)
          error += Math.abs(from.at(x, y)[1] - to.at(x + across, y + down)[1])
      }
      if (error < best.error) best = { across, error }
    }
  }
  return best.across
}

const exposed = { changesFromIdle, count, redness, silhouette, slide }
Object.assign(window, { art: exposed })

declare global {
  const art: typeof exposed
}
