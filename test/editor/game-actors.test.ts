import { createLoader } from 'cradl/content'
import { expect, it } from 'vitest'
import { homesIn } from '../../src/apps/editor/stage/publish.js'
import { problems } from '../../src/apps/editor/stage/report.js'
import { SilenceWatch } from '../../src/apps/editor/stage/silence.js'
import { INTRO, openEditor } from './session.js'

async function withGuard(clips = []) {
  const editor = await openEditor({ [INTRO]: { version: 1, duration: 6 } })
  const homes = new Map([['Guard', { x: 10, y: 20, rotation: 0 }]])
  editor.posed.value = { ...editor.posed.value, homes, places: homes }
  editor.gameBindings.value = ['Guard']
  editor.gameClips.value = () => clips
  return editor
}

it('moves an actor that had no keys from where the game stands it', async () => {
  const editor = await withGuard()
  editor.edit('Move', (data) => editor.writePosition(data, 'Guard', 3, { x: 50, y: 20 }))
  expect(editor.dataOf().tracks.map(({ keys }) => keys.flatMap(Object.values))).toEqual([
    [0, 10, 3, 50],
    [3, 20],
  ])
})

it.each([
  [[], undefined],
  [['walk-left', 'walk-right'], { left: 'walk-left', right: 'walk-right' }],
  [['left', 'turn', 'right'], { left: 'left', right: 'right' }],
])("gives the game's sprite with the clips %j a path that does not tilt it", async (clips, walk) => {
  const editor = await withGuard(clips)
  await editor.add('paths', 0, { Binding: 'Guard' })
  const [path] = editor.dataOf().paths
  expect([path.walk, path.orient]).toEqual([walk, undefined])
})

it('knows a bound object by its binding alone', () => {
  const [robot, crate] = [
    { x: 1, y: 2 },
    { x: 3, y: 4 },
  ]
  const cradl = { pawn: robot, bound: [{ actor: robot, name: 'Robot' }], poseOf: (actor) => actor }
  const view = {
    namedActors: () => [
      { actor: robot, name: 'AuxScene' },
      { actor: crate, name: 'Crate' },
    ],
  }
  expect([...homesIn(cradl, view).keys()]).toEqual(['Player', 'Robot', 'Crate'])
})

it.each([
  ['no audio', undefined, [expect.stringContaining('createAudio')]],
  ['audio', () => ({ value: Promise.resolve({ duration: 1 }), release() {} }), []],
])('says whether a game with %s will be silent', async (_, provider, said) => {
  const loader = createLoader({ baseUrl: 'http://127.0.0.1/', readText: async () => undefined })
  if (provider) loader.media.provide('sound', provider)
  const [watch, load] = [new SilenceWatch(), loader.sound('bell.mp3')]
  problems.value = []
  const update = () => watch.update(loader, { sounds: [{ path: 'bell.mp3' }] })
  update()
  await expect.poll(() => load.status).toBe('done')
  update()
  expect(problems.value).toEqual(said)
})
