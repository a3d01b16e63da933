import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { parseMarkup } from '../../src/common/markup.ts'

const styles = { Clue: { color: 'gold', bold: true, speed: 0.5 }, plain: {} }

/** The text, and each span as `style=value:its text`. */
function read(source, options = {}) {
  const { text, spans, faults } = parseMarkup(source, { styles, ...options })
  const named = spans.map(
    ({ start, end, style, value }) => `${style}${value === undefined ? '' : `=${value}`}:${text.slice(start, end)}`,
  )
  return [text, ...named, ...faults.map((fault) => `! ${fault}`)]
}

describe('markup', () => {
  it.each([
    ['A <b>bold <i>word</i></b>.', ['A bold word.', 'b:bold word', 'i:word']],
    ['<b>a<i>b</b>c</i>', ['abc', 'b:ab', 'i:bc']],
    ['<WAVE>a</wave><Shake>b</SHAKE>', ['ab', 'wave:a', 'shake:b']],
    ['<color=#f80>a<color="rgb(1, 2, 3)">b</color>c</color>', ['abc', 'color=#f80:abc', 'color=rgb(1, 2, 3):b']],
    ['a<pause=0.5>b<pause = 1,5/>', ['ab', 'pause=0.5:', 'pause=1.5:']],
    ['a<speed=2>bc', ['abc', 'speed=2:bc']],
    ['The <clue>key</clue>', ['The key', 'Clue:key', 'b:key', 'color=gold:key', 'speed=0.5:key']],
    ['<plain>a</plain>', ['a', 'plain:a']],
    ['<ruby=かんじ>漢字</ruby>だ', ['漢字だ', 'ruby=かんじ:漢字']],
    ['<ruby>漢<rt>かん</rt>字<rt>じ</ruby>だ', ['漢字だ', 'ruby=かん:漢', 'ruby=じ:字']],
    ['<b><ruby>漢<rp>(</rp><rt><i>かん</i></rt><rp>)</rp></ruby></b>', ['漢', 'b:漢', 'ruby=かん:漢']],
  ])('reads %s', (source, expected) => expect(read(source)).toEqual(expected))

  it.each(['1 < 2 > 0', '<3', '<img src=x onerror=alert(1)>', '<sigh>', '<b ig>', '<rt>a</rt>', '<constructor>', '<>'])(
    'leaves %s as text',
    (source) => expect(read(source)).toEqual([source]),
  )

  it.each([
    ['<b>a', ['a', 'b:a', '! <b> is never closed']],
    ['a</i>', ['a</i>', '! </i> closes nothing']],
    ['<speed=0>a', ['<speed=0>a', '! <speed=0> should be like <speed=2>']],
    ['<pause>a', ['<pause>a', '! <pause> should be like <pause=0.5>']],
    ['<color=>a', ['<color=>a', '! <color=> should be like <color=gold>']],
    ['<color=red;top:0>a', ['<color=red;top:0>a', '! <color=red;top:0> should be like <color=gold>']],
    ['<b=1>a', ['<b=1>a', '! <b=1> should be like <b>']],
  ])('says what is broken in %s, and loses no word', (source, expected) => expect(read(source)).toEqual(expected))

  it('lets what a story printed fill in a value, and make no tag', () => {
    expect(read('<color=red>a</color>', { printed: [[7, 10]] })).toEqual(['a', 'color=red:a'])
    expect(read('<b>', { printed: [[1, 2]] })).toEqual(['<b>'])
    const piece = fc.constantFrom('<b>', '</b>', '<', '>', 'b', '<pause=9>', '</i>', '😀')
    fc.assert(
      fc.property(fc.string({ unit: piece, minLength: 1 }), (name) => {
        expect(read(`<i>${name}</i>!`, { printed: [[3, 3 + name.length]] })).toEqual([`${name}!`, `i:${name}`])
      }),
      { seed: 1 },
    )
  })

  it('keeps every span inside the text, whatever is written', () => {
    const tags = ['b', 'ruby', 'rt', 'rp', 'clue'].flatMap((name) => [`<${name}>`, `</${name}>`])
    fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom(...tags, '<pause=1>', 'a', 'b'), maxLength: 20 }), (source) => {
        const { text, spans } = parseMarkup(source, { styles })
        expect(spans.filter(({ start, end }) => !(start <= end && end <= text.length))).toEqual([])
      }),
      { seed: 1, numRuns: 2000 },
    )
  })
})
