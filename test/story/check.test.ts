import { inkSource } from 'cradl/ink/source'
import { expect, it } from 'vitest'
import { readDocument } from '../../src/assets/document.js'
import { formatFault } from '../../src/assets/fault.js'
import { checkStories } from '../../src/assets/story/check.js'
import { readerOf } from './support.js'

function check(pack, files, waits = []) {
  const source = { readText: readerOf(files), list: (folder) => (folder === '.' ? Object.keys(files) : undefined) }
  const sequence = readDocument(JSON.stringify({ waits }), 'scene.json')
  const result = checkStories(readDocument(JSON.stringify(pack), 'content.json'), [sequence], inkSource, source)
  const withoutColumn = (fault) => formatFault(fault).replace(/(:\d+):\d+/, '$1')
  return { ...result, faults: result.faults.map(withoutColumn), warnings: result.warnings.map(withoutColumn) }
}

const dock = { story: 'main.ink', knot: 'dock' }
const files = {
  'main.ink': 'INCLUDE dock.ink\n',
  'dock.ink': '== dock\nHello. # id: hello\nLook. #play:door\n* [Bye # id: bye] -> END\n',
}
const door = { sequence: 'door.json', holds: [] }

it('passes a sound pack, and lists its files and ids', () => {
  const languages = { en: {}, es: { subtitles: { hello: {}, bye: {}, 'of-a-sequence': {} } } }
  const result = check({ cutscenes: { dock, door }, languages, voices: { hello: 'a.mp3' } }, files)
  expect(result).toMatchObject({
    faults: [],
    warnings: [],
    files: ['main.ink', 'dock.ink'],
    ids: [{ text: 'hello' }, { text: 'bye' }],
  })
  expect(['hello', 'other'].map(result.mayHaveId)).toEqual([true, false])
})

it('finds unknown knots, cutscenes and ids', () => {
  const pack = {
    cutscenes: { dock: { ...dock, knot: 'dok' }, doors: door },
    voices: { helo: 'a.mp3' },
  }
  const { faults, warnings } = check(pack, files, [{ time: 1, story: 'main.ink', knot: 'pier' }])
  expect(faults).toEqual([
    'content.json:1: cutscenes.dock.knot: main.ink has no knot "dok". Did you mean "dock"?',
    'scene.json:1: waits[0].knot: main.ink has no knot "pier"',
    'dock.ink:3: the pack has no cutscene "door". Did you mean "doors"?',
    'content.json:1: voices.helo: no story of the pack has a line with the id "helo". Did you mean "hello"?',
  ])
  expect(warnings).toEqual([])
})

it("gives ink's errors and warnings, and then doubts no id", () => {
  const broken = check({ cutscenes: { dock } }, { 'main.ink': '== dock\nHi.\n-> pier' })
  expect(broken.faults).toEqual([expect.stringMatching(/^main.ink:3: Divert target not found/)])
  expect(broken.mayHaveId('any')).toBe(true)
  const loose = check({ cutscenes: { dock } }, { 'main.ink': '== dock\nHi.\n' })
  expect(loose.warnings).toEqual([expect.stringMatching(/^main.ink:2: Apparent loose end/)])
})

it('finds a missing story, and an include in another letter case', () => {
  expect(check({ cutscenes: { dock } }, {}).faults).toEqual([
    'content.json:1: cutscenes.dock.story: "main.ink" does not exist',
  ])
  expect(check({ cutscenes: { dock } }, { ...files, 'main.ink': 'INCLUDE Dock.ink\n' }).faults).toEqual([
    expect.stringMatching(/^main.ink:1: Failed to load: 'Dock.ink'. "Dock.ink" differs in letter case/),
  ])
})

it('leaves computed tags alone, and warns of a foreground cutscene in a play tag', () => {
  const story = 'VAR n = 1\n== dock\nHi. # id: hi-{n} # play: door{n}\nHo. # play: dock\n-> END'
  const result = check({ cutscenes: { dock } }, { 'main.ink': story })
  expect(result).toMatchObject({ faults: [], warnings: [expect.stringContaining('main.ink:4: "dock" holds input')] })
  expect(['hi-2', 'ho'].map(result.mayHaveId)).toEqual([true, false])
})
