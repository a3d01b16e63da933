import { type Color, noise, Picture } from './picture.js'

const TILE = 16
const COLUMNS = 16
/** The tileset's rows. Each after the first holds a ground's 16 tiles, numbered by which corners it covers. */
const GROUNDS = ['grass', 'dirt', 'water', 'paving'] as const

type Ground = (typeof GROUNDS)[number]
/** In tiles: what stands there, or the name of a mark. */
type Placed = readonly [what: string, x: number, y: number, name?: string]

interface Plan {
  readonly width: number
  readonly height: number
  groundAt(x: number, y: number): Ground
  readonly scenery: readonly Placed[]
  readonly marks: readonly Placed[]
}

function grass(variant: number): Picture {
  const tile = new Picture(TILE, TILE).fill((x, y) => (noise(x >> 1, y, variant) > 0.93 ? 0x7dbb5e : 0x6dae58))
  const [x, y] = [2 + Math.floor(noise(variant, 1) * 8), 2 + Math.floor(noise(variant, 2) * 8)]
  const colors = { g: 0x4f9450, l: 0x97cc68, y: 0xf4d35e, p: [0xfff6e6, 0xf08a9b, 0xa9c4f5][variant % 3] }
  if (variant >= 13) return tile.letters(x, y, ['.p...', 'pyp..', '.p..p', '.g.pyp', 'gg..p', '....g'], colors)
  return variant >= 7 ? tile.letters(x, y, ['l...l', 'g.l.g', '.ggg.'], colors) : tile
}

function groundColor(ground: Ground, depth: number, x: number, y: number): Color | undefined {
  if (depth < 0) return depth > -0.08 ? 0x4f9450 : undefined
  if (ground === 'dirt')
    return depth < 0.09 ? 0xb98c5c : noise(x >> 1, y, 3) > 0.95 ? 0xc49a66 : noise(x, y, 4) > 0.97 ? 0xecd29c : 0xd9b57c
  if (ground === 'water') {
    if (depth < 0.26) return depth < 0.1 ? 0x8a6844 : depth < 0.18 ? 0xcdeeea : 0x6cc0d0
    return noise(x >> 2, y, 5) > 0.95 ? 0x6cc0d0 : 0x4a9cc2
  }
  const along = x + (y & 8) / 2
  if (y % 8 === 7 || along % 8 === 0) return noise(x, y, 6) > 0.75 ? 0x5f9a5a : 0x858ba0
  return y % 8 === 0 ? 0xc9ccd0 : noise((along >> 3) & 1, y >> 3, 2) > 0.5 ? 0xb2b7c2 : 0xa5abba
}

export function tileset(): Picture {
  const picture = new Picture(COLUMNS * TILE, GROUNDS.length * TILE)
  GROUNDS.forEach((ground, row) => {
    for (let corners = 0; corners < COLUMNS; corners++) {
      const tile = grass(row === 0 ? corners : 0)
      const has = (bit: number): number => (corners >> bit) & 1
      if (row > 0) {
        tile.fill((x, y) => {
          const [u, v] = [(x + 0.5) / TILE, (y + 0.5) / TILE]
          const cover = (has(0) * (1 - u) + has(1) * u) * (1 - v) + (has(2) * (1 - u) + has(3) * u) * v
          return groundColor(ground, cover - 0.45 + (noise(x >> 1, y >> 1, row) - 0.5) * 0.11, x, y)
        })
      }
      picture.draw(tile, corners * TILE, row * TILE)
    }
  })
  return picture
}

/** Trees on the grass round the map's edge. */
function woods({ width, height, groundAt }: Plan): Placed[] {
  const trees: Placed[] = []
  for (let y = 1; y <= height + 1; y += 1.5) {
    for (let x = y % 3 < 1.5 ? 0 : 1; x <= width; x += 2) {
      const inland = x > 2 && x < width - 2 && y > 3 && y < height - 0.5
      if (inland || [-1, 0, 1].some((step) => groundAt(x + step, Math.round(y - 1 + step)) !== 'grass')) continue
      const chance = noise(x, y * 2, 8)
      trees.push([chance > 0.85 ? 'maple' : chance > 0.45 ? 'oak' : 'pine', x + chance / 2, y + noise(x, y * 2) / 2])
    }
  }
  return trees
}

/** Each tile's number in the tileset, from 1, row by row. */
function tilesOf(plan: Plan): number[] {
  const { width, height } = plan
  return Array.from({ length: width * height }, (_, index) => {
    const [x, y] = [index % width, Math.floor(index / width)]
    const corners = [0, 1, 2, 3].map((bit) => plan.groundAt(x + (bit & 1), y + (bit >> 1)))
    const ground = corners.find((corner) => corner !== 'grass')
    if (!ground) return 1 + Math.floor(noise(x, y, 9) ** 1.7 * COLUMNS)
    return (
      1 +
      GROUNDS.indexOf(ground) * COLUMNS +
      corners.reduce((bits, corner, bit) => bits | (+(corner !== 'grass') << bit), 0)
    )
  })
}

/** The whole map as one picture, for the editor to show where no game runs. */
export function backdrop(plan: Plan, scenery: Readonly<Record<string, Picture>>): Picture {
  const [tiles, numbers] = [tileset(), tilesOf(plan)]
  const picture = new Picture(plan.width * TILE, plan.height * TILE).fill((x, y) => {
    const tile = numbers[Math.floor(y / TILE) * plan.width + Math.floor(x / TILE)] - 1
    return tiles.at((tile % COLUMNS) * TILE + (x % TILE), Math.floor(tile / COLUMNS) * TILE + (y % TILE))
  })
  for (const [what, x, y] of [...woods(plan), ...plan.scenery].sort((a, b) => a[2] - b[2])) {
    const { width, height } = scenery[what]
    picture.draw(scenery[what], Math.round(x * TILE) - width / 2, Math.round(y * TILE) - height)
  }
  return picture
}

