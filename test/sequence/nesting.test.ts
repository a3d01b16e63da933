import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { fetchSequence } from '../../src/assets/sequence/fetch.js'
import { faultsOf, filesOf, keys, play, track } from './support.js'

const slide = { duration: 2, tracks: [track('Ship', 'x', [0, 100], [2, 200])] }
const place = (sequence, time = 0, rest = {}) => ({ time, sequence, ...rest })

describe('a nested sequence', () => {
  it('wins while it runs, and then gives way to the file around it', () => {
    const main = { tracks: [track('Ship', 'x', [0, 0], [10, 10])], sequences: [place('slide.json', 4)] }
    const { values } = play(main, { 'slide.json': slide })
    expect([3, 4, 5, 6, 10].map((time) => values(time).Ship.x)).toEqual(
      [3, 100, 150, 6, 10].map((x) => expect.closeTo(x, 9)),
    )
  })

  it('holds its ends when nothing else drives the property, and can be placed twice', () => {
    const { values } = play(
      { sequences: [place('slide.json', 8), place('slide.json', 2, { rate: 2 })] },
      { 'slide.json': slide },
    )
    expect([0, 2.5, 7, 8, 10].map((time) => values(time).Ship.x)).toEqual([100, 150, 200, 100, 200])
  })

  it('takes over from a path, and hands back to it', () => {
    const paths = [
      {
        binding: 'Ship',
        points: [
          [0, 0],
          [10, 10],
        ],
        keys: keys([0, 0], [10, 1]),
      },
    ]
    const { values } = play({ paths, sequences: [place('slide.json', 4)] }, { 'slide.json': slide })
    expect(values(5).Ship).toEqual({ x: 150, y: expect.closeTo(5) })
    expect(values(7).Ship.x).toBeCloseTo(7)
  })

  it('carries times, rates, names and file paths through every level', () => {
    const inner = {
      ...slide,
      cues: [{ time: 2, name: 'done' }],
      sounds: [{ time: 1, sound: '../../ping.mp3' }],
      props: [{ binding: 'Ship', rig: 'tug.json' }],
      clips: [{ time: 0, binding: 'Ship', clip: 'roll' }],
      subtitles: [{ time: 0, duration: 2, text: 'Now' }],
    }
    const middle = {
      duration: 4,
      sequences: [place('b/inner.json', 2, { rate: 2, bindings: [{ from: 'Ship', to: 'Lead' }] })],
    }
    const main = { sequences: [place('a/middle.json', 5, { rate: 2, bindings: [{ from: 'Lead', to: 'Escort' }] })] }
    const { sequence, values, at } = play(main, { 'a/middle.json': middle, 'a/b/inner.json': inner })
    expect(values(6.25)).toEqual({ Escort: { x: 150 } })
    expect([at(6.25).bindings[0].clipTime, at(6.25).subtitle?.text, at(6.5).subtitle]).toEqual([1, 'Now', null])
    expect(sequence).toMatchObject({
      cues: [{ time: 6.5 }],
      sounds: [{ time: 6.25, path: 'ping.mp3' }],
      props: [{ binding: 'Escort', rig: 'a/b/tug.json' }],
    })
  })

  it('does not black the screen before it starts', () => {
    const fadeIn = { duration: 2, tracks: [track('Screen', 'fade', [0, 1], [2, 0])] }
    const { at } = play({ sequences: [place('in.json', 4)] }, { 'in.json': fadeIn })
    expect([0, 4, 5, 8].map((time) => at(time).fade)).toEqual([0, 1, 0.5, 0])
  })

  it('has cameras of its own, and the interrupted shot comes back', () => {
    const shot = (x) => ({ cameras: [{ binding: 'Cam', x }], shots: [{ time: 0, camera: 'Cam', blend: 1 }] })
    const { at } = play({ ...shot(0), sequences: [place('cut.json', 4)] }, { 'cut.json': { duration: 2, ...shot(80) } })
    expect([3, 4.5, 5.5, 6].map((time) => at(time).camera?.x)).toEqual([0, expect.closeTo(40), 80, 0])
  })

  it('may end on the last frame despite rounding, with its last cue in reach', () => {
    const child = { duration: 0.2, cues: [{ time: 0.2, name: 'end' }] }
    expect(play({ duration: 0.3, sequences: [place('c.json', 0.1)] }, { 'c.json': child }).sequence.cues[0].time).toBe(
      0.3,
    )
  })

  it('is fetched once however often it is placed', async () => {
    const read = filesOf({ sequences: [place('slide.json'), place('./slide.json', 5)] }, { 'slide.json': slide })
    const asked = []
    const sequence = await fetchSequence('main.json', async (path) => asked.push(path) && read(path))
    expect([asked, sequence.bindings]).toEqual([['main.json', 'slide.json'], ['Ship']])
    await expect(fetchSequence('lost.json', () => Promise.reject(new Error('HTTP 404')))).rejects.toThrow(
      'lost.json: HTTP 404',
    )
  })
})

