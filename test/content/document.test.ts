import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { readDocument } from '../../src/assets/document.js'
import { MAX_VALUES } from '../../src/assets/jsonc.js'
import { didYouMean } from '../../src/assets/nearest.js'
import { resolvePath } from '../../src/assets/paths.js'
import { decodeText, MAX_FILE_BYTES } from '../../src/assets/text.js'
import { faultsFrom } from './support.js'

const faultsIn = (text) => faultsFrom(() => readDocument(text, 'f.json'))

describe('reading a file', () => {
  const clean = '{\n  "name": "Café",\n  "list": [1, 2]\n}'

  it.each([
    ['a BOM', `\uFEFF${clean}`],
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['bare CR', clean.replaceAll('\n', '\r')],
    ['comments and trailing commas', '{ /* [{ */\n  "name": "Café", // why\n  "list": [1, 2,],\n}'],
  ])('finds the same values in the same places with %s', (_, text) => {
    const document = readDocument(text, 'f.json')
    expect(document.data).toStrictEqual(JSON.parse(clean))
    expect(document.locate({ path: ['list', 1], cause: '' })).toMatchObject({ place: 'list[1]', line: 3, column: 15 })
  })

  it.each([
    ['', 'f.json: the file is empty'],
    ['\uFEFF \r\n// to do', 'f.json: the file is empty'],
    ['PK\x03\x04\0\0', 'binary file'],
    ['{"version": 2, "novelty": 1}', 'f.json:1:13: version: version 2 is newer'],
    ['{\n"a": [1, 2', 'f.json:2:11: invalid JSON: a closing "]" is missing'],
    ['{“a”: 1}', 'straight double quotes'],
    ['{"a":\u00a01}', 'U+00A0'],
    ['{"a": NaN}', 'NaN is not a number'],
    ['{"a": "art\\ship.svg"}', 'Separate folders with "/"'],
    ['{\n<<<<<<< HEAD\n}', 'f.json:2:1: invalid JSON: a merge conflict'],
  ])('names what is wrong with %j', (text, cause) => {
    expect(faultsIn(text)).toEqual([expect.stringContaining(cause)])
  })

  it('lists every missing comma', () => {
    expect(faultsIn('{\n"a": 1\n"b": 2\n"c": 3}').map((fault) => fault.split(':')[1])).toEqual(['3', '4'])
  })

  it.each(['[', '{"a":'])('refuses endless %s before the parser overflows the stack', (opener) => {
    expect(faultsIn(opener.repeat(100_000))).toEqual([expect.stringContaining('limit of 64 levels')])
  })

  it('refuses a file past the size limit', () => {
    expect(faultsIn(' '.repeat(MAX_FILE_BYTES + 1))).toEqual(['f.json: the file is larger than the limit of 16 MB'])
  })

  it('reads UTF-16 that has its BOM, in either byte order', () => {
    const bytes = Buffer.from('\uFEFFCafé 漢', 'utf16le')
    expect([decodeText(bytes, 'f.ink'), decodeText(bytes.swap16(), 'f.ink')]).toEqual(['Café 漢', 'Café 漢'])
  })

  it.each([
    ['Café', 'latin1'],
    ['Cafe', 'utf16le'],
  ] as const)('refuses %s in %s with no BOM, instead of garbling it', (text, encoding) => {
    expect(() => decodeText(Buffer.from(text, encoding), 'f.ink')).toThrow('saved as UTF-8')
  })

  it('refuses millions of values before it parses them', () => {
    expect(faultsIn(`[${'1,'.repeat(MAX_VALUES)}1]`)).toEqual([expect.stringContaining('more values than the limit')])
  })

  it.each(['[,]', '{,}', '[1,,]', '[1 /* open', '[1] /', '["a\n"]'])('is not lenient about %j', (text) => {
    expect(faultsIn(text)).toEqual([expect.stringContaining('invalid JSON')])
  })

  it('leaves what looks like a comment or a trailing comma in a string', () => {
    expect(readDocument('["a//b", "/* \\" */", ",]", /* c */ ]', 'f.json').data).toEqual(['a//b', '/* " */', ',]'])
  })

  it("composes the accents of names, but not of paths or of the host's data", () => {
    const [nfc, nfd] = ['Ren\u00e9', 'Rene\u0301']
    const file = (name) => ({
      levels: { [name]: { music: [nfd], meta: { [nfd]: nfd } }, meta: { name } },
      tracks: [{ binding: name }],
      cues: [{ name, payload: nfd }],
      subtitles: nfd,
      languages: { es: { voices: { [name]: nfd }, files: { [nfd]: nfd }, speakers: { [name]: name } } },
    })
    for (const text of [JSON.stringify(file(nfd)), JSON.stringify(file(nfd)).replaceAll('\u0301', '\\u0301')]) {
      const document = readDocument(text, 'f.json')
      expect(document.data).toEqual(file(nfc))
      expect(document.locate({ path: ['levels', nfc], cause: '', inKey: true }).column).toBe(12)
    }
  })

  it('finds a key that stands twice, in either Unicode form', () => {
    const { repeats } = readDocument('[{"a":1,\n"a":2}, {"\u00e9":1,\n"e\u0301":2}]', 'f.json')
    expect(repeats()).toMatchObject([
      { place: '[0].a', line: 2, cause: 'this key is already on line 1, and only one can count' },
      {
        place: '[1].\u00e9',
        line: 3,
        cause: expect.stringContaining('line 2 with its accents in another Unicode form'),
      },
    ])
  })

  it('agrees with JSON.parse', () => {
    const agrees = fc.property(fc.json({ maxDepth: 5, stringUnit: 'binary' }), (text) => {
      fc.pre(text === text.normalize())
      expect(readDocument(`[${text}]`, 'f.json').data).toEqual([JSON.parse(text)])
    })
    fc.assert(agrees, { seed: 1, numRuns: 200 })
  })
})

it.each([
  ['a/b.json', '../c/./d é.json', 'c/d é.json'],
  ['b.json', '../../d.json', '../../d.json'],
  ['/a/b.json', 'c//d.json', '/a/c/d.json'],
])('resolves from %s the path %s', (from, relative, resolved) => {
  expect(resolvePath(from, relative)).toBe(resolved)
})

it('suggests only a name that is close', () => {
  expect(didYouMean('tiem', ['value', 'time'])).toBe('. Did you mean "time"?')
  expect(didYouMean('ＴＩＭＥ', ['value', 'time'])).toBe('. Did you mean "time"?')
  expect(didYouMean(' time ', ['value', 'time'])).toBe('. It is spelt \\u0020time\\u0020. Did you mean "time"?')
  expect(didYouMean('colour', ['value', 'time'])).toBe('')
  expect(didYouMean('z', ['x', 'y'])).toBe('')
})

it('spells out what is hidden in a name, or in the one that it suggests', () => {
  expect(didYouMean('E\u200bye', ['Eye'])).toBe('. It is spelt E\\u200bye. Did you mean "Eye"?')
  expect(didYouMean('Eye', ['E\u200bye'])).toBe('. Did you mean "E\\u200bye"?')
})
