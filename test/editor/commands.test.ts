import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { moveInTime } from '../../src/apps/editor/sequence/edits.js'
import { inspectSequence } from '../../src/assets/sequence/read.js'
import { INTRO, openEditor } from './session.js'

const track = (binding, property, ...keys) => ({
  binding,
  property,
  keys: keys.map(([time, value]) => ({ time, value })),
})
const editing = (more = {}, files = {}) => openEditor({ [INTRO]: { version: 1, duration: 10, ...more }, ...files })
const SHOTS = {
  cameras: [{ binding: 'Wide' }, { binding: 'Close', follow: 'Gate', x: 5 }],
  shots: [
    { time: 0, camera: 'Wide' },
    { time: 2, camera: 'Close' },
  ],
  props: [{ binding: 'Gate', rig: 'props/gate.json' }],
  tracks: [track('Gate', 'x', [0, 300]), track('Close', 'zoom', [0, 1], [4, 3])],
}
const compiled = (editor, path = INTRO) => inspectSequence(path, editor.textOf)
function poseAt(editor, time) {
  const pose = compiled(editor).sequence.createPose()
  pose.sample(time, () => undefined)
  return pose
}

describe('an ordinary action', () => {
  it('never deletes a shot or a key that another is moved, pasted or added onto', async () => {
    const editor = await editing(SHOTS)
    const starts = () => editor.dataOf().shots.map(({ time, camera }) => `${camera} ${time}`)
    editor.select([['shots', 0]])
    editor.nudge(2)
    expect(starts()).toEqual(['Wide 1.9', 'Close 2'])
    editor.nudge(0.1)
    expect(starts()).toEqual(['Close 2', 'Wide 2.1'])
    editor.seek(2)
    editor.pasteText(editor.copySelection())
    expect(starts()).toEqual(['Close 2', 'Wide 2.1', 'Wide 2.2'])
    await editor.add('shots', 2)
    expect([starts().length, editor.dataOf().cameras.length]).toEqual([3, 2])
    expect(editor.notice.value.text).toContain('a shot is at 2 s already')
    editor.select([['tracks', 1, 'keys', 0]])
    editor.nudge(4)
    expect(editor.dataOf().tracks[1].keys.map(({ time }) => time)).toEqual([3.9, 4])
  })

  it('makes room at the end, in the sequences that nest this one too, and stops a drag there', async () => {
    const editor = await editing(
      { sequences: [{ time: 6, sequence: 'part.json' }] },
      { 'part.json': { version: 1, duration: 4 } },
    )
    editor.open({ kind: 'file', id: 'part.json' })
    await editor.add('subtitles', 4)
    editor.duplicateSelection()
    editor.nudge(5)
    expect(editor.dataOf('part.json')).toMatchObject({
      duration: 8,
      subtitles: [{ time: 4 }, { time: 6, duration: 2 }],
    })
    expect([editor.dataOf().duration, await editor.savedFaults()]).toEqual([14, []])
    editor.travel('undo')
    expect([editor.dataOf('part.json').duration, editor.dataOf().duration]).toEqual([6, 12])
  })

  it('pastes a shot with its camera, its moves and the prop that it follows, into another folder', async () => {
    const editor = await editing(SHOTS, { 'scenes/other.json': { version: 1, duration: 6 } })
    editor.select([['shots', 1]])
    const copied = editor.copySelection()
    editor.open({ kind: 'file', id: 'scenes/other.json' })
    editor.seek(1)
    editor.pasteText(copied)
    expect(editor.dataOf('scenes/other.json')).toMatchObject({
      shots: [{ time: 1, camera: 'Close' }],
      cameras: [SHOTS.cameras[1]],
      props: [{ binding: 'Gate', rig: '../props/gate.json' }],
      tracks: [track('Close', 'zoom', [0, 1.5], [3, 3])],
    })
  })

  it('leaves a camera where it stood when the prop that it follows is deleted', async () => {
    const editor = await editing(SHOTS)
    editor.select([['props', 0]])
    editor.deleteSelection()
    expect([editor.dataOf().cameras[1], editor.textOf(INTRO).includes('Gate')]).toEqual([
      { binding: 'Close', x: 305 },
      false,
    ])
  })

  it('centres a camera on what it is told to follow, and leaves it there when it lets go', async () => {
    const editor = await editing({ cameras: [{ binding: 'Eye', x: 900, y: 700 }] })
    editor.posed.value = { ...editor.posed.value, places: new Map([['Hero', { x: 880, y: 650, rotation: 0 }]]) }
    const follow = (target) => editor.edit('Follow', (data) => editor.setFollow(data.cameras[0], target, data))
    follow('Hero')
    expect(editor.dataOf().cameras).toEqual([{ binding: 'Eye', follow: 'Hero' }])
    follow(undefined)
    expect(editor.dataOf().cameras).toEqual([{ binding: 'Eye', x: 880, y: 650 }])
  })

  it('stands a new prop where the camera looks', async () => {
    const editor = await editing()
    editor.posed.value = { ...editor.posed.value, camera: { x: 4000, y: -900, zoom: 1, roll: 0 } }
    await editor.add('props', 3)
    expect(editor.dataOf().tracks).toEqual([track('Prop1', 'x', [0, 4000]), track('Prop1', 'y', [0, -900])])
  })

  it("starts a new shot from a 3D game's view", async () => {
    const editor = await editing()
    const length = Math.hypot(-0.1, 0.5, 0.0625, 0.8)
    const quaternion = { x: -0.1 / length, y: 0.5 / length, z: 0.0625 / length, w: 0.8 / length }
    const camera = { x: 1.25, y: 2, z: 7.5, zoom: 1, roll: 0, fov: 40 }
    editor.posed.value = { ...editor.posed.value, camera: { ...camera, quaternion } }
    await editor.add('shots', 0)
    const near = Object.fromEntries(Object.entries(quaternion).map(([part, value]) => [part, expect.closeTo(value, 2)]))
    expect(poseAt(editor, 0).camera).toMatchObject({ ...camera, quaternion: near })
  })

  it.each([
    ['no fade', [], [0, 0, 0]],
    ['an opening fade', [track('Screen', 'fade', [0, 1], [1, 0])], [1, 0, 0]],
    ['a slow fade', [track('Screen', 'fade', [0, 1], [10, 0])], [1, 0.6, 0.21]],
  ])('fades in at 8 s, and leaves what came before with %s', async (_, tracks, before) => {
    const editor = await editing({ tracks })
    await editor.add('fade', 8)
    await editor.add('letterbox', 8)
    expect([0, 4, 7.9, 8, 8.5].map((time) => Number(poseAt(editor, time).fade.toFixed(2)))).toEqual([...before, 1, 0.5])
    expect([7.9, 8.5].map((time) => poseAt(editor, time).letterbox)).toEqual([0, 1])
  })

  it('is refused with its cause where it could only make a fault', async () => {
    const editor = await editing({ tracks: [track('Screen', 'fade', [0, 1], [1, 0])] })
    const text = editor.textOf(INTRO)
    editor.select([['tracks', 0, 'keys', 1]])
    editor.deleteSelection()
    expect([editor.textOf(INTRO), editor.notice.value.text]).toEqual([
      text,
      expect.stringContaining('a fade must end at 0'),
    ])
    editor.editPack('Add', (pack) => Object.assign(pack.cutscenes, { door: { sequence: INTRO, holds: [] } }))
    expect(editor.notice.value.text).toContain('background')
  })

  it('leaves a valid file, whichever follows which, and is seldom refused', async () => {
    const editor = await editing(SHOTS, { 'part.json': { version: 1, duration: 3, ...SHOTS, tracks: [] } })
    const original = editor.textOf(INTRO)
    const pick = (list, number) => list[number % list.length]
    const timeOf = (number) =>
      pick([0, 2, editor.duration.value, editor.duration.value - 0.1, (number % 97) / 10], number)
    const selectSome = (number) => {
      const row = pick(
        editor.rows.value.filter(({ paths }) => paths.length > 0),
        number,
      )
      if (row && number % 3 === 0) editor.selectRow(row)
      else if (row) editor.select(row.items.length > 0 ? [pick(row.items, number >> 3).path] : row.paths)
    }
    const additions = [
      'shots',
      'subtitles',
      'cues',
      'sounds',
      'waits',
      'ship',
      'props',
      'paths',
      'clips',
      'fade',
      'letterbox',
      'sequences',
    ]
    const actions = [
      ...additions.map((what) => (number) => editor.add(what, timeOf(number))),
      (number) => editor.nudge(pick([0.1, -0.1, 2, -2, 50], number >> 2)),
      (number) => {
        const [{ paths }, gesture] = [editor.selection.value, editor.beginGesture('Move')]
        for (const seconds of [1, timeOf(number) - 2])
          gesture.update((data) => moveInTime(data, paths, seconds, editor.moveOptions()))
        gesture.end()
      },
      () => editor.duplicateSelection(),
      () => editor.deleteSelection(),
      () => editor.keySelection(),
      (number) => {
        const copied = editor.copySelection()
        if (number % 2) editor.deleteSelection()
        editor.seek(timeOf(number >> 1))
        if (copied) editor.pasteText(copied)
      },
      (number) =>
        editor.addRecordedPath(
          'PlayerProxy',
          [0, 1, 2].map((time) => ({ time, x: time * 90, y: number % 50 })),
        ),
      () => editor.travel('undo'),
    ]
    const tally = { steps: 0, changed: 0, refused: 0 }
    const step = fc.tuple(
      fc.oneof(fc.nat(actions.length - 1), fc.integer({ min: additions.length, max: actions.length - 1 })),
      fc.nat(9999),
    )
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 14 }), async (steps) => {
        const document = editor.documentAt(INTRO)
        editor.workspace.history.forget(document)
        document.text.value = original
        for (const [action, number] of steps) {
          const before = document.text.value
          editor.notice.value = null
          selectSome(number)
          await actions[action](number)
          expect(compiled(editor).faults).toEqual([])
          tally.steps++
          tally.changed += Number(document.text.value !== before)
          const refusal = editor.notice.value?.tone === 'bad' && !editor.notice.value.text.includes('already. Move')
          tally.refused += Number(refusal)
        }
      }),
      { seed: 16, numRuns: Number(process.env.CRADL_RUNS ?? 50) },
    )
    // The refusal is a last resort. Without these, an editor that refused everything would pass.
    expect(tally.changed / tally.steps).toBeGreaterThan(0.7)
    expect(tally.refused / tally.steps).toBeLessThan(0.03)
    expect(await editor.savedFaults()).toEqual([])
  }, 60_000)
})