/** The plan as Tiled saves a map. */
export function tiledMap(plan: Plan): object {
  const { width, height } = plan
  const data = tilesOf(plan)
  let id = 0
  const point = (type: string, x: number, y: number, name: string = ''): object => ({
    id: ++id,
    name,
    type,
    point: true,
    x: Math.round(x * TILE),
    y: Math.round(y * TILE),
    width: 0,
    height: 0,
    rotation: 0,
    visible: true,
  })
  const common = { x: 0, y: 0, opacity: 1, visible: true }
  const layers = [
    { id: 1, name: 'ground', type: 'tilelayer', ...common, width, height, data },
    {
      id: 2,
      name: 'scenery',
      type: 'objectgroup',
      ...common,
      objects: [...woods(plan), ...plan.scenery].map((placed) => point(...placed)),
    },
    {
      id: 3,
      name: 'marks',
      type: 'objectgroup',
      ...common,
      objects: plan.marks.map(([name, x, y]) => point('', x, y, name)),
    },
  ]
  const size = { tilewidth: TILE, tileheight: TILE }
  const tiles = [7, 11, 13, 14, 15].map((corners) => ({
    id: 2 * COLUMNS + corners,
    properties: [{ name: 'solid', type: 'bool', value: true }],
  }))
  const image = { image: 'ground.png', imagewidth: COLUMNS * TILE, imageheight: GROUNDS.length * TILE }
  const tilesets = [
    {
      firstgid: 1,
      name: 'ground',
      ...size,
      ...image,
      columns: COLUMNS,
      tilecount: COLUMNS * GROUNDS.length,
      margin: 0,
      spacing: 0,
      tiles,
    },
  ]
  return {
    type: 'map',
    version: '1.10',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    width,
    height,
    ...size,
    nextlayerid: 4,
    nextobjectid: id + 1,
    tilesets,
    layers,
  }
}

const within = (x: number, y: number, centreX: number, centreY: number, radiusX: number, radiusY: number): boolean =>
  Math.hypot((x - centreX) / radiusX, (y - centreY) / radiusY) <= 1

const row = (what: string, from: number, count: number, y: number): Placed[] =>
  Array.from({ length: count }, (_, index) => [what, from + index, y])

export const VILLAGE: Plan = {
  width: 36,
  height: 26,
  groundAt(x, y) {
    if (within(x, y, 27, 19.5, 4.4, 2.7) || within(x, y, 29, 17.5, 2.6, 2.2)) return 'water'
    const road = (x === 18 || x === 19) && y <= 17
    const lanes =
      ((y === 17 || y === 18) && x <= 19) || (x === 12 && y >= 14 && y <= 17) || (y === 13 && x >= 19 && x <= 25)
    return road || lanes || within(x, y, 18.5, 16.5, 2.9, 2.6) ? 'dirt' : 'grass'
  },
  scenery: [
    ...row('wall', 0.5, 17, 7),
    ...row('wall', 20.5, 16, 7),
    ...row('fence', 7.5, 8, 20.3),
    ...row('fence', 6.5, 3, 14.5),
    ['gate', 18.5, 6.8, 'Gate'],
    ['pillar', 17, 7.3],
    ['pillar', 20, 7.3],
    ['cottage', 12, 14],
    ['mill', 25, 12.7],
    ['lamp', 15.6, 15.6],
    ['lamp', 21.4, 15.2],
    ['maple', 7, 12.5],
    ['oak', 30, 12],
    ['maple', 21.5, 22.6],
    ['oak', 5, 22.5],
    ['bush', 15.2, 13.8],
    ['bush', 28, 13.2],
    ['bush', 14.5, 8.2],
    ['bush', 23, 8.1],
    ['bush', 17, 21.5],
    ['rock', 23.4, 17],
    ['rock', 31, 22.4],
  ],
  marks: [
    ['Start', 4, 17.8],
    ['Square', 17.2, 17.2],
    ['Doorstep', 24.6, 13.3],
    ['Corner', 20, 13.9],
    ['Greeting', 18.8, 17.2],
    ['Pond', 26, 17],
    ['Post', 18.5, 8.2],
    ['Aside', 21, 8.8],
    ['Yard', 10.5, 15.7],
    ['Exit', 18.5, 1],
    ['Entry', 18.5, 3.5],
  ],
}

export const SHRINE: Plan = {
  width: 26,
  height: 20,
  groundAt(x, y) {
    if (within(x, y, 13, 8.5, 4.3, 3.2)) return 'paving'
    if (within(x, y, 6, 14, 2.6, 1.8) || within(x, y, 21, 12, 1.7, 2.3)) return 'water'
    return Math.abs(x - 13) <= 1 && y > 12 ? 'dirt' : 'grass'
  },
  scenery: [
    ['beacon', 13, 8.6, 'Beacon'],
    ['pillar', 9.6, 7],
    ['pillar', 16.4, 7],
    ['pillar', 9.6, 11],
    ['pillar', 16.4, 11],
    ['maple', 6, 8],
    ['maple', 20, 7],
    ['maple', 18, 16.5],
    ['lamp', 11, 14.5],
    ['lamp', 15, 14.5],
    ['rock', 8.8, 15.6],
    ['bush', 18.4, 10],
    ['bush', 7.4, 10.4],
  ],
  marks: [
    ['Entry', 13, 17],
    ['Exit', 13, 19.6],
    ['Steps', 13, 9.9],
  ],
}
