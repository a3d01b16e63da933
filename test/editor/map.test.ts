import { describe, expect, it } from 'vitest'
import { boxOf } from '../../src/apps/editor/map/drawing.js'
import { marksOf, wayTo } from '../../src/apps/editor/map/marks.js'
import { HEADINGS, stepFrom } from '../../src/apps/editor/map/steps.js'
import { spotAt } from '../../src/apps/editor/map/structure.js'
import { work } from '../../src/apps/editor/map/work.js'
import { folderOf, lineOf, reportOf } from '../check/support.js'
import { HARBOUR, HARBOUR_PACK } from './harbour.js'

async function newsOf(task, files) {
  const news = []
  await work({ ...task, texts: new Map(Object.entries(files)), causes: new Map() }, (told) => news.push(told))
  return news
}
const drawingOf = async (story, detail = 'choices', more = {}) =>
  (await newsOf({ story: 'harbour.ink', detail }, { 'harbour.ink': story, ...more })).at(-1).drawing
const FILES = { 'content.json': JSON.stringify(HARBOUR_PACK), 'harbour.ink': HARBOUR }
const verdictOf = async (files = FILES, budget = undefined) =>
  (await newsOf({ pack: 'content.json', budget }, files)).at(-1).verdict
const outlineOf = ({ knots }) =>
  knots.flatMap(({ spots }) =>
    spots.map(({ depth, knot, text, leadsTo, ends }) =>
      [depth ? '*'.repeat(depth) : `=${knot}`, text, ...leadsTo.map((to) => `>${to}`), ends && 'end']
        .filter(Boolean)
        .join(' '),
    ),
  )

describe('the structure of a story', () => {
  it('has each knot, stitch and choice, and where its own lines lead', async () => {
    expect(outlineOf(await drawingOf(HARBOUR))).toEqual([
      '=quay',
      '* Ask about the ferry',
      '** Pay >ferry',
      '** Haggle >ferry.cheap',
      '* Show the pass >office',
      '* Leave end',
      '=ferry >ferry.deck',
      '=ferry.deck end',
      '=ferry.cheap',
      '=office end',
    ])
  })

  it('is not misled by what only looks like a knot, a choice or a link', async () => {
    const story = `-> a
/*
== unwritten ==
* [No]
*/
== a ==
VAR name = "b"
{TURNS_SINCE(-> b)} {READ_COUNT(-> b)} {double(2)} \\-> b // -> b
+ {b} [<b>Hello</b>, {name}. {One|Two} # id: x] -> c(-> d)
* -> d
- -> tunnel ->
<- thread
-> DONE
== b ==
-> END
== c(-> next) ==
{ name == "":
  * [Within] -> next
}
-> tunnel -> b
== d ==
-> END
== tunnel ==
->-> d
== thread ==
* Said [only] aloud -> a
== function double(x) ==
~ return 2 * x
`
    expect(outlineOf(await drawingOf(story))).toEqual([
      '= >a',
      '=a >tunnel >thread end',
      '* Hello, {name}. One >c >d',
      '* >d',
      '=b end',
      '=c >tunnel >b',
      '* Within',
      '=d end',
      '=tunnel >d',
      '=thread',
      '* Said only >a',
    ])
  })

  it('gives a line to its innermost choice, and a gather back to what holds the choices', async () => {
    const drawing = await drawingOf(HARBOUR)
    const ownerOf = (text) => spotAt(drawing, { file: 'harbour.ink', line: lineOf(HARBOUR, text) })
    expect(['Evening', 'Two coins', 'One, then', 'Well?'].map((text) => ownerOf(text).text)).toEqual([
      '',
      'Ask about the ferry',
      'Haggle',
      '',
    ])
  })

  it('is the same with a BOM and CRLF, and follows an INCLUDE', async () => {
    const saved = `\uFEFF${HARBOUR.replaceAll('\n', '\r\n')}`
    expect(await drawingOf(saved)).toEqual(await drawingOf(HARBOUR))
    const drawing = await drawingOf('INCLUDE parts\\one.ink', 'choices', { 'parts/one.ink': saved })
    expect(drawing.knots[0].spots[0]).toMatchObject({ file: 'parts/one.ink', line: lineOf(HARBOUR, '== quay') })
  })

  it('says where a story does not compile, and which files it asked for', async () => {
    expect(await newsOf({ story: 'a.ink', detail: 'knots' }, { 'a.ink': 'Hello\nINCLUDE b.ink\n' })).toMatchObject([
      { read: 'a.ink' },
      { read: 'b.ink' },
      { failure: { file: 'a.ink', line: 2 } },
    ])
  })
})

/** Knots that lead far ahead and back, with up to six choices each. */
const TANGLE = Array.from({ length: 24 }, (_, at) => {
  const choices = Array.from({ length: 1 + (at % 6) }, (_, n) => `+ [Go ${n}] -> k${(at + 1 + n * n * 3) % 24}`)
  return `== k${at} ==\nHere.\n${choices.join('\n')}`
}).join('\n')