it('previews a drag without writing, and shares the tracks that it leaves alone', async () => {
  const editor = await editing(SHOTS)
  const [text, before] = [editor.textOf(INTRO), editor.sequence.value]
  const gesture = editor.beginGesture('Move', [['tracks', 1, 'keys', 1]])
  gesture.update((data) => moveInTime(data, [['tracks', 1, 'keys', 1]], 3))
  gesture.update((data) => moveInTime(data, [['tracks', 1, 'keys', 1]], 1))
  expect([editor.textOf(INTRO), editor.dataOf().tracks[1].keys[1].time]).toEqual([text, 5])
  expect(editor.sequence.value.tracks[0]).toBe(before.tracks[0])
  gesture.end()
  expect(editor.textOf(INTRO)).toBe(text.replace('"time": 4', '"time": 5'))
})

it('moves the keys that are there, and adds none, with auto-key off', async () => {
  const editor = await editing({ tracks: [track('Door', 'x', [0, 0], [4, 100])] })
  editor.autoKey.value = false
  editor.seek(2)
  editor.setProperty('Door', 'x', 80)
  expect(editor.dataOf().tracks).toEqual([track('Door', 'x', [0, 30], [4, 130])])
  editor.seek(4)
  editor.setProperty('Door', 'x', 7)
  expect(editor.dataOf().tracks).toEqual([track('Door', 'x', [0, 30], [4, 7])])
})

