import { expect, it } from 'vitest'
import { faultsOf, play, track } from './support.js'

const OUTER = {
  waits: [{ time: 9, signal: 'open', timeout: 5 }],
  sequences: [{ time: 2, sequence: 'parts/a.json', rate: 2, bindings: [{ from: 'Tv', to: 'Wall' }] }],
}
const INNER = {
  'parts/a.json': {
    waits: [{ time: 4, story: '../main.ink', knot: 'dock' }],
    sounds: [{ time: 0, sound: ['a.ogg', 'a.mp3'] }],
    videos: [{ time: 0, video: 'news.webm', binding: 'Tv', width: 160 }],
  },
}

it('lays the waits, lists of sounds and videos of a nested file into the outer one', () => {
  const { sequence } = play(OUTER, INNER)
  expect(sequence.waits).toEqual([{ time: 4, story: 'main.ink', knot: 'dock' }, OUTER.waits[0]])
  expect(sequence.sounds).toMatchObject([{ path: 'parts/a.ogg', fallbacks: ['parts/a.mp3'] }])
  expect(sequence.videos).toEqual([
    { time: 2, path: 'parts/news.webm', binding: 'Wall', width: 160, channel: 'sfx', gain: 1 },
  ])
  expect(sequence.bindings).toEqual(['Wall'])
})

it.each([
  [{ waits: [{ time: 1 }] }, 'waits[0]: a wait names either'],
  [{ waits: [{ time: 1, signal: 'a', story: 'a.ink' }] }, 'waits[0]: a wait names either'],
  [{ waits: [{ time: 1, signal: 'a', knot: 'b' }] }, 'waits[0].knot: only a wait for a "story"'],
  [{ waits: [{ time: 11, signal: 'a' }] }, 'waits[0].time: 11 is past the duration'],
  [{ sounds: [{ time: 0, sound: [] }] }, 'sounds[0].sound: needs at least one file'],
  [{ videos: [{ time: 0, video: 'a.mp4', binding: 'Player' }] }, 'videos[0].binding: "Player" is a reserved name'],
])('refuses %j', (data, fault) => expect(faultsOf(data)).toEqual([expect.stringContaining(fault)]))

it('says whether it fades the screen', () => {
  const fades = (property) => play({ tracks: [track('Screen', property, [0, 0])] }).sequence.fadesScreen
  expect([fades('fade'), fades('letterbox')]).toEqual([true, false])
})

it('gives the place of each number, for reading in bulk', () => {
  const { at, sequence } = play({ tracks: [track('Ship', 'state', [0, 'open']), track('Ship', 'x', [0, 0], [10, 20])] })
  const [ship] = at(0).bindings
  sequence.createPose().sample(9)
  const { values, index } = ship.slotOf('x')
  at(4)
  expect([values[index], ship.slotOf('state'), ship.slotOf('y')]).toEqual([8, undefined, undefined])
})
