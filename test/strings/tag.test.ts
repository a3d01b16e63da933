import { writeFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { readInkTexts } from '../../src/adapters/ink/texts.js'
import { byId, storyEntries } from '../../src/assets/strings/catalogue.js'
import { needsId, newId, withIds } from '../../src/assets/strings/new-ids.js'
import { misreadings, readingsOf } from './readings.js'
import { packWith } from './support.js'

/** In these stories, § stands where an id belongs. */
const unmarked = (story) => story.replace(/ ?§/g, '')
const marked = (story) => story.replace(/# id: \p{L}+_\w{5}/gu, '§')

it.each([
  [
    'lines, with their tags and comments',
    'Mara: Hi. § // a comment\nSo. # mood: sad # cue: a §  \nA /* b */ c § /* d */\n',
  ],
  ['a BOM, CRLF and separate accents', '\uFEFFCafe\u0301 cre\u0300me §\r\nE\u0301h 😀 § -> END\r\n'],
  ['printed values', 'VAR n = 1\n{n} of {n + 1} §\n{n}\n'],
  [
    'choices',
    "* Soup §\n* [Salad §]\n* 'A wager!'[§] I said. §\n* (x) {true} Hi[. §], you. §\n* Well[. §] §\n* ->\n- Done. §\n",
  ],
  ['a label whose echo is joined', '* Bye[. §], I -> on\n= on\nsaid.\n-> END\n'],
  ['a divert that joins nothing', 'Bye. § -> on\n= on\n* [Go §] -> last\n= last\nEnd. § -> END\n'],
  ['the lines of a block', 'VAR n = 1\n{ n:\n- 1: One. §\n- else:\n  More. §\n}\n{ cycle:\n- A §\n- B §\n}\n'],
  ['a line before a direction', 'Bye. § -> on\n= on\n>>> wait 1\n-> END\n'],
  ['no line that has an id', 'Hi. # ID: hi\n# id: above\nHo.\nHu. # id: x-{1}\n'],
  ['no line that glue joins', 'A <>\nb.\nC\n~ temp x = 1\n<> d.\nE §\n'],
  ['no line that a gather joins', '* [A §]\n  It is <>\n* [B §]\n  Fine. §\n- good.\n'],
  ['no line that a tunnel joins', 'A -> t ->\nB §\n-> END\n= t\nb.\n->->\n'],
  ['no line that varies', '{true: A|B}\nC {&a|b}\nD {true:\ne §\n}\n'],
  [
    'no line that a function writes',
    'A {f()}.\n~ g()\n* [B {h()}]\n-> END\n== function f\nb\n== function g\nWhole. §\n== function h\nc\n',
  ],
  ['no line that glue joins past a call', 'VAR n = 1\nA\n~ up(n)\n<>, b.\n== function up(ref x)\n~ x++\n'],
])('tags %s', (_, story) => {
  const pack = packWith(unmarked(story))
  expect(pack.strings('tag').code).toBe(0)
  const tagged = pack.read('story.ink')
  expect(marked(tagged)).toBe(story)
  expect(pack.strings('tag').said.at(-1)).toMatch(/^Added no ids/)
  expect(pack.read('story.ink')).toBe(tagged)
})

it('lists what it leaves, follows includes, and gives equal lines their own ids', () => {
  const pack = packWith(
    'INCLUDE more.ink\nYes.\nYes.\n{~A|B}\n',
    {},
    { 'more.ink': '== dock\nOne <>\ntwo.\nYes.\n-> END\n' },
  )
  expect(pack.strings('tag').said).toEqual([
    expect.stringMatching(/^story.ink:4:1: this cannot be translated: it holds alternatives/),
    expect.stringMatching(/^more.ink:2:1: this cannot be translated: glue joins/),
    expect.stringMatching(/^more.ink:3:1: this cannot be translated: a divert, glue or a function joins/),
    'story.ink: added 2 ids',
    'more.ink: added 1 id',
    'Added 3 ids, and left 3 lines without one.',
  ])
  expect(new Set(pack.read('story.ink').match(/id: \w+/g)).size).toBe(2)
})

it('gives a new line no id that a language still holds', () => {
  const pack = packWith('Yes.\n')
  pack.strings('tag')
  const [, id] = pack.read('story.ink').match(/id: (\w+)/)
  const later = packWith('Yes.\n', { languages: { es: { subtitles: { [id]: { text: 'No.' } } } } })
  later.strings('tag')
  expect(later.read('story.ink')).toMatch(new RegExp(`^Yes. # id: (?!${id})`))
})

it('changes nothing in a story that does not compile', () => {
  const pack = packWith('Hi.\n')
  writeFileSync(pack.path('story.ink'), 'Hi.\n-> nowhere\n')
  expect(pack.strings('tag')).toMatchObject({ code: 1, said: [expect.stringMatching(/^story.ink:2:1: Divert target/)] })
  expect(pack.read('story.ink')).toBe('Hi.\n-> nowhere\n')
})

const LINES = [
  ...['W', 'W', 'W # mood: a', 'W <>', '<> W', '<>', 'W {n}', '{e}', '{e} W', '{n > 0: W}', '{&W|}', '{n > 0: <>}'],
  ...[
    '~ n++',
    '~ up(n)',
    '~ say()',
    'W {say()}',
    '{up(n)}',
    '{n > 1: -> NEXT}',
    '-> tunnel ->',
    'W -> tunnel ->',
    '<- side',
  ],
  ...[
    '{n > 0:\nW\n- else:\nW <>\n}',
    '# note',
    '- W',
    '- (L)',
    '+ W\n+ [W]\n-',
    '+ W[W] W -> NEXT\n+ [W] <>\n-',
    '* {n > 0} W\n+ ->\n-',
  ],
]
const body = fc.array(fc.constantFrom(...LINES), { maxLength: 5 })
const ending = fc.constantFrom('-> NEXT', 'W -> NEXT', '-> far')
const callee = fc.constantFrom('W', 'W <>', '<> W', '~ n++', '{n > 1: W}', 'W\nW')

it('never changes a reading, and never gives an id to a part of a line', () => {
  const parts = fc.tuple(fc.array(fc.tuple(body, ending), { minLength: 1, maxLength: 3 }), callee, callee, callee)
  let tagged = 0
  fc.assert(
    fc.property(parts, ([knots, inFunction, inTunnel, inThread]) => {
      let word = 0
      const story = [
        'VAR n = 0\nVAR e = ""\nVAR far = -> last\n-> k0',
        ...knots.map(([lines, end], k) =>
          `== k${k}\n${[...lines, end].join('\n')}`.replaceAll('NEXT', k + 1 < knots.length ? `k${k + 1}` : 'last'),
        ),
        `== last\nW\n-> END\n== tunnel\n${inTunnel}\n->->\n== side\n${inThread}\n-> DONE`,
        `== function up(ref x)\n~ x++\n== function say\n${inFunction}\n`,
      ]
        .join('\n')
        .replace(/\b[WL]\b/g, () => `w${word++}`)
      const taken = new Set()
      const ids = readInkTexts('a.ink', () => story).texts.filter(needsId)
      const after = withIds(
        story,
        ids.map((line) => [line.tagAt, newId(line, taken)]),
      )
      const [expected, found] = [story, after].map((text) => readingsOf(text, 4))
      expect(
        found.flat().map(({ text }) => text),
        after,
      ).toEqual(expected.flat().map(({ text }) => text))
      expect(
        misreadings(
          found,
          byId(
            storyEntries(
              readInkTexts('a.ink', () => after),
              [],
            ),
          ).entries,
        ),
        after,
      ).toEqual([])
      tagged += ids.length
    }),
    { seed: 7, numRuns: 60 },
  )
  expect(tagged).toBeGreaterThan(100)
})
