import { describe, expect, it } from 'vitest'
import { play } from './support.js'

describe('timed entries', () => {
  it('orders cues by time and then by file order, with their payloads', () => {
    const cues = [
      { time: 10, name: 'last', onSkip: 'fire', payload: { gold: [1] } },
      { time: 0, name: 'b', payload: null },
      { time: 0, name: 'a' },
    ]
    expect(play({ cues }).sequence.cues).toEqual([
      { ...cues[1], onSkip: 'fire' },
      { ...cues[2], onSkip: 'fire' },
      cues[0],
    ])
  })

  it('shows the later of two subtitles, and the same object while a line lasts', () => {
    const subtitles = [
      { time: 1, duration: 6, text: 'Long', speaker: 'Juno', id: 'long' },
      { time: 3, duration: 1, text: 'Short' },
    ]
    const { at } = play({ subtitles })
    const texts = [0.9, 1, 3, 4, 7].map((time) => at(time).subtitle?.text)
    expect(texts).toEqual([undefined, 'Long', 'Short', 'Long', undefined])
    expect(at(2).subtitle).toEqual({ text: 'Long', speaker: 'Juno', id: 'long' })
    expect(at(2).subtitle).toBe(at(5).subtitle)
  })

  it("plays a clip until the binding's next, or for its duration, and holds the last frame", () => {
    const clips = [
      { time: 1, binding: 'Tug', clip: 'boost', rate: 2, offset: 0.5 },
      { time: 3, binding: 'Tug', clip: 'roll', duration: 1 },
      { time: 8, binding: 'Tug', clip: 'idle' },
    ]
    const { at } = play({ clips })
    const seen = [0, 2, 3.5, 5, 10].map((time) => at(time).bindings.map(({ clip, clipTime }) => [clip, clipTime])[0])
    expect(seen).toEqual([
      [null, 0],
      ['boost', 2.5],
      ['roll', 0.5],
      [null, 0],
      ['idle', 2],
    ])
  })

  it('lists sounds with their defaults, and binds props', () => {
    const { sequence } = play({
      sounds: [
        { time: 2, sound: './a.mp3', channel: 'music', gain: 0.5, duration: 3, id: 'theme' },
        { time: 1, sound: 'b.mp3' },
      ],
      props: [{ binding: 'Tug', rig: 'rigs/tug.json' }],
    })
    expect(sequence.sounds).toEqual([
      { time: 1, path: 'b.mp3', channel: 'sfx', gain: 1 },
      { time: 2, end: 5, path: 'a.mp3', channel: 'music', gain: 0.5, id: 'theme' },
    ])
    expect(sequence).toMatchObject({ props: [{ binding: 'Tug', rig: 'rigs/tug.json' }], bindings: ['Tug'] })
  })
})
