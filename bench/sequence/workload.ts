import type { Ease, SequenceData } from '../../src/sequence/data.js'

export const DURATION = 10
export const HZ = 60
export const FRAME = 1 / HZ
/** One short of the end, so that no contender finishes or loops. */
export const FRAMES = DURATION * HZ - 1
export const PROPERTIES = ['x', 'y', 'rotation', 'alpha'] as const
/** Every value lies within this distance of 0. */
export const REACH = 100

export type Target = Record<(typeof PROPERTIES)[number], number>
export type Curves = 'linear' | 'keywords' | 'handles'

export interface Key {
  readonly time: number
  readonly value: number
  readonly ease?: Exclude<Ease, 'hold'>
}

/** Channel n drives property n % 4 of target n / 4. */
export type Workload = readonly (readonly Key[])[]

/** An engine that has been loaded with a workload. */
export interface Contender {
  /** Moves on by one frame, until its values stand in the host's own storage. */
  step(): void
  seek(time: number): void
  read(channel: number): number
}

export function seededRandom(seed: number): () => number {
  let state = seed
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0
    return state / 2 ** 32
  }
}

/** Each target has key times of its own. Every number fits the 32-bit floats that three stores. */
export function createWorkload(targets: number, keys: number, curves: Curves): Workload {
  const random = seededRandom(1)
  const keywords = ['ease', 'ease-in', 'ease-out', 'ease-in-out'] as const
  const eases: Record<Curves, () => Key['ease']> = {
    linear: () => undefined,
    keywords: () => keywords[Math.floor(random() * keywords.length)],
    handles: () => [0.1 + random() * 0.8, random(), 0.1 + random() * 0.8, random()],
  }
  const timeOf = (index: number): number => {
    const jitter = index === 0 || index === keys - 1 ? 0 : (random() - 0.5) * 0.6
    return Math.fround(((index + jitter) / (keys - 1)) * DURATION)
  }
  return Array.from({ length: targets }).flatMap(() => {
    const times = Array.from({ length: keys }, (_, index) => timeOf(index))
    return PROPERTIES.map(() =>
      times.map((time) => ({ time, value: Math.fround((random() * 2 - 1) * REACH), ease: eases[curves]() })),
    )
  })
}

export function createTargets(workload: Workload): Target[] {
  return Array.from({ length: workload.length / PROPERTIES.length }, () => ({
    x: 0.5,
    y: 0.5,
    rotation: 0.5,
    alpha: 0.5,
  }))
}

export function readerOf(targets: readonly Target[]): Contender['read'] {
  return (channel) => targets[Math.floor(channel / PROPERTIES.length)][PROPERTIES[channel % PROPERTIES.length]]
}

export function targetName(channel: number): string {
  return `target${Math.floor(channel / PROPERTIES.length)}`
}

export function sequenceOf(workload: Workload): SequenceData {
  const tracks = workload.map((keys, channel) => ({
    binding: targetName(channel),
    property: PROPERTIES[channel % PROPERTIES.length],
    keys,
  }))
  return { version: 1, duration: DURATION, tracks }
}

/** The same channels, as a sequence for each target. */
export function sequencesOf(workload: Workload): SequenceData[] {
  const { tracks = [], ...rest } = sequenceOf(workload)
  return Array.from({ length: tracks.length / PROPERTIES.length }, (_, target) => ({
    ...rest,
    tracks: tracks.slice(target * PROPERTIES.length, (target + 1) * PROPERTIES.length),
  }))
}

/** Every kind of track at once, to find garbage that plain numbers would not make. */
export function cinematicOf(workload: Workload): SequenceData {
  const across = <Value>(from: Value, to: Value): { time: number; value: Value; ease: Ease }[] => [
    { time: 0, value: from, ease: 'ease-in-out' },
    { time: DURATION, value: to, ease: 'linear' },
  ]
  const plain = sequenceOf(workload)
  const points = Array.from({ length: 8 }, (_, index) => [index * 100, (index % 2) * 80])
  return {
    ...plain,
    tracks: [
      ...(plain.tracks ?? []),
      ...Array.from({ length: 20 }, (_, index) => [
        { binding: `target${index}`, property: 'tint', keys: across('#ff5d6c', '#3fe0c5') },
        { binding: `target${index}`, property: 'visible', keys: across(true, false) },
        { binding: `target${index}`, property: 'state', keys: across('open', 'shut') },
      ]).flat(),
      { binding: 'Screen', property: 'fade', keys: across(1, 0) },
      { binding: 'Screen', property: 'letterbox', keys: across(0, 1) },
      { binding: 'Wide', property: 'zoom', keys: across(0.5, 2) },
    ],
    paths: Array.from({ length: 20 }, (_, index) => ({
      binding: `ship${index}`,
      points: index === 2 ? points.map(([x, y]) => [x, y, x]) : points,
      orient: true,
      keys: across(0, 1),
    })),
    origin: 'Still',
    rotations: [{ binding: 'ship1', keys: across([0, 0, 0], [40, 170, 0]) }],
    cameras: [
      { binding: 'Crane', z: 50, lookAt: 'ship1', shake: 1 },
      { binding: 'Wide', lookAt: 'Still', lookWeight: 0.5 },
      { binding: 'Chase', follow: 'ship0', shake: 4, shakeRoll: 1 },
    ],
    shots: [0, 2, 4, 6, 8].map((time, index) => ({ time, camera: ['Chase', 'Wide', 'Crane'][index % 3], blend: 1.5 })),
    clips: [{ time: 1, binding: 'ship0', clip: 'roll' }],
    subtitles: [{ time: 1, duration: 5, text: 'Hold your course.' }],
  }
}