describe('faults of nesting', () => {
  it('names the files of a cycle', () => {
    const others = { 'a.json': { sequences: [place('x/b.json')] }, 'x/b.json': { sequences: [place('../a.json')] } }
    expect(faultsOf({ sequences: [place('a.json')] }, others)).toEqual([
      'x/b.json: sequences[0].sequence: a cycle of nested sequences: a.json -> x/b.json -> a.json',
    ])
    expect(faultsOf({ sequences: [place('./main.json')] })[0]).toContain('main.json -> main.json')
  })

  it('blames the entry for a missing file, and the file for its own faults', () => {
    expect(faultsOf({ sequences: [place('lost.json'), place('bad.json')] }, { 'bad.json': { duration: -1 } })).toEqual([
      'main.json: sequences[0].sequence: cannot read "lost.json": the file does not exist',
      expect.stringMatching(/^bad.json: duration: /),
    ])
  })

  it.each([
    [{ sequences: [place('slide.json', 9)] }, 'sequences[0].sequence: it ends too late: 11 is past the duration'],
    [{ sequences: [place('slide.json', 0, { bindings: [{ from: 'Ship', to: 'Player' }] })] }, 'renamed to Player'],
    [{ sequences: [place('slide.json', 0, { bindings: [{ from: 'Shp', to: 'A' }] })] }, 'Did you mean "Ship"?'],
    [
      { tracks: [{ ...track('Ship', 'x', [0, true]), type: 'boolean' }], sequences: [place('slide.json')] },
      'but elsewhere true or false',
    ],
    [
      { props: [{ binding: 'Tug', rig: 'a.json' }], sequences: [place('prop.json')] },
      'is b.json, but elsewhere a.json',
    ],
  ])('refuses case %#', (main, message) => {
    const others = { 'slide.json': slide, 'prop.json': { props: [{ binding: 'Tug', rig: 'b.json' }] } }
    expect(faultsOf(main, others)).toEqual([expect.stringContaining(message)])
  })
})

describe('the pose', () => {
  it('is the same whatever was sampled before', () => {
    const scene = {
      duration: 4,
      tracks: [
        track('Ship', 'alpha', [0, 0, 'ease'], [1, 1, 'hold'], [2, 0.5, [1, 0, 0, 1]], [4, 0]),
        track('Ship', 'tint', [1, '#f00', 'ease-in'], [3, '#0ff']),
        track('Ship', 'state', [0, 'a'], [2, 'b']),
        track('Screen', 'fade', [0, 1], [1, 0]),
      ],
      paths: [
        {
          binding: 'Ship',
          points: [
            [0, 0],
            [9, 3],
            [2, 8],
          ],
          orient: true,
          keys: keys([0, 0, 'ease'], [4, 1]),
        },
      ],
      cameras: [
        { binding: 'A', follow: 'Ship', shake: 3 },
        { binding: 'B', lookAt: 'Player', zoom: 2 },
      ],
      shots: [
        { time: 0.5, camera: 'A' },
        { time: 2, camera: 'B', blend: 1 },
      ],
      clips: [{ time: 1, binding: 'Ship', clip: 'roll', duration: 1 }],
      subtitles: [{ time: 1, duration: 1, text: 'Hi' }],
    }
    const main = { ...scene, duration: 10, sequences: [place('scene.json', 3), place('scene.json', 5, { rate: 2 })] }
    const start = () => play(main, { 'scene.json': scene }, { Player: { x: 1, y: 2 } })
    const snapshot = ({ at, values }, time) => {
      const { camera, fade, subtitle, bindings } = at(time)
      return JSON.stringify([
        camera,
        fade,
        subtitle,
        bindings.map(({ clip, clipTime }) => [clip, clipTime]),
        values(time),
      ])
    }
    const used = start()
    const time = fc.oneof(
      fc.nat(22).map((n) => n / 2),
      fc.double({ min: -1, max: 11, noNaN: true }),
    )
    fc.assert(
      fc.property(time, (at) => snapshot(used, at) === snapshot(start(), at)),
      { seed: 1, numRuns: 150 },
    )
  })

  it('is not shared between playbacks', () => {
    const { sequence, at } = play(slide)
    const other = sequence.createPose()
    expect([at(2).bindings[0].get('x'), other.bindings[0].get('x')]).toEqual([200, 100])
  })
})