describe.each(['choices', 'knots'])('a drawing of %s', (detail) => {
  const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height

  it('has no card on another, and no link through one', async () => {
    const { cards, arrows, width, height } = await drawingOf(`${TANGLE}\n${HARBOUR}`, detail)
    for (const card of cards) {
      expect(cards.filter((other) => overlap(card, other))).toEqual([card])
      expect(Math.max(card.x + card.width - width, card.y + card.height - height)).toBeLessThanOrEqual(1)
    }
    expect(arrows.length).toBeGreaterThan(50)
    // Each curve stays within the box of its ends.
    const crossing = arrows.filter(({ path }) => {
      const points = Array.from(path.matchAll(/(-?\d+) (-?\d+)/g), ([, x, y]) => ({ x: +x, y: +y }))
      return points.slice(1).some((to, index) => {
        const from = points[index]
        const [x, y] = [Math.min(from.x, to.x) + 1, Math.min(from.y, to.y) + 1]
        const box = { x, y, width: Math.abs(from.x - to.x) - 2, height: Math.abs(from.y - to.y) - 2 }
        return cards.some((card) => overlap(card, box))
      })
    })
    expect(crossing).toEqual([])
  })

  it('lets the arrow keys come to every spot', async () => {
    const drawing = await drawingOf(`${TANGLE}\n${HARBOUR}`, detail)
    const placed = new Map(
      drawing.cards.flatMap((card) => card.spots.map((spot, row) => [spot.id, { spot, card, row }])),
    )
    const reached = new Set(['k0#0'])
    for (const id of reached)
      for (const heading of Object.values(HEADINGS)) reached.add(stepFrom(placed.get(id), heading, drawing) ?? id)
    expect(reached).toEqual(new Set(placed.keys()))
  })
})

it('draws a very long chain of knots in parts, and counts the links that this leaves out', async () => {
  const chain = Array.from({ length: 1500 }, (_, at) => `== k${at} ==\n-> ${at < 1499 ? `k${at + 1}` : 'END'}`)
  const { cards, arrows, undrawn } = await drawingOf(chain.join('\n'))
  expect([cards.length, arrows.length, undrawn]).toEqual([1500, 1492, 7])
})

it('starts a link at the row of its choice', async () => {
  const { cards, arrows } = await drawingOf(HARBOUR)
  const { x, y, width, height } = boxOf(cards[0], 4)
  expect(arrows.find(({ to }) => to === 'office').path).toMatch(`M${x + width} ${y + height / 2}C`)
})

describe('the check behind the map', () => {
  it('finds what cradl check finds', async () => {
    const [{ found, lines }, report] = [await verdictOf(), await reportOf(folderOf(FILES))]
    expect(report.faults).toHaveLength(1)
    expect(found.filter(({ kind }) => kind === 'fault')).toMatchObject(report.faults)
    expect(lines.filter(({ reached }) => !reached).map(({ line }) => line)).toEqual(
      report.warnings.map(({ line }) => line),
    )
    expect(lines).toHaveLength(report.lines.total)
  })

  it('marks each on its knot or choice, with the way to a fault', async () => {
    const [drawing, verdict] = [await drawingOf(HARBOUR), await verdictOf()]
    const { spots, knots } = marksOf(drawing, verdict)
    const [fault] = spots.get('ferry.cheap#0').found
    expect(fault).toMatchObject({ kind: 'fault', choices: ['Ask about the ferry', 'Haggle'] })
    expect(wayTo(drawing, fault)).toEqual(['quay#1', 'quay#3'])
    expect(spots.get('quay#4')).toMatchObject({ shut: true, lines: 2, missed: 2 })
    expect(knots.get('office')).toMatchObject({ lines: 1, missed: 1 })
    expect(knots.get('ferry.deck')).toMatchObject({ found: [], missed: 0 })
    expect(marksOf(await drawingOf(HARBOUR, 'knots'), verdict).spots.get('quay#0')).toMatchObject({
      shut: false,
      missed: 2,
    })
    expect(verdict.ways.get(`harbour.ink:${lineOf(HARBOUR, 'Haggle')}`)).toEqual({
      cutscene: 'quay',
      choices: ['Ask about the ferry'],
    })
  })

  it('says how far it has got, and that it has more to try', async () => {
    const news = await newsOf({ pack: 'content.json', budget: 1 }, FILES)
    expect(news.find(({ progress }) => progress).progress).toMatchObject({ stage: 'search', total: 13 })
    expect(news.at(-1).verdict).toMatchObject({
      outgrew: 1,
      summary: expect.arrayContaining([expect.stringContaining('Search longer')]),
    })
    expect((await verdictOf()).outgrew).toBeUndefined()
  })

  it('gives the faults of a pack that cannot be read', async () => {
    const { found } = await verdictOf({ 'content.json': '{ "version": 1,\n"levels": 3 }' })
    expect(found).toMatchObject([{ kind: 'fault', file: 'content.json', line: 2 }])
  })
})
