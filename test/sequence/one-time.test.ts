import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { play, track } from './support.js'

/** A file in which everything changes at `time`. */
function changingAt(time) {
  return {
    duration: time + 1,
    tracks: [
      track('Door', 'open', [0, false], [time, true]),
      track('Door', 'x', [0, 0, 'hold'], [time, 5], [time + 1, 9]),
    ],
    cameras: [{ binding: 'A' }, { binding: 'B', x: 1 }],
    shots: [
      { time: 0, camera: 'A' },
      { time, camera: 'B' },
    ],
    subtitles: [
      { time: 0, duration: time, text: 'old' },
      { time, duration: 1, text: 'new' },
    ],
    clips: [{ time, binding: 'Door', clip: 'swing' }],
    cues: [{ time, name: 'now' }],
  }
}

function stageOf({ bindings: [door], camera, subtitles }) {
  return [door.get('open'), door.get('x'), door.clip, camera.x, subtitles.map(({ text }) => text)]
}
const CHANGED = [true, expect.closeTo(5, 6), 'swing', 1, ['new']]

describe('all that is set for one time', () => {
  it('shows on the tick that reaches it, and not on the one before', () => {
    let playhead = 0
    for (let tick = 1; tick <= 600; tick++) {
      const before = playhead
      playhead += 1 / 60
      if (tick % 6 !== 0) continue
      const { at } = play(changingAt(tick / 60))
      expect(stageOf(at(before))).toEqual([false, 0, null, 0, ['old']])
      expect(stageOf(at(playhead))).toEqual(CHANGED)
    }
  })

  it('shows as soon as its cue can fire, through any nesting', () => {
    const tenths = fc.integer({ min: 1, max: 50 }).map((count) => count / 10)
    const rate = fc.constantFrom(1, 0.3, 1.5, 3, 7)
    const holds = fc.property(tenths, tenths, tenths, rate, rate, (time, first, second, outer, inner) => {
      const { at, sequence } = play(
        { duration: 200, sequences: [{ time: first, sequence: 'a.json', rate: outer }] },
        {
          'a.json': { duration: 30, sequences: [{ time: second, sequence: 'b.json', rate: inner }] },
          'b.json': changingAt(time),
        },
      )
      expect(stageOf(at(sequence.cues[0].time - 1e-9))).toEqual(CHANGED)
    })
    fc.assert(holds, { seed: 1, numRuns: 100 })
  })

  it.each([[[1.1, 3.3]], [[3.3, 1.1]]])('keeps its order where one playing ends and the next begins: %j', (times) => {
    const lamp = {
      duration: 2.2,
      cues: [
        { time: 0, name: 'on' },
        { time: 2.2, name: 'off' },
      ],
    }
    const { sequence } = play(
      { sequences: times.map((time) => ({ time, sequence: 'lamp.json' })) },
      { 'lamp.json': lamp },
    )
    expect(sequence.cues.map(({ name, time }) => `${name} ${time}`)).toEqual(['on 1.1', 'off 3.3', 'on 3.3', 'off 5.5'])
  })
})

describe('a nested file hides only what it drives', () => {
  const filming = (x, ...times) => ({
    cameras: times.map((_, index) => ({ binding: `Cam${index}`, x: x + index })),
    shots: times.map((time, index) => ({ time, camera: `Cam${index}` })),
  })
  const nest = (time, sequence, rate = 1) => ({ sequences: [{ time, sequence, rate }] })

  it("leaves the outer file's shots running until it has its own", () => {
    const { at } = play(
      { ...filming(10, 0, 2), ...nest(1, 'a.json') },
      { 'a.json': { duration: 5, ...filming(20, 3) } },
    )
    expect([1.5, 2, 4, 6].map((time) => at(time).camera.x)).toEqual([10, 11, 20, 11])
  })

  it('keeps the camera when the file around it cuts for the first time', () => {
    const { at } = play(nest(0, 'a.json'), {
      'a.json': { ...filming(10, 5), ...nest(1, 'b.json') },
      'b.json': { duration: 7, ...filming(20, 1) },
    })
    expect([1, 2, 6, 8].map((time) => at(time).camera?.x)).toEqual([undefined, 20, 20, 10])
  })

  it('does not shorten its sounds and videos by its rate', () => {
    const media = {
      sounds: [{ time: 2, sound: 'a.ogg', duration: 3 }],
      videos: [{ time: 2, video: 'a.mp4', duration: 3 }],
    }
    const { sequence } = play(nest(1, 'a.json', 2), { 'a.json': media })
    expect([...sequence.sounds, ...sequence.videos].map(({ time, end }) => [time, end])).toEqual([
      [2, 5],
      [2, 5],
    ])
  })

  it.each([
    [true, false, 50],
    [false, true, 0],
    [true, true, 0],
  ])('hands over the last value of the track that is kept (inner %s, outer %s)', (inner, outer, value) => {
    const { sequence } = play(
      { tracks: [{ ...track('Door', 'x', [0, 0]), keep: outer }], ...nest(inner ? 1 : 8, 'a.json') },
      { 'a.json': { duration: 2, tracks: [{ ...track('Door', 'x', [0, 10], [2, 50]), keep: inner }] } },
    )
    expect(sequence.kept).toEqual([{ binding: 'Door', property: 'x', value }])
  })
})
