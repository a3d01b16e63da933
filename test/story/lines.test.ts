import { inkSource } from 'cradl/ink/source'
import { describe, expect, it } from 'vitest'
import { directionsIn } from '../../src/assets/story/direction.js'
import { linesOf, opened, readerOf } from './support.js'

/** The text, with each printed range in guillemets. */
const marked = ({ text, printed = [] }) =>
  printed.reduceRight((all, [start, end]) => `${all.slice(0, start)}«${all.slice(start, end)}»${all.slice(end)}`, text)

describe('printed text', () => {
  const head = 'VAR name = "Mara:  <b>"\nVAR none = ""\n'
  const tail = '\n== function bold(x)\n<b>{x}</b>\n== function said\n~ return "a \\"b\\" &"'

  it.each([
    ['Hi   {name}, {1 + 1}.', 'Hi «Mara: <b>», «2».'],
    ['{">>>"} walk', '«>>>» walk'],
    ['>>> give {none} 2 # cue: {name}', '>>> give «»2'],
    ['{said()}', '«a "b" &»'],
    ['{bold(name)}', '<b>«Mara: <b>»</b>'],
    ['~ temp both = "{name}!"\n{both}', '«Mara: <b>!»'],
    ['{name == "Mara:  <b>": yes|no} {a|b}', 'yes a'],
  ])('is marked in %s', (line, expected) => expect(marked(opened(head + line + tail).next('a'))).toBe(expected))

  it('is marked in a choice and in its echo', () => {
    const story = opened(`${head}* {name != "x"} I, {name}[ {2} # id: {name}] {3}. -> END`)
    story.next('a')
    expect(story.choices('a').map(marked)).toEqual(['I, «Mara: <b>» «2»'])
    story.choose('a', 0)
    expect(marked(story.next('a'))).toBe('I, «Mara: <b>» «3».')
  })

  it('stays marked past a line break of its own', () => {
    const story = opened('VAR name = ""\nHi {name}')
    story.set('name', '\n>>> give gold')
    expect([marked(story.next('a')), marked(story.next('a') ?? { text: '' })].join('|')).not.toMatch(/(^|\|)>>>/)
  })
})

describe('a direction', () => {
  it.each([
    ['Bye. -> k\n== k\n>>> walk\n-> END', ['Bye.', '>>> walk']],
    ['Bye. <>\n>>> walk\nOn.', ['Bye.', '>>> walk', 'On.']],
    ['Bye. <> # tag\n>>> walk', ['Bye.', '>>> walk']],
    ['Bye.\n<> >>> walk', ['Bye.', '>>> walk']],
    ['Bye. <>\n{false: >>> stay|>>> walk}', ['Bye.', '>>> walk']],
    ['>>> one -> k\n== k\n>>> two\n-> END', ['>>> one', '>>> two']],
    ['Type >>> here. <>\n{">>>"}', ['Type >>> here. >>>']],
  ])('is a line of its own in %j', (source, lines) => expect(linesOf(opened(source))).toEqual(lines))

  it('takes the quotes that a word processor makes, and keeps them within plain ones', () => {
    const [call] = directionsIn(opened('>>> give “blue potion” to=„Old Man“ "a “fine” day"').next('a'))
    expect([call.args, call.named]).toEqual([['blue potion', 'a “fine” day'], { to: 'Old Man' }])
  })

  it("is apart from a choice's echo, across a save too", () => {
    const story = opened('* Bye. -> k\n== k\n>>> walk\n-> END')
    story.next('a')
    story.choose('a', 0)
    expect(story.next('a').text).toBe('Bye.')
    story.load(story.save())
    expect(linesOf(story)).toEqual(['>>> walk'])
  })
})

it('gives each line the source lines of its text', () => {
  const story = opened({ 'main.ink': 'INCLUDE b.ink\n\nOne, <>\n-> k', 'b.ink': '== k\ntwo.\n# tag\n{3}\n-> END' })
  const at = (file, line) => ({ file, line, column: 1, place: '' })
  expect(story.next('a')).toMatchObject({ position: at('main.ink', 3), joined: [at('b.ink', 2)] })
  expect(story.next('a')).toEqual({ text: '3', tags: ['tag'], printed: [[0, 1]], position: at('b.ink', 4) })
})

it('outlines the lines, choices, variables and functions', () => {
  const source = `VAR who = "Mom"
LIST bag = map
EXTERNAL give(x)
== gate
>>> walk {who} to {1 + 1},3 # id: a
{who == "Mom": Hello|Hi} there. <>
{bag: >>> give map|>>> wait}
~ give("key")
* {who != "x"} Go [on # id: b] then. -> yard
+ [{Stay|Wait}]
  {bag:
    Fine. -> END
  }
* -> END
= yard
>>> wait -> gate`
  const { lines, variables, externals } = inkSource.compile('a.ink', readerOf({ 'a.ink': source })).outline()
  const flagsOf = (line) => ['choice', 'computed', 'varies', 'glue', 'divert'].filter((flag) => line[flag])
  expect(lines.map((line) => [line.position.line, line.knot, marked(line), ...line.tags, ...flagsOf(line)])).toEqual([
    [5, 'gate', '>>> walk «{who}» to «{…}»,3', 'id: a', 'computed'],
    [6, 'gate', '«{…}» there.', 'computed', 'varies', 'glue'],
    [7, 'gate', '>>> give map'],
    [7, 'gate', '>>> wait'],
    [9, 'gate', 'Go on', 'id: b', 'choice'],
    [9, 'gate', 'then.', 'divert'],
    [10, 'gate', '«{…}»', 'choice', 'computed', 'varies'],
    [12, 'gate', 'Fine.'],
    [16, 'gate.yard', '>>> wait', 'divert'],
  ])
  expect([variables, externals]).toEqual([['who', 'bag'], ['give']])
})
