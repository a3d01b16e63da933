import bezier from 'bezier-easing'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { formatColor } from '../../src/sequence/color.js'
import { easeFunction } from '../../src/sequence/ease.js'
import { compileTracks } from '../../src/sequence/tracks.js'
import { keys, play, track } from './support.js'

describe('tracks', () => {
  it('has the first value before the first key, and the last after the last', () => {
    const { values } = play({ tracks: [track('Ship', 'x', [2, 10], [4, 30])] })
    expect([-1, 0, 2, 3, 4, 10, 99].map((time) => values(time).Ship.x)).toEqual([10, 10, 10, 20, 30, 30, 30])
  })

  it('shapes the stretch that leaves a key', () => {
    const { values } = play({ tracks: [track('Ship', 'x', [0, 0, 'hold'], [2, 10], [4, 20, 'ease-in'], [6, 21])] })
    expect([1.999, 2, 3].map((time) => values(time).Ship.x)).toEqual([0, 10, 15])
    expect(values(5).Ship.x).toBeCloseTo(20.315357, 5)
  })

  it('steps booleans and strings at their keys', () => {
    const { values } = play({
      tracks: [track('Door', 'visible', [0, true], [2, false]), track('Door', 'state', [1, 'shut', 'ease'], [2, ''])],
    })
    expect(values(1.999).Door).toEqual({ visible: true, state: 'shut' })
    expect(values(2).Door).toEqual({ visible: false, state: '' })
  })

  it('mixes colours in Oklab and hands them over as numbers', () => {
    const { at } = play({ tracks: [track('Lamp', 'tint', [0, '#F00'], [2, '#0000ff'])] })
    expect([0, 1, 2].map((time) => at(time).bindings[0].get('tint'))).toEqual([0xff0000, 0x8c53a2, 0x0000ff])
  })

  it('gives back every keyed colour exactly', () => {
    const exact = fc.property(fc.nat(0xffffff), (color) => {
      const sampler = compileTracks([{ keys: keys([0, formatColor(color)], [1, '#123456']) }]).createSampler()
      sampler.sample(0)
      return sampler.get(0) === color
    })
    fc.assert(exact, { seed: 1, numRuns: 500 })
  })

  it('keeps an overshooting colour inside the gamut', () => {
    const { values } = play({ tracks: [track('Lamp', 'tint', [0, '#000', [0.3, -3, 0.7, 4]], [10, '#fff'])] })
    expect([values(2).Lamp.tint, values(8).Lamp.tint]).toEqual(['#000000', '#ffffff'])
  })

  it('lets a stated type keep text that looks like a colour', () => {
    const { at } = play({ tracks: [{ ...track('Sign', 'label', [0, '#123']), type: 'string' }] })
    expect(at(0).bindings[0].get('label')).toBe('#123')
  })

  it('treats names that objects inherit as ordinary', () => {
    const { at, values } = play({ tracks: [track('__proto__', 'constructor', [0, 3])] })
    expect(JSON.stringify(values(0))).toBe('{"__proto__":{"constructor":3}}')
    expect(at(0).bindings[0].get('toString')).toBeUndefined()
  })

  it('stays finite between keys that are as close as numbers can be', () => {
    const { values } = play({ tracks: [track('Ship', 'x', [0, 1], [Number.MIN_VALUE, 2])] })
    expect([values(0).Ship.x, values(1).Ship.x]).toEqual([1, 2])
  })

  it('clamps an overshooting fade, and binds no entity for the screen', () => {
    const { at, sequence } = play({
      tracks: [
        track('Screen', 'fade', [0, 1, [0.3, -3, 0.7, 4]], [10, 0]),
        track('Screen', 'letterbox', [0, 0], [10, 1]),
      ],
    })
    expect([at(2).fade, at(8).fade, at(5).letterbox]).toEqual([1, 0, 0.5])
    expect(sequence.bindings).toEqual([])
  })

  it('lists the final values of kept tracks and paths only', () => {
    const { sequence } = play({
      tracks: [{ ...track('Door', 'tint', [0, '#000'], [3, '#f80']), keep: true }, track('Door', 'x', [0, 1])],
      paths: [
        {
          binding: 'Tug',
          points: [
            [0, 0],
            [30, 40],
          ],
          keys: keys([0, 0], [1, 0.5]),
          keep: true,
        },
      ],
    })
    expect(sequence.kept).toEqual([
      { binding: 'Door', property: 'tint', value: 0xff8800 },
      { binding: 'Tug', property: 'x', value: expect.closeTo(15) },
      { binding: 'Tug', property: 'y', value: expect.closeTo(20) },
    ])
  })
})

describe('bezier eases', () => {
  it('agree with bezier-easing, on vertical and overshooting curves too', () => {
    const x = fc.oneof(
      fc.constantFrom(0, 1),
      fc.nat(1000).map((n) => n / 1000),
    )
    const y = fc.integer({ min: -2000, max: 3000 }).map((n) => n / 1000)
    const agrees = fc.property(fc.tuple(x, y, x, y), (handles) => {
      const [ours, theirs] = [easeFunction(handles), bezier(...handles)]
      const points = [1e-12, 1e-6, 0.5 + 1e-9, 1 - 1e-6, ...Array.from({ length: 101 }, (_, step) => step / 100)]
      return points.every((point) => Math.abs(ours(point) - theirs(point)) < 1e-6)
    })
    fc.assert(agrees, { seed: 1, numRuns: 1000 })
  })

  it.each([
    ['ease', 0.802403],
    ['ease-in', 0.315357],
    ['ease-out', 0.684643],
    ['ease-in-out', 0.5],
  ] as const)('give %s its CSS value half-way', (name, value) => {
    expect(easeFunction(name)(0.5)).toBeCloseTo(value, 5)
  })
})
