import { type Color, noise, OUTLINE, type Paint, Picture, shade } from './picture.js'
import { animatedSheet, type Sheet } from './sheets.js'

const WOOD = [0x4d3028, 0x6d4630, 0x94643c, 0xbb8a52]
const STONE = [0x4c5068, 0x6f7590, 0x969db0, 0xc0c5cc]
const LEAVES = [0x1f4a48, 0x2b6a4b, 0x3f8c4c, 0x65b052, 0x9ccf62]
const AUTUMN = [0x7a3542, 0xb04e3c, 0xd9773b, 0xf0a44a, 0xf9d276]
const FIRE = [0xd9434a, 0xf2803a, 0xf9c74f, 0xfff6d6]

function bricks(ramp: readonly number[], width: number, height: number): Paint {
  return (x, y) => {
    const row = Math.floor(y / height)
    const along = x + (row % 2) * (width >> 1)
    if (y % height === height - 1 || along % width === 0) return ramp[0]
    return ramp[y % height === 0 ? 3 : noise(Math.floor(along / width), row) > 0.35 ? 2 : 1]
  }
}

/** Balls of leaves, each lit from the top left. */
function foliage(picture: Picture, ramp: readonly number[], balls: readonly (readonly number[])[]): Picture {
  for (const [centreX, centreY, radius] of balls) {
    picture.oval(centreX, centreY, radius, radius * 0.9, (x, y) => {
      const light =
        0.5 - ((x - centreX) * 0.2 + (y - centreY) * 0.42) / radius - (centreY / picture.height - 0.35) * 0.4
      return shade(ramp, light + (noise((x + (y & 2)) >> 1, y >> 1) - 0.5) * 0.26)
    })
  }
  return picture
}

function tree(ramp: readonly number[]): Picture {
  const trunk = new Picture(44, 54).rect(19, 32, 6, 18, (x) => shade(WOOD, (24.5 - x) / 8)).rect(17, 48, 10, 2, WOOD[1])
  const balls = [
    [22, 30, 10],
    [11, 27, 9],
    [33, 27, 9],
    [13, 17, 9],
    [31, 17, 9],
    [22, 11, 10],
    [21, 22, 9],
  ]
  return foliage(trunk, ramp, balls).outlined().shadowed(15, 5)
}

function pine(): Picture {
  const picture = new Picture(34, 56).rect(15, 44, 4, 8, WOOD[1])
  for (const [top, height] of [
    [24, 22],
    [13, 20],
    [1, 20],
  ]) {
    picture.rect(0, top, 34, height + 2, (x, y) => {
      const reach = ((y - top + 1) / height) * (8 + top * 0.27)
      if (Math.abs(x - 16.5) > reach || y - top > height - (x % 4 < 2 ? 0 : 2)) return undefined
      return shade(
        LEAVES.slice(0, 4),
        0.2 - ((x - 16.5) / reach) * 0.3 + ((y - top) / height) * 0.4 + noise(x, y >> 1) * 0.16,
      )
    })
  }
  return picture.outlined().shadowed(12, 4)
}

function cottage(roof: readonly number[]): Picture {
  const picture = new Picture(76, 72).rect(7, 38, 62, 26, (_, y) => (y < 44 ? 0xc4a98a : 0xf0dfbc))
  picture.rect(7, 63, 62, 6, bricks(STONE, 6, 3))
  for (const x of [7, 28, 45, 66]) picture.rect(x, 38, 3, 25, WOOD[1])
  for (const x of [14, 52]) {
    picture.rect(x - 1, 45, 12, 11, WOOD[0]).rect(x, 46, 10, 9, (_, y) => (y < 50 ? 0xf9c74f : 0xffe9a8))
    picture
      .rect(x + 5, 46, 1, 9, WOOD[1])
      .rect(x, 50, 10, 1, WOOD[1])
      .rect(x - 2, 57, 14, 3, WOOD[2])
    picture.rect(x - 1, 55, 12, 2, (across, y) => shade([LEAVES[2], LEAVES[3], 0xf08a9b], noise(across, y)))
  }
  picture
    .rect(31, 47, 14, 22, WOOD[0])
    .rect(32, 48, 12, 21, (x) => WOOD[x % 4 === 3 ? 1 : 2])
    .rect(41, 58, 2, 2, 0xf4d35e)
  const tiles = bricks(roof, 6, 5) as (x: number, y: number) => Color
  picture.rect(0, 10, 76, 30, (x, y) => (Math.abs(x - 37.5) < 27 + (y - 10) / 3 ? tiles(x, y) : undefined))
  picture
    .rect(10, 8, 56, 3, roof[0])
    .rect(2, 39, 72, 2, WOOD[0])
    .rect(52, 3, 9, 15, bricks(STONE, 5, 3))
    .rect(51, 1, 11, 2, STONE[3])
  return picture.outlined()
}

