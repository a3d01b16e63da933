/** Just within the limit on keys, points and entries. */
export const MOST_ENTRIES = 240_000

type Maker = (count: number) => string

const listOf = <Item>(length: number, itemAt: (index: number) => Item): Item[] =>
  Array.from({ length }, (_, index) => itemAt(index))

// Times and values as an editor would round them.
const timeOf = (index: number): number => index / 20
const numberOf = (index: number): number => Math.round(Math.sin(index) * 50_000) / 100
const colorOf = (index: number): string => `#${((index * 7919) % 2 ** 24).toString(16).padStart(6, '0')}`
const actorOf = (index: number): string => `Actor${index}`

const fileOf = (lists: object): string => JSON.stringify({ version: 1, duration: 20_000, ...lists })

/** A hundred entries, which share the keys between them. */
function keyed(count: number, entry: object, keyAt: (index: number) => object): object[] {
  return listOf(100, (track) => ({
    binding: actorOf(track),
    ...entry,
    keys: listOf(count / 100, (key) => ({ time: timeOf(key), ...keyAt(track * count + key) })),
  }))
}

function numberKeys(count: number, names: object = {}): string {
  const keyAt = (index: number): object => ({ value: numberOf(index), ...(index % 4 === 0 && { ease: 'ease-in-out' }) })
  return fileOf({ tracks: keyed(count, { property: 'x', ...names }, keyAt) })
}

function timed(list: string, entryAt: (index: number) => object, rest: object = {}): Maker {
  return (count) => fileOf({ ...rest, [list]: listOf(count, (index) => ({ time: timeOf(index), ...entryAt(index) })) })
}

/** Entries with a binding each, which count so many times towards the limit. */
function small(list: string, weight: number, entryAt: (index: number) => object): Maker {
  return (count) =>
    fileOf({ [list]: listOf(count / weight, (index) => ({ binding: actorOf(index), ...entryAt(index) })) })
}

const twoKeys = (from: unknown, to: unknown): object[] => [
  { time: 0, value: from },
  { time: 1, value: to },
]

const stampOf = (seconds: number): string => new Date(seconds * 1000).toISOString().slice(11, 23).replace('.', ',')

/** Each with the name of its file, by which the child knows its kind. */
export const PAST_A_LIMIT: Readonly<Record<string, readonly [file: string, make: () => string]>> = {
  '16 MB of small numbers': ['sequence.json', () => `{"version":1,"duration":1,"tracks":[${'1,'.repeat(8_380_000)}1]}`],
  '400,000 keys': ['sequence.json', () => numberKeys(400_000)],
  '800,000 path points': [
    'sequence.json',
    () =>
      fileOf({ paths: [{ binding: 'A', points: listOf(800_000, (at) => [numberOf(at), 0.5]), keys: twoKeys(0, 1) }] }),
  ],
  'a rig of 500,000 keys': [
    'rig.json',
    () => {
      const tracks = keyed(500_000, { property: 'x' }, (at) => ({ value: numberOf(at) }))
      return JSON.stringify({ version: 1, kind: 'prop', parts: [], clips: { idle: { duration: 250, tracks } } })
    },
  ],
  'a sheet of 250,000 frames': [
    'rig.json',
    () => JSON.stringify({ frames: listOf(250_000, (x) => ({ filename: `${x}`, frame: { x, y: 0, w: 1, h: 1 } })) }),
  ],
  '320,000 subtitles': [
    'lines.srt',
    () => listOf(320_000, (at) => `${at}\n${stampOf(at / 20)} --> ${stampOf(at / 20 + 1)}\nLine ${at}\n`).join('\n'),
  ],
}

/** Files of so many keys, points or entries, of one kind each. */
export const LEGAL: Readonly<Record<string, Maker>> = {
  'number keys': (count) => numberKeys(count),
  'keys with handles': (count) =>
    fileOf({
      tracks: keyed(count, { property: 'x' }, (at) => ({
        value: numberOf(at),
        ease: [(at % 100) / 100, 0, (at % 7) / 10, 1],
      })),
    }),
  'keys, and a decomposed accent': (count) => numberKeys(count, { property: 'e\u0301clat' }),
  'colour keys': (count) => fileOf({ tracks: keyed(count, { property: 'tint' }, (at) => ({ value: colorOf(at) })) }),
  'text keys': (count) => fileOf({ tracks: keyed(count, { property: 'label' }, (at) => ({ value: `Label ${at}` })) }),
  'rotation keys': (count) =>
    fileOf({ rotations: keyed(count, {}, (at) => ({ value: [numberOf(at), numberOf(-at), 0] })) }),
  'path points': (count) =>
    fileOf({
      paths: listOf(100, (path) => ({
        binding: actorOf(path),
        points: listOf(count / 100, (point) => [numberOf(path + point), numberOf(path - 3 * point)]),
        keys: twoKeys(0, 1),
      })),
    }),
  cues: timed('cues', (at) => ({ name: `cue${at}` })),
  subtitles: timed('subtitles', (at) => ({ duration: 2, text: `Line ${at}` })),
  clips: timed('clips', (at) => ({ binding: actorOf(at % 100), clip: `clip${at % 7}` })),
  shots: timed('shots', (at) => ({ camera: actorOf(at % 100), ...(at % 4 === 0 && { blend: 0.04 }) }), {
    cameras: listOf(100, (at) => ({ binding: actorOf(at), x: numberOf(at) })),
  }),
  sounds: timed('sounds', (at) => ({ sound: `sounds/step${at % 100}.mp3` })),
  videos: timed('videos', (at) => ({ video: `videos/take${at % 100}.mp4` })),
  waits: timed('waits', (at) => ({ signal: `signal${at}` })),
  'tracks of two keys': small('tracks', 3, (at) => ({ property: 'x', keys: twoKeys(numberOf(at), numberOf(-at)) })),
  'paths of two points': small('paths', 5, (at) => ({
    points: listOf(2, (point) => [numberOf(at), numberOf(at + point)]),
    keys: twoKeys(0, 1),
  })),
  'rotations of two keys': small('rotations', 3, (at) => ({ keys: twoKeys([0, 0, 0], [0, numberOf(at), 0]) })),
  props: small('props', 1, (at) => ({ rig: `props/crate${at % 100}.png` })),
  'cameras, with a shot each': (count) =>
    fileOf({
      cameras: listOf(count / 2, (at) => ({ binding: actorOf(at), x: numberOf(at), y: numberOf(-at) })),
      shots: listOf(count / 2, (at) => ({ time: timeOf(at), camera: actorOf(at) })),
    }),
}
