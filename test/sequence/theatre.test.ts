import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { agrees, compareWithTheatre } from '../../scripts/conformance/theatre.js'
import { importTheatre } from '../../src/assets/theatre/convert.js'
import { frame, sheet, state } from './theatre-support.js'

const RUNS = 40
const ramp = [frame(0, 0), frame(4, 1)]

function convert(scene, options = {}) {
  const { sequences, notes } = importTheatre(state({ Scene: scene }), 'state.json', options)
  return { tracks: sequences.get('Scene')?.tracks, notes: notes.join('\n') }
}

function disagreements(scene) {
  const compared = compareWithTheatre(state({ Scene: scene }), 'state.json', 40)
  expect(compared).not.toEqual([])
  return compared.filter((track) => !agrees(track))
}

describe('an imported track agrees with @theatre/core', () => {
  const between = (min, max) => fc.integer({ min: min * 1000, max: max * 1000 }).map((n) => n / 1000)
  const level = fc.nat(255).map((n) => n / 255)
  const number = between(-100, 100)
  const inRange = between(0.02, 0.98)
  const framesOf = (value, position, x, y = between(-1, 2)) =>
    fc.array(
      fc.record(
        {
          position,
          value,
          handles: fc.tuple(x, y, x, y),
          connectedRight: fc.nat(5).map(Boolean),
          type: fc.constantFrom('bezier', 'bezier', 'hold'),
        },
        { requiredKeys: ['position', 'value', 'handles', 'connectedRight'] },
      ),
      { minLength: 1, maxLength: 6 },
    )
  const sorted = (frames) => frames.map((list) => [...list].sort((a, b) => a.position - b.position))
  const crowded = fc.integer({ min: -1, max: 6 }).map((n) => n * 2)

  it.each([
    ['numbers, with holds, gaps and overshoots', sorted(framesOf(number, between(0, 10), between(0, 1)))],
    ['keys outside the sheet', sorted(framesOf(number, between(-5, 20), between(0, 1)))],
    ['keys that share a position', sorted(framesOf(number, crowded, inRange))],
    ['keys out of order', framesOf(number, crowded, inRange)],
    ['handles that reach a little past a key', sorted(framesOf(number, between(0, 10), between(-0.2, 1)))],
    [
      'colours',
      sorted(framesOf(fc.record({ r: level, g: level, b: level, a: level }), between(0, 10), inRange, between(0, 1))),
    ],
    ['booleans', sorted(framesOf(fc.boolean(), crowded, inRange))],
    ['strings', sorted(framesOf(fc.constantFrom('', 'a', '#fff', '#123456'), crowded, inRange))],
    [
      'images',
      sorted(
        framesOf(
          fc.constantFrom('a.png', 'b.png').map((id) => ({ type: 'image', id })),
          crowded,
          inRange,
        ),
      ),
    ],
  ])('for %s', (_, frames) => {
    const holds = fc.property(frames, (list) => {
      expect(disagreements(sheet([['Box', ['a', 'b'], list]]))).toEqual([])
    })
    fc.assert(holds, { seed: 1, numRuns: RUNS })
  })

  it('for names that mean something else here', () => {
    const scene = sheet([
      ['Box', ['visible'], ramp],
      ['Box', ['tint'], ramp],
      ['Box', ['x'], [frame(0, 'left')]],
      ['Screen', ['rotation', 'x'], ramp],
      ['Screen', ['fade'], ramp],
      ['Screen', ['letterbox'], ramp],
      ['Player', ['x'], ramp],
      ['__proto__', ['constructor'], ramp],
    ])
    expect(disagreements(scene)).toEqual([])
    const { tracks, notes } = convert(scene)
    expect(tracks.map(({ binding }) => binding).slice(3)).toEqual([
      'Screen',
      'ScreenObject',
      'Screen',
      'PlayerProxy',
      '__proto__',
    ])
    expect(notes).toMatch(
      /"Screen" fade: moved to the binding ScreenObject.*\n.*"Player" x: moved to the binding PlayerProxy/,
    )
  })
})

