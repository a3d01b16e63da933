import { expect, it, onTestFinished, vi } from 'vitest'
import { openEditor } from './session.js'

vi.mock('../../src/apps/editor/stage/renderer.js', () => ({}))

/** Node has no page's worker, so the test does its work. A test may hold its answer back. */
const worker = vi.hoisted(() => ({ asked: [], before: async () => {} }))
vi.mock('../../src/apps/editor/script/ask-worker.js', () => ({
  async askWorker(draft) {
    worker.asked.push(draft.texts.get(draft.story))
    await worker.before()
    const { compileDraft } = await import('../../src/apps/editor/script/compile.js')
    return structuredClone(compileDraft(structuredClone(draft)))
  },
}))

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
    return [staged.line?.text, ...script.choicesTo(staged), script.obstacle.value?.text].filter(Boolean)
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

it('compiles in the worker, and shows only the last of the edits that were made meanwhile', async () => {
  const editor = await writing()
  await editor.at(4)
  const shown = []
  onTestFinished(editor.staged.subscribe(({ line }) => shown.push(line.text)))
  let answer = () => {}
  worker.asked = []
  worker.before = () => new Promise((done) => (answer = done))
  const typed = ['One?', 'Two?', 'Three?'].map((words) => STORY.replace('Well?', words))
  for (const text of typed) {
    editor.documentAt('story.ink').text.value = text
    await new Promise((done) => setTimeout(done, 200))
  }
  expect(shown).toEqual(['Well?'])
  worker.before = async () => {}
  await editor.after(answer)
  expect([shown, worker.asked]).toEqual([
    ['Well?', 'Three?'],
    [typed[0], typed[2]],
  ])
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

it('begins a story, and makes a cutscene of a knot that none leads to', async () => {
  const editor = await writing()
  await editor.typing('== escort ==', '== escort ==\n-> END\n== aside ==\nPsst.')
  await editor.at(16)
  const cutscene = () => editor.staged.value.scenes[0].entry.cutscene
  expect(cutscene()).toBeUndefined()
  await editor.answering({}, () => editor.enterKnot('story.ink', 'aside'))
  expect([await editor.after(() => {}), cutscene()]).toEqual([['Psst.'], 'aside'])
  await editor.answering({ Id: 'dock' }, editor.addConversation)
  expect(editor.dataOf('content.json').cutscenes.dock).toEqual({ story: 'dock.ink', knot: 'start' })
})

it('offers a sprite’s clips without their headings too', async () => {
  const { withActions } = await import('../../src/apps/editor/text/story-names.js')
  const clips = ['attack-weapon-up', 'attack-weapon-side', 'WaveLeft', 'left', 'die']
  expect(withActions(clips)).toEqual(['attack-weapon', 'wave', ...clips])
})
