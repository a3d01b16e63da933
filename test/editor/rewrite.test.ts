import fc from 'fast-check'
import { applyEdits, modify, parse } from 'jsonc-parser'
import { describe, expect, it } from 'vitest'
import { rewrite } from '../../src/assets/json-edit/rewrite.js'
import { dataOf, treeOf } from '../../src/assets/json-edit/tree.js'

const edit = (text, change) => rewrite(text, treeOf(text), change)

const FILE = `// The opening
{
  "duration": 4.0, // seconds
  "meta": { "big": 12345678901234567890, "é": "\\u00e9" },
  "keys": [ // in order
    // first shot
    { "time": 0, "value": 1e2 }, // far out
    { "time": 1, /* why */ "value": 2 },
    // second shot
    { "time": 2, "value": 3 } // home
  ]
}
`

describe('rewriting a file', () => {
  it('changes one value and no other byte', () => {
    expect(edit(FILE, (data) => (data.keys[1].value = 7))).toBe(FILE.replace('"value": 2', '"value": 7'))
  })

  it('keeps a BOM, CRLF and tabs, and lays out what it adds to match', () => {
    const windows = (text) =>
      `\uFEFF${text.replaceAll('\n', '\r\n').replace(/^( {2})+/gm, (m) => '\t'.repeat(m.length / 2))}`
    const add = (data) => (data.cues = [{ time: 1, name: 'go' }])
    const plain = edit(FILE, add)
    expect(plain).toContain('  ],\n  "cues": [\n    { "time": 1, "name": "go" }\n  ]\n}')
    expect(edit(windows(FILE), add)).toBe(windows(plain))
  })

  it('puts the comma before a comment when it appends', () => {
    expect(edit(FILE, (data) => data.keys.push({ time: 3, value: 4 }))).toBe(
      FILE.replace('3 } // home', '3 }, // home\n    { "time": 3, "value": 4 }'),
    )
  })

  it('moves an item with its comments', () => {
    expect(edit(FILE, (data) => data.keys.reverse())).toContain(`[ // in order
    // second shot
    { "time": 2, "value": 3 }, // home
    { "time": 1, /* why */ "value": 2 },
    // first shot
    { "time": 0, "value": 1e2 } // far out
  ]`)
  })

  it('deletes an item with its own line, and keeps every other comment', () => {
    expect(edit(FILE, (data) => data.keys.splice(1, 1))).toBe(FILE.replace(/.*why.*\n/, ''))
    expect(edit(FILE, (data) => data.keys.shift())).toBe(FILE.replace(/.*far out\n/, ''))
  })

  it('keeps the habit of trailing commas', () => {
    expect(edit('{ "a": [\n  1,\n], }', (data) => data.a.push(2))).toBe('{ "a": [\n  1,\n  2,\n], }')
  })

  it('treats __proto__ and constructor as ordinary keys', () => {
    const text = edit('{ "__proto__": { "a": 1 } }', (data) => {
      Object.values(data)[0].a = 2
      data.constructor = 3
    })
    expect(text).toBe('{ "__proto__": { "a": 2 }, "constructor": 3 }')
  })

  it("is needed because jsonc-parser's modify loses comments and brackets", () => {
    const remove = (text, path) => applyEdits(text, modify(text, path, undefined, {}))
    expect(remove(FILE, ['keys', 1])).not.toContain('second shot')
    expect(parse(remove('[1, 23]', [1]))).not.toEqual([1])
  })

  it('gives the changed data, whatever the layout and the change', () => {
    const trivia = fc.constantFrom('', ' ', '\n  ', ' // a, [b\n', '\n  // own line\n  ', ' /* c, } */ ', '\r\n\t')
    const member = fc.tuple(trivia, fc.constantFrom('{}', '{ "t": 1 }', '[]', '[1,2]', '5'), trivia)
    const order = fc.array(fc.nat(7), { maxLength: 6 })
    fc.assert(
      fc.property(fc.array(member, { maxLength: 5 }), fc.boolean(), trivia, order, (members, comma, end, picks) => {
        const join = (parts) => parts.join(',') + (comma && parts.length ? ',' : '') + end
        const list = join(members.map((parts) => parts.join('')))
        const object = join(members.map(([lead, value, tail], index) => `${lead}"k${index}":${value}${tail}`))
        const text = `{ "list": [${list}], "object": {${object}} }`
        const run = (data) => {
          data.list.splice(0, Infinity, ...picks.map((pick) => data.list[pick] ?? { fresh: pick }))
          for (const pick of picks) data.object[`k${pick}`] = pick % 2 ? undefined : [{ pick }]
          return JSON.parse(JSON.stringify(data))
        }
        expect(JSON.parse(JSON.stringify(dataOf(treeOf(edit(text, run)))))).toEqual(run(dataOf(treeOf(text))))
        expect(edit(text, () => {})).toBe(text)
      }),
      { seed: 9, numRuns: 600 },
    )
  })
})
