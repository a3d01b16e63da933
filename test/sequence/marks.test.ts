import { describe, expect, it } from 'vitest'
import { faultsOf, keys, play, track } from './support.js'

const WHOLE = keys([0, 0], [10, 1])
const near = (x, y) => ({ x: expect.closeTo(x), y: expect.closeTo(y) })

function marked(main, marks, others = {}) {
  const played = play(main, others, marks)
  played.at(0).setMarks(marks)
  return played
}

describe('an origin', () => {
  const marks = { Player: { x: 1000, y: 2000 }, Door: { x: 50, y: 60 } }

  it('moves tracks of x and y, paths, props and cameras, and nothing else', () => {
    const { values, at, sequence } = marked(
      {
        origin: 'Player',
        tracks: [track('Ship', 'x', [0, -100], [10, 0]), track('Ship', 'alpha', [0, 1]), track('Cam', 'y', [0, 7])],
        paths: [
          {
            binding: 'Tug',
            points: [
              [0, 0],
              [0, 80],
            ],
            keys: WHOLE,
          },
        ],
        props: [{ binding: 'Crate', rig: 'crate.json' }],
        cameras: [
          { binding: 'Cam', x: 5 },
          { binding: 'Chase', follow: 'Tug', x: 3 },
          { binding: 'Lost', follow: 'Gone', x: 3 },
        ],
        shots: [
          { time: 0, camera: 'Cam' },
          { time: 5, camera: 'Chase' },
          { time: 9, camera: 'Lost' },
        ],
      },
      marks,
    )
    expect(sequence.marks).toEqual(['Player'])
    expect(values(5)).toMatchObject({ Ship: { x: 950, alpha: 1 }, Tug: near(1000, 2040), Crate: marks.Player })
    expect(at(1).camera).toMatchObject({ x: 1005, y: 2007 })
    expect(at(5).camera).toMatchObject(near(1003, 2040))
    expect(at(9).camera).toMatchObject({ x: 1003, y: 2000 })
  })

  it('is that of the outer file, unless a nested one has its own', () => {
    const slide = { duration: 2, tracks: [track('Ship', 'x', [0, 1])] }
    const sequences = [
      { time: 0, sequence: 'plain.json' },
      { time: 2, sequence: 'own.json', bindings: [{ from: 'Here', to: 'Door' }] },
    ]
    const { values } = marked({ origin: 'Player', sequences }, marks, {
      'plain.json': slide,
      'own.json': { ...slide, origin: 'Here' },
    })
    expect([values(1).Ship.x, values(3).Ship.x]).toEqual([1001, 51])
  })

  it('is in the values that are kept, for that pose alone', () => {
    const { at, sequence } = marked(
      { origin: 'Door', tracks: [{ ...track('Ship', 'x', [0, 0], [10, 5]), keep: true }] },
      marks,
    )
    expect(at(1).keptValues()).toEqual([{ binding: 'Ship', property: 'x', value: 55 }])
    expect(sequence.createPose().keptValues()[0].value).toBe(5)
  })
})

describe("a path's named point", () => {
  const paths = [{ binding: 'Guard', points: ['Guard', [10, 0], 'Gate'], keys: keys([0, 0], [10, 1]), keep: true }]
  const marks = { Guard: { x: -40, y: 30 }, Gate: { x: 300, y: 400 } }

  it.each([undefined, 'Gate'])('is where the binding stood, with the origin %s', (origin) => {
    const { values, at, sequence } = marked({ origin, paths }, marks)
    expect([values(0).Guard, values(10).Guard]).toEqual([near(-40, 30), near(300, 400)])
    expect(
      at(0)
        .keptValues()
        .map(({ value }) => value),
    ).toEqual([expect.closeTo(300), expect.closeTo(400)])
    expect(sequence.bindings).toEqual(expect.arrayContaining(['Guard', 'Gate']))
  })

  it('may be where the actor stands already', () => {
    const here = { x: 4, y: 5 }
    const { values } = marked(
      { paths: [{ binding: 'Guard', points: ['Guard', 'Gate'], keys: WHOLE }] },
      { Guard: here, Gate: here },
    )
    expect(values(5).Guard).toEqual(here)
  })

  it("cannot be one of the sequence's own things", () => {
    expect(
      faultsOf({ origin: 'Cam', paths, cameras: [{ binding: 'Cam' }], props: [{ binding: 'Gate', rig: 'a.json' }] }),
    ).toEqual([
      expect.stringContaining('origin: "Cam" stands nowhere'),
      expect.stringContaining('paths[0].points[2]: "Gate" stands nowhere'),
    ])
  })
})

describe('an actor on a path', () => {
  const walk = { left: 'walk-left', right: 'walk-right', up: 'walk-up', down: 'walk-down' }
  const clipsAt = (path, times, clips = []) => {
    const { at } = play({ paths: [{ binding: 'Guard', ...path }], clips })
    return times.map((time) => [at(time).bindings[0].clip, at(time).bindings[0].clipTime])
  }
  const corner = [
    [0, 0],
    [100, 0],
    [100, -100],
  ]

  it('walks by its heading with no restart at a turn, and idles where it stops', () => {
    const path = { points: corner, walk, idle: 'idle', keys: keys([1, 0], [5, 1]) }
    expect(clipsAt(path, [0.5, 1.5, 4.5, 5, 10])).toEqual([
      ['idle', 0.5],
      ['walk-right', 0.5],
      ['walk-up', 3.5],
      ['idle', 0],
      ['idle', 5],
    ])
  })

  it('faces the way that it last went, backwards too', () => {
    const idle = { left: 'left', right: 'right' }
    const path = { points: corner.slice(0, 2), walk, idle, keys: keys([0, 0], [2, 1], [3, 1], [5, 0]) }
    expect(clipsAt(path, [1, 2.5, 4, 6]).map(([clip]) => clip)).toEqual(['walk-right', 'right', 'walk-left', 'left'])
  })

  it('keeps to one clip along a diagonal', () => {
    const path = {
      points: [
        [0.1, 0.1],
        [33.3, 33.3],
        [70.7, 70.7],
      ],
      walk,
      keys: WHOLE,
    }
    const times = Array.from({ length: 99 }, (_, step) => step / 10)
    expect(new Set(clipsAt(path, times).map(([clip]) => clip))).toEqual(new Set(['walk-right']))
  })

  it('gives way to a clip that starts later', () => {
    const path = { points: corner, walk: 'walk', idle: 'idle', keys: keys([0, 0], [5, 1]) }
    const clips = [{ time: 5, binding: 'Guard', clip: 'salute', duration: 1 }]
    expect(clipsAt(path, [4, 5, 6], clips).map(([clip]) => clip)).toEqual(['walk', 'salute', 'idle'])
  })

  it('names a misspelt direction', () => {
    const paths = [{ binding: 'Guard', points: corner, walk: { lefd: 'a' }, keys: WHOLE }]
    expect(faultsOf({ paths })).toEqual([expect.stringMatching(/walk\.lefd.*"left"/)])
  })
})
