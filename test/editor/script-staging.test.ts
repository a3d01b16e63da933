import { expect, it, onTestFinished, vi } from 'vitest'
import { openEditor } from './session.js'

vi.mock('../../src/apps/editor/stage/renderer.js', () => ({}))

const STORY = `\uFEFFVAR going = false
== hail ==
>>> walk Tug to Buoy
Well?
+ [Yes.]
+ [Maybe.]
+ [No.] -> END
- Go on.
{ going:
  Off we go.
}
-> END
== escort ==
-> END
`.replaceAll('\n', '\r\n')

async function writing() {
  const editor = await openEditor({ 'story.ink': STORY })
  const modules = await Promise.all([
    import('../../src/apps/editor/script/staging.js'),
    import('../../src/apps/editor/script/place.js'),
    import('../../src/apps/editor/script/directing.js'),
    import('../../src/apps/editor/script/staged.js'),
  ])
  const script = Object.assign({}, ...modules)
  onTestFinished(script.followCaret())
  /** What is staged after something is done, and why nothing newer is. */
  async function after(act) {
    act()
    await vi.waitFor(() => expect(script.restaging.value).toBe(false), { timeout: 20_000 })
    const staged = script.staged.value
    return [staged.line.text, ...script.choicesTo(staged), script.obstacle.value?.text].filter(Boolean)
  }
  return {
    ...editor,
    ...script,
    after,
    at: (line) => after(() => script.showScript({ file: 'story.ink', line })),
    typing: (old, typed) => after(() => (editor.documentAt('story.ink').text.value = STORY.replace(old, typed))),
  }
}

it('follows an edit, and keeps the picture through a half-typed direction and a fault', async () => {
  const { at, typing } = await writing()
  const staged = '>>> walk Tug to Buoy'
  expect(await at(3)).toEqual([staged])
  for (const half of ['', 'Pla', '40', '40,'])
    expect(await typing('Buoy', half)).toEqual([staged, 'walk ACTOR to PLACE'])
  expect(await typing('Buoy', '{buoy}')).toEqual([staged, expect.stringContaining('buoy')])
  expect(await typing('Buoy', '40,8')).toEqual(['>>> walk Tug to 40,8'])
})

it('comes by the choice that was picked, and says when that or a variable keeps it from the line', async () => {
  const editor = await writing()
  const { after, reroute, moveCaret, setValue } = editor
  expect(await editor.at(8)).toEqual(['Go on.', 'Yes.'])
  expect(await after(() => reroute(0, 'Maybe.'))).toEqual(['Go on.', 'Maybe.'])
  await after(() => moveCaret({ file: 'story.ink', line: 3 }))
  expect(await after(() => moveCaret({ file: 'story.ink', line: 10 }))).toEqual(['Off we go.', 'Maybe.'])
  await after(() => reroute(0, 'No.'))
  expect(editor.notice.value.text).toBe('“No.” does not lead to line 10.')
  expect((await after(() => setValue('going', false))).at(-1)).toBe(
    'Line 10 is not reached while you have set going = false.',
  )
  expect(editor.direct({ name: 'camera', args: ['Tug'] })).toBe(false)
})

it('writes a direction as one step to undo, and keeps the BOM and line ends', async () => {
  const editor = await writing()
  await editor.at(3)
  expect(await editor.after(() => editor.direct({ name: 'camera', args: ['Tug'] }))).toEqual(['>>> camera Tug'])
  expect(editor.textOf('story.ink')).toBe(STORY.replace('Well?', '>>> camera Tug\r\nWell?'))
  editor.travel('undo')
  expect([editor.textOf('story.ink'), editor.page.value]).toEqual([STORY, 'script'])
})