function gate(): Picture {
  const picture = new Picture(34, 26)
  for (const y of [8, 18]) picture.rect(1, y, 32, 3, WOOD[1])
  for (let x = 2; x < 32; x += 5)
    picture.rect(x, 3, 4, 21, (across) => WOOD[across === x ? 3 : 2]).rect(x + 1, 1, 2, 2, WOOD[3])
  return picture.rect(1, 9, 32, 1, (x) => (x % 5 === 4 ? OUTLINE : undefined)).outlined()
}

function beacon(): Picture {
  const picture = new Picture(40, 44).rect(2, 35, 36, 7, bricks(STONE, 9, 4)).rect(7, 29, 26, 6, bricks(STONE, 7, 3))
  picture
    .rect(14, 12, 12, 17, bricks(STONE, 6, 4))
    .oval(20, 6, 13, 9, (x, y) => (y < 6 ? undefined : shade(AUTUMN, 0.85 - x / 42 - (y - 6) / 30)))
  return picture
    .oval(20, 6, 13, 4, AUTUMN[4])
    .oval(20, 6, 11, 2.6, (x, y) => WOOD[noise(x, y) > 0.6 ? 1 : 0])
    .outlined()
}

function lamp(): Picture {
  const picture = new Picture(12, 34).rect(5, 10, 2, 21, WOOD[1]).rect(4, 29, 4, 2, STONE[1]).rect(3, 4, 6, 7, FIRE[2])
  return picture
    .rect(5, 6, 2, 3, FIRE[3])
    .rect(2, 3, 8, 1, STONE[0])
    .rect(4, 1, 4, 2, STONE[1])
    .rect(3, 11, 6, 1, STONE[0])
    .outlined()
    .shadowed(5, 2)
}

export function sceneryPictures(): Record<string, Picture> {
  const rock = new Picture(18, 14).oval(9, 8, 7, 6, (x, y) =>
    y > 10 ? undefined : shade(STONE, 1.15 - x / 30 - y / 14),
  )
  const fence = new Picture(16, 16)
    .rect(0, 5, 16, 2, WOOD[2])
    .rect(0, 10, 16, 2, WOOD[2])
    .rect(6, 2, 3, 12, (x) => WOOD[9 - x])
  return {
    oak: tree(LEAVES),
    maple: tree(AUTUMN),
    pine: pine(),
    bush: foliage(new Picture(22, 17), LEAVES, [
      [7, 9, 5.5],
      [15, 9, 5.5],
      [11, 7, 6],
    ])
      .outlined()
      .shadowed(10, 3),
    rock: rock.outlined().shadowed(8, 2),
    fence: fence.outlined(),
    wall: new Picture(16, 24)
      .rect(0, 6, 16, 16, bricks(STONE, 8, 4))
      .rect(0, 1, 16, 5, (x, y) => STONE[x === 0 || y === 5 ? 2 : 3])
      .outlined(),
    pillar: new Picture(16, 38)
      .rect(3, 6, 10, 28, bricks(STONE, 10, 7))
      .rect(1, 1, 14, 5, (_, y) => STONE[y < 4 ? 3 : 1])
      .outlined()
      .shadowed(8, 3),
    cottage: cottage([0x6e2f3f, 0xa3423f, 0xc25a45, 0xdd7f57]),
    mill: cottage([0x2c3a5c, 0x3d5a80, 0x4f759b, 0x76a0bd]),
    gate: gate(),
    lamp: lamp(),
    beacon: beacon(),
  }
}

export function flameSheet(): Sheet {
  const frames = Array.from({ length: 6 }, (_, frame) => {
    const turn = (frame / 6) * 2 * Math.PI
    const picture = new Picture(64, 64)
    for (const [radius, alpha] of [
      [30, 0.1],
      [23, 0.18],
      [16, 0.28],
    ])
      picture.oval(32, 32, radius + Math.sin(turn), radius + Math.sin(turn), [FIRE[2], alpha])
    return picture.rect(0, 14, 64, 28, (x, y) => {
      const up = (42 - y) / 28
      const width = 10 * (1 - up) ** 0.8 * Math.min(1, 0.65 + up * 2.5) * (1 + 0.2 * Math.sin(up * 13 - turn * 2))
      const heat = 1 - Math.abs(x - 31.5 - Math.sin(up * 7 - turn) * up * 3.5) / width
      return heat > 0 ? shade(FIRE, heat * (1.25 - up)) : undefined
    })
  })
  return animatedSheet('flame', { idle: { frames, milliseconds: 90 } })
}
