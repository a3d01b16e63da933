import { describe, expect, it } from 'vitest'
import { lackOf } from '../../src/apps/editor/script/calls.js'
import { choicesTo, placeAfter } from '../../src/apps/editor/script/staged.js'
import { search, stage } from './script-support.js'

const at = (source, words) => source.replace(words, `${words} //^`)

const GATE = `VAR kind = false
== a
>>> walk Mom to Gate
Mom: Going out?
+ [Yes.]
  ~ kind = true
  Mom: Take care.
+ [Maybe.]
  Mom: Well?
  + + [Soon.]
  + + [Later.]
      Mom: Later, then.
+ [No.] -> END

- Mom: Bye.
~ kind = false

-> END`

describe('the way to a line', () => {
  it.each([
    ['Going out?', []],
    ['Take care.', ['Yes.']],
    ['Later, then.', ['Maybe.', 'Later.']],
    ['Bye.', ['Yes.']],
  ])('takes the first and fewest choices that lead to "%s"', (words, choices) => {
    const staged = stage(at(GATE, words))
    expect([staged.line.text, choicesTo(staged), staged.way.assumed]).toEqual([`Mom: ${words}`, choices, {}])
  })

  it('takes the choices that are wanted where they lead there, and others where they do not', () => {
    const by = (...choices) => choicesTo(stage(at(GATE, 'Bye.'), { choices }))
    expect(by('Maybe.', 'Later.')).toEqual(['Maybe.', 'Later.'])
    expect(by('Maybe.')).toEqual(['Maybe.', 'Soon.'])
    expect(by('No.', 'Gone.')).toEqual(['Yes.'])
  })

  it('shows a question with its choices, and a choice under its question', () => {
    const [question, choice] = [stage(at(GATE, 'Going out?')), stage(at(GATE, '[Maybe.]'))]
    for (const { line, choices } of [question, choice])
      expect([line.text, choices.map(({ text }) => text)]).toEqual(['Mom: Going out?', ['Yes.', 'Maybe.', 'No.']])
    expect([question.selected, choice.selected]).toEqual([-1, 1])
    expect([0, 1, 2].map((index) => placeAfter(question, index)?.line)).toEqual([7, 9, undefined])
    expect(placeAfter(choice, 0).line).toBe(7)
  })

  it.each([
    ['== a', 3, true],
    ['~ kind = true', 5, false],
    ['Mom: Bye.\n~ kind = false\n', 15, false],
  ])('takes a caret after %j for line %i', (words, line, above) => {
    expect(search(at(GATE, words)).request.target).toMatchObject({ line, above })
  })

  it('gives the variables as the scene began, and as they are by then', () => {
    expect(stage(at(GATE, 'Take care.'))).toMatchObject({ first: { kind: false }, values: { kind: true } })
  })

  it.each([
    ['VAR x = false', 'x', { x: true }],
    ['VAR x = 0', 'x > 40', { x: 41 }],
    ['VAR x = "Jo"', 'x == "Al"', { x: 'Al' }],
    ['LIST x = key, map', 'x ? map', { x: ['map'] }],
    ['VAR x = false\nVAR y = 0', 'x && y == 3', { x: true, y: 3 }],
    ['EXTERNAL gold()', 'gold() >= 5', { 'gold()': 5 }],
  ])('assumes what only the game could have set: %s', (declared, condition, assumed) => {
    const { way } = search(`${declared}\n== a\nHi.\n{ ${condition}:\nHere. //^\n}\n-> END`)
    expect(way.assumed).toEqual(assumed)
  })

  it('never changes what the writer has set', () => {
    const source = 'VAR x = false\n== a\n{ x:\nHere. //^\n}\n-> END'
    expect(search(source, { values: { x: false } })).toMatchObject({ gaveUp: false, fault: undefined })
    expect(search(source, { values: { x: true } }).way.assumed).toEqual({})
  })

  it('plays other scenes first for a line that counts visits', () => {
    const { scenes } = stage('== a\n{ b.told:\nHere. //^\n}\n-> END\n== b\n+ [Hush.]\n+ (told) [Tell.]\n- -> END', {
      entries: ['a', 'b'],
    })
    expect(scenes.map(({ entry, forks }) => [entry.cutscene, forks[0]?.taken])).toEqual([
      ['b', 1],
      ['a', undefined],
    ])
  })

  it('starts at the top of a knot that nothing leads to yet, even an empty one', () => {
    expect(search('== a\nHi.\n-> END\n== b\nHere. //^\n-> END').way.steps).toEqual([{ knot: 'b' }])
    expect(stage('== a //^\n-> END')).toMatchObject({ line: undefined, before: [], choices: [] })
  })

  it.each([
    ['the last line of a knot that has no end yet', '== a\n* [A]\n  Here. //^\n* [B]\n== b\nNext.'],
    ['a function', '== a\n{say("Here")}\n-> END\n== function say(x)\n{x}. //^'],
    ['a later one of alternatives', '== a\n{ stopping:\n- First.\n- Here. //^\n}\n-> END'],
  ])('stages %s', (_, source) => {
    const { line, way } = stage(source)
    expect([line.text, way.steps[0].cutscene]).toEqual(['Here.', 'a'])
  })

  it('does not enter a knot without its parameters', () => {
    expect(search('== a\n-> END\n== b(x)\n{x} //^')).toMatchObject({ steps: 0, gaveUp: false })
  })

  it('finds no way past a divert, and gives a fault that stands in the way', () => {
    expect(search('== a\n-> END\nHere. //^').way).toBeUndefined()
    const { way, fault } = search('== a\n~ temp to = 3\n-> to\nHere. //^')
    expect([way, fault.faults[0].line]).toEqual([undefined, 3])
  })

  it('goes through tunnels, included files with CRLF, and parts of the same story', () => {
    const files = { 'more.ink': '\uFEFF== far\r\nOne.\r\nHere. //^\r\n-> END' }
    const source = `INCLUDE more.ink
== a
-> ask ->
>>> play b Who=Mom
-> far
== ask
* [In.]
- ->->
== b
* [Go.]
- >>> walk Who to Gate
-> END`
    const staged = stage(source, { files, file: 'more.ink', entries: ['a', 'b'] })
    expect([staged.line.text, choicesTo(staged)]).toEqual(['Here.', ['In.', 'Go.']])
    expect(staged.before.map(({ directions }) => directions[0].args)).toEqual([['Mom', 'to', 'Gate']])
  })

  it('finds one way in 2^40 that a condition near the end asks for, in few steps', () => {
    const menus = Array.from({ length: 40 }, (_, n) => `+ [Left ${n}]\n+ (right${n}) [Right ${n}]\n-`)
    const { way, steps } = search(`== a\n${menus.join('\n')}\n{ right7:\nHere. //^\n}\n-> END`)
    expect([way.steps[0].cutscene, way.steps[8], way.assumed]).toEqual(['a', 1, {}])
    expect(steps).toBeLessThan(200)
  })

  it('keeps the last way through an edit, with no search', () => {
    const source = 'VAR x = 0\n== a\n+ [One]\n+ [Two]\n-\n{ x > 9:\nHere. //^\n}\n-> END'
    const { way } = search(source)
    expect(search(source.replace('Here', 'There'), { last: way, choices: ['One'] })).toMatchObject({
      way,
      steps: way.steps.length,
    })
    const moved = source.replace('+ [One]', '+ [New]\n+ [One]')
    expect(search(moved, { last: way, choices: ['One'] }).way.steps).toEqual([way.steps[0], 1])
  })
})

it.each([
  ['>>', 'walk, face, place, show…'],
  ['>>> wa', 'walk, wait…'],
  ['>>> walk Mom to', 'walk ACTOR to PLACE'],
  ['>>> walk Mom to Ga', 'walk ACTOR to PLACE'],
  ['>>> walk Mom to Gate speed=', 'walk ACTOR to PLACE'],
  ['>>> walk Mom to -12', 'walk ACTOR to PLACE'],
  ['>>> emote Mom hea', 'emote ACTOR NAME'],
  ['>>> emote Mom heart', undefined],
  ['>>> walk Mom to Gate', undefined],
  ['>>> walk Mom to Nowhere', undefined],
  ['>>> give', undefined],
  ['Mom: Hel', undefined],
])('tells what the half-typed %j lacks', (text, lack) => {
  expect(lackOf({ text, tags: [] }, { commands: ['give'], names: ['Mom', 'Gate'], offered: ['heart'] })).toBe(lack)
})
