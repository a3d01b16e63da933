/** How a clip's value combines with what is already there. */
export type Mixing = 'add' | 'multiply' | 'replace' | 'color' | 'step'

export interface Channel {
  readonly offset: number
  readonly mixing: Mixing
}

/** A pose is one array of numbers: the camera's and the light's, then `PART_SIZE` for each part. */
export const Stage = { x: 0, y: 1, dolly: 2, roll: 3, zoom: 4, color: 5, intensity: 6 } as const
const STAGE_SIZE = 7

export const Part = {
  x: 0,
  y: 1,
  rotation: 2,
  skew: 3,
  depth: 4,
  scale: 5,
  scaleX: 6,
  scaleY: 7,
  alpha: 8,
  tint: 9,
  visible: 10,
  frame: 11,
} as const
const PART_SIZE = 12

/** Where a part's numbers start in a pose. */
export function partBase(part: number): number {
  return STAGE_SIZE + part * PART_SIZE
}

function channels<Name extends string>(
  offsets: Record<NoInfer<Name>, number>,
  mixings: Record<Name, Mixing>,
): ReadonlyMap<string, Channel> {
  const names = Object.keys(mixings) as Name[]
  return new Map(names.map((name) => [name, { offset: offsets[name], mixing: mixings[name] }]))
}

export const PART_CHANNELS = channels(Part, {
  x: 'add',
  y: 'add',
  rotation: 'add',
  skew: 'add',
  depth: 'add',
  scale: 'multiply',
  scaleX: 'multiply',
  scaleY: 'multiply',
  alpha: 'replace',
  tint: 'color',
  visible: 'step',
  frame: 'step',
})

/** The bindings that a cockpit has beside its parts. */
export const STAGE_CHANNELS: ReadonlyMap<string, ReadonlyMap<string, Channel>> = new Map([
  ['Camera', channels(Stage, { x: 'add', y: 'add', dolly: 'add', roll: 'add', zoom: 'multiply' })],
  ['Light', channels(Stage, { color: 'color', intensity: 'replace' })],
])

/** The mixing of every number in a pose with this many parts. */
export function mixingsOf(parts: number): Mixing[] {
  const mixings: Mixing[] = []
  for (const binding of STAGE_CHANNELS.values())
    for (const { offset, mixing } of binding.values()) mixings[offset] = mixing
  for (let part = 0; part < parts; part++) {
    for (const { offset, mixing } of PART_CHANNELS.values()) mixings[partBase(part) + offset] = mixing
  }
  return mixings
}