it('keeps everything where it stands when the origin changes', async () => {
  const editor = await editing(SHOTS)
  const homes = new Map([['Player', { x: 100, y: 0, rotation: 0 }]])
  editor.posed.value = { ...editor.posed.value, homes }
  editor.setOrigin('Player')
  expect(editor.dataOf()).toMatchObject({
    origin: 'Player',
    cameras: [{ x: -100 }, { x: 5 }],
    tracks: [track('Gate', 'x', [0, 200]), {}],
  })
})

it.each([
  ['a circle', (time) => ({ x: 300 * Math.cos(time), y: 300 * Math.sin(time) })],
  ['a corner with a rest', (time) => ({ x: 100 * Math.min(time, 3), y: 100 * Math.max(0, time - 5) })],
  ['there and back', (time) => ({ x: 400 - 100 * Math.abs(time - 4), y: 20 })],
])('records %s as a path with few keys that retraces it', async (_, placeAt) => {
  const editor = await editing({ duration: 3, tracks: [track('PlayerProxy', 'x', [0, 1])] })
  editor.seek(1)
  editor.addRecordedPath(
    'PlayerProxy',
    Array.from({ length: 481 }, (_, frame) => ({ time: 70 + frame / 60, ...placeAt(frame / 60) })),
  )
  const { paths, duration } = editor.dataOf()
  const errors = Array.from({ length: 81 }, (_, step) => {
    const [ship] = poseAt(editor, 1 + step / 10).bindings
    return Math.hypot(ship.get('x') - placeAt(step / 10).x, ship.get('y') - placeAt(step / 10).y)
  })
  expect(duration).toBe(9)
  expect(Math.max(...errors)).toBeLessThan(20)
  expect(paths[0].points.length + paths[0].keys.length).toBeLessThan(20)
})

it('records a walk over a 3D floor, in its small units', async () => {
  const editor = await editing()
  const placeAt = (time) => ({ x: Math.cos(time), y: 0, z: Math.sin(time) })
  editor.addRecordedPath(
    'Hero',
    Array.from({ length: 181 }, (_, frame) => ({ time: frame / 60, ...placeAt(frame / 60) })),
  )
  const [hero] = poseAt(editor, 1.5).bindings
  expect(Math.hypot(...Object.entries(placeAt(1.5)).map(([axis, value]) => hero.get(axis) - value))).toBeLessThan(0.06)
})