describe('the import', () => {
  it('writes one key for each keyframe, with its handles', () => {
    const frames = [frame(1, 5), frame(2, 6, { type: 'hold' }), frame(3, 7)]
    expect(convert(sheet([['Box', ['position', 'x'], frames]]))).toEqual({
      notes: '',
      tracks: [
        {
          binding: 'Box',
          property: 'position.x',
          keys: [
            { time: 1, value: 5, ease: [0.5, 0, 0.5, 1] },
            { time: 2, value: 6, ease: 'hold' },
            { time: 3, value: 7 },
          ],
        },
      ],
    })
  })

  it("cuts a stretch at the sheet's length with one key, and says so", () => {
    const { tracks, notes } = convert(sheet([['Box', ['x'], ramp]], 2))
    expect(tracks[0].keys).toMatchObject([{ time: 0 }, { time: 2, value: expect.closeTo(0.5) }])
    expect(notes).toContain("cut to the sheet's length of 2 s")
  })

  it('keeps both of two props whose paths join to one name', () => {
    const { tracks, notes } = convert(
      sheet([
        ['Box', ['a', 'b'], ramp],
        ['Box', ['a.b'], ramp],
      ]),
    )
    expect(tracks.map(({ property }) => property)).toEqual(['a.b', 'a.b-2'])
    expect(notes).toContain('renamed to "a.b-2"')
  })

  it('names static values, or keeps them when asked, and uses one for a track with no keys', () => {
    const scene = sheet(
      [
        ['Box', ['x'], []],
        ['Box', ['y'], []],
      ],
      10,
      { Box: { x: 3, size: { w: 4 } } },
    )
    const { tracks, notes } = convert(scene)
    expect(tracks).toEqual([{ binding: 'Box', property: 'x', keys: [{ time: 0, value: 3 }] }])
    expect(notes).toMatch(/"Box" y: left out: its track has no keys\n.*static values left out.*: size.w/)
    expect(convert(scene, { statics: true }).tracks.map(({ property }) => property)).toEqual(['x', 'size.w'])
  })

  it('names what it cannot read, and carries on', () => {
    const { tracks, notes } = convert(
      sheet([
        ['Box', ['odd'], [frame(0, [1])]],
        ['Box', ['x'], [...ramp, frame(5, 'a')]],
        ['Box', ['huge'], [frame(0, 1e99)]],
      ]),
    )
    expect(tracks).toMatchObject([{ property: 'x', keys: [{ value: 0 }, { value: 1 }] }])
    expect(notes).toMatch(/odd: left out.*\n.*x: left out: 1 of its keys.*\n.*huge: left out/)
  })

  it('turns rotations from degrees when asked, and says when it should be', () => {
    const turn = [frame(0, 0), frame(2, 180)]
    const scene = sheet([
      ['Box', ['rotation', 'y'], turn],
      ['Box', ['position', 'y'], turn],
    ])
    expect(convert(scene).notes).toContain('--degrees')
    expect(convert(scene, { degrees: true }).tracks.map(({ keys }) => keys[1].value)).toEqual([Math.PI, 180])
  })

  it('reads keys that are stored by id', () => {
    const byId = { byId: { b: ramp[1], a: ramp[0] }, allIds: { a: true, b: true } }
    expect(convert(sheet([['Box', ['x'], byId]]))).toEqual(convert(sheet([['Box', ['x'], ramp]])))
  })

  it('refuses other files, and broken exports by place', () => {
    expect(() => importTheatre('{ "version": 1 }', 'pack.json')).toThrow(/^pack.json: this is not a project state/)
    expect(() => convert(sheet([['Box', ['x'], [frame('soon', 1)]]]))).toThrow('track0.keyframes[0].position')
  })
})
