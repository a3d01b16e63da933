import { expect, it } from 'vitest'
import { compileInk } from '../../src/adapters/ink/source.js'
import { INTRO, openEditor } from './session.js'

const PACK = {
  version: 1,
  levels: { dock: {} },
  cutscenes: { talk: { story: 'story.ink' }, door: { sequence: INTRO } },
  speakers: { Mara: { bubble: true } },
}
const withStory = (story, more = {}) => openEditor({ 'content.json': PACK, 'story.ink': story, ...more })
const rename = (editor, section, from, to) =>
  editor.answering({ Id: to, Name: to }, () => editor.renameEntry(section, from))

/** Each @ is a place where the story names the speaker. */
const SPOKEN = `INCLUDE more.ink
VAR a = true
VAR label = "Mara: a value"
// Mara: a comment
/* Mara: a block
Mara: of comment */
@: One. Mara: two. /* why */ # speaker: @ // who
{a: @: Yes.|@: No.}
{a:
  @: Within.
- else:
  {&@: A.|@: B.}
}
{stopping:
- @: First.
- @: Then.
}
{
- a && 1 > 0: @: Branch.
}
So, {a: Mara: not a speaker.}
And <>
<> Mara: glued.
* (ask) {a} @: Spoken.
* [Mara: a label] @: Echo. # Speaker:@
  * * @: Nested.
- (end) @: Gathered.
-> more
`
const MORE = '== more ==\r\n@: Knot.\r\n-> part\r\n= part\r\n  @ : Stitch.\r\n-> END\r\n'

it('renames a speaker wherever ink reads one, and nowhere else', async () => {
  const editor = await withStory(SPOKEN.replaceAll('@', 'Mara'), { 'more.ink': MORE.replaceAll('@', 'mara') })
  await rename(editor, 'speakers', 'Mara', 'Noor')
  expect(editor.textOf('story.ink')).toBe(SPOKEN.replaceAll('@', 'Noor'))
  expect(editor.textOf('more.ink')).toBe(MORE.replaceAll('@', 'Noor'))
  expect(editor.dataOf('content.json').speakers).toEqual({ Noor: { bubble: true, actor: 'Mara' } })
})

it('renames the same ones in a compiled story', async () => {
  const compiled = (name) =>
    compileInk('story.ink', (file) => (file === 'more.ink' ? MORE : SPOKEN).replaceAll('@', name))
  const editor = await withStory('-> END', { 'built.json': compiled('Mara') })
  await rename(editor, 'speakers', 'Mara', 'Noor')
  expect(JSON.parse(editor.textOf('built.json'))).toEqual(JSON.parse(compiled('Noor')))
})

it.each(['\n', '\r\n'])('follows a file into each INCLUDE that ink reads, with lines that end in %j', async (end) => {
  const main =
    '\uFEFFINCLUDE parts\\one.ink // first\n/*\nINCLUDE parts/two.ink\n*/\nSay INCLUDE parts/two.ink\n-> nowhere\n'
  const one = '// Shared.\n  INCLUDE /* both */ parts/@.ink  // parts/two.ink\nINCLUDE two.ink\n'
  const saved = (text, name = 'two') => text.replace('@', name).replaceAll('\n', end)
  const editor = await withStory(saved(main), {
    'parts/one.ink': saved(one),
    'parts/two.ink': 'Two.',
    'two.ink': 'Another.',
  })
  await editor.answering({ Name: 'três' }, () => editor.renameFile('parts/two.ink'))
  expect([editor.textOf('story.ink'), editor.textOf('parts/one.ink')]).toEqual([saved(main), saved(one, 'três')])
  await editor.answering({ Name: 'first' }, () => editor.renameFile('parts/one.ink'))
  expect(editor.textOf('story.ink')).toBe(saved(main).replace('parts\\one.ink', 'parts/first.ink'))
  expect(editor.storyRoots()).toEqual(['story.ink'])
})

it('changes nothing while a story that has the name does not compile', async () => {
  const editor = await withStory('Mara: Hi.\n-> nowhere\n')
  await expect(rename(editor, 'speakers', 'Mara', 'Noor')).rejects.toThrow('Mend line 2 of story.ink first')
  expect(editor.workspace.dirty.value).toEqual([])
})

it('follows a cutscene and a level into directions, and takes out those of a deleted cutscene', async () => {
  const editor = await withStory(
    'Play door. # play: door\n  >>> PLAY door &\n>>> play doorway\n>>> travel "dock"\n-> END\n',
  )
  await rename(editor, 'cutscenes', 'door', 'gate')
  await rename(editor, 'levels', 'dock', 'pier')
  expect(editor.textOf('story.ink')).toBe(
    'Play door. # play: gate\n  >>> PLAY gate &\n>>> play doorway\n>>> travel "pier"\n-> END\n',
  )
  await editor.answering({}, () => editor.deleteEntry('cutscenes', 'gate'))
  expect(editor.textOf('story.ink')).toBe('Play door.\n>>> play doorway\n>>> travel "pier"\n-> END\n')
})

it('writes `renamed` for the names that a save can know', async () => {
  const editor = await withStory('Mara: Hi.\n-> END\n')
  const renamed = () => editor.dataOf('content.json').renamed
  await rename(editor, 'cutscenes', 'door', 'hatch')
  await rename(editor, 'cutscenes', 'hatch', 'door')
  expect(renamed()).toBeUndefined()
  await rename(editor, 'cutscenes', 'door', 'hatch')
  await rename(editor, 'cutscenes', 'hatch', 'gate')
  await editor.answering({ Name: 'tale' }, () => editor.renameFile('story.ink'))
  expect([renamed(), await editor.savedFaults()]).toEqual([{ door: 'gate', 'story.ink': 'tale.ink' }, []])
  await rename(editor, 'cutscenes', 'gate', 'arch')
  expect(renamed()).toEqual({ door: 'gate', gate: 'arch', 'story.ink': 'tale.ink' })
})
