import { compileInk, inkSource } from 'cradl/ink/source'
import { Compiler, CompilerOptions } from 'inkjs/full'
import { describe, expect, it, vi } from 'vitest'
import { linesOf, opened, storyOf } from './support.js'

const textsOf = (lines) => lines.map(({ text }) => text)

/** Reads up to a line, or takes a choice that is written in brackets. '...' reads up to the choices or the end. */
function play(story, ...steps) {
  for (const step of steps) {
    if (step === '...' || step.startsWith('[')) linesOf(story)
    if (step.startsWith('[')) story.choose('a', textsOf(story.choices('a')).indexOf(step.slice(1, -1)))
    else if (step !== '...') while (story.next('a').text !== step);
  }
  return story
}

function loaded(state, source, { renamed, ...options } = {}) {
  const story = storyOf(source, options)
  const [unmatched, moved] = [[], []]
  const lost = story.load(state, {
    renamed,
    unmatched: (what) => unmatched.push(what),
    moved: (...names) => moved.push(names),
  })
  return { ...story, lost, unmatched, moved }
}

/** What a thread shows from where it is taken up: its line, the lines after it, and its choices. */
function rest(story, afresh = false) {
  const { line } = story.resume('a', afresh)
  return [line ? line.text : line, ...linesOf(story), textsOf(story.choices('a'))]
}

/** The source with each pair's first text replaced by its second. */
function edit(source, ...pairs) {
  return pairs.reduce((text, [from, to]) => {
    expect(text).toContain(from)
    return text.replaceAll(from, to)
  }, source)
}

const again = (story, knot) => {
  story.open('a', knot)
  return [...linesOf(story), textsOf(story.choices('a'))]
}

describe('a thread at a line', () => {
  const source = '== k\nOne.\nTwo. # cue: two\nThree.\n* [Yes] -> END\n* [No] -> END'
  const state = play(opened(source, { knot: 'k' }), 'Two.').save()

  it.each([
    ['lines are added', ['One.\nTwo. # cue: two', 'A.\nOne.\nB.\nTwo. # cue: two\nC.'], ['Two.', 'C.', 'Three.']],
    ['a line before it goes', ['One.\n', ''], ['Two.', 'Three.']],
    ['it is reworded', ['Two. # cue: two', 'Second.'], ['Second.', 'Three.']],
    ['every line is reworded', ['One.\nTwo. # cue: two\nThree.', '1\n2\n3'], ['2', '3']],
    ['it is reworded among new lines, and keeps its tags', ['Two.', 'A.\nB.\nSecond.'], ['Second.', 'Three.']],
    ['it gains tags', ['# cue: two', '# id: x # cue: two # mood: sad'], ['Two.', 'Three.']],
    ['it gains alternatives', ['Two.', '{Two|Again}.'], ['Two.', 'Three.']],
    ['it is put under a condition', ['Two. # cue: two', '{k:\nTwo. # cue: two\n}'], ['Two.', 'Three.']],
    ['it is moved to a new knot', ['One.\n', 'One.\n-> j\n== j\n'], ['Two.', 'Three.']],
    ['it is moved to a stitch', ['== k', '== k\n= s'], ['Two.', 'Three.']],
    ['its knot is renamed', ['== k', '== j\nNew.'], ['Two.', 'Three.']],
    ['it goes', ['Two. # cue: two\n', ''], [null, 'Three.']],
    ['it goes with the next', ['Two. # cue: two\nThree.\n', ''], [null]],
  ])('goes on when %s', (_, pair, lines) => {
    const story = loaded(state, edit(source, pair))
    expect(rest(story)).toEqual([...lines, ['Yes', 'No']])
    expect([story.lost, story.unmatched]).toEqual([[], []])
  })

  it('is not taken back to a choice that it has made, by a line that moves into or above the menu', () => {
    const menu = (above, within, below) => `${above}* [Yes]\nIn.\n${within}More.\n* [No]\nOut.\n- Then.\n${below}End.`
    const places = [menu('Here.\n', '', ''), menu('', 'Here.\n', ''), menu('', '', 'Here.\n')]
    const restOf = (from, to) => rest(loaded(play(opened(places[from]), '[Yes]', 'Here.').save(), places[to]))
    expect([restOf(2, 1), restOf(1, 0)]).toEqual([
      [null, 'End.', []],
      [null, 'More.', 'Then.', 'End.', []],
    ])
  })

  it('knows its line by an id, before its text', () => {
    const tagged = play(opened('A. # id: a\nB. # id: b\nC.'), 'A.').save()
    expect(rest(loaded(tagged, 'A. # id: b\nB. # id: a\nC.'))).toEqual(['B.', 'C.', []])
  })

  it('tells twin lines apart by their neighbours', () => {
    const story = play(opened('A.\n...\nB.\n...\nC.'), 'B.')
    story.next('a')
    expect(rest(loaded(story.save(), '...\nNew.\nA.\n...\nB.\n...\nC.'))).toEqual(['...', 'C.', []])
  })

  it('still knows that its line has gone, after another save', () => {
    const patched = edit(source, ['Two. # cue: two\n', ''])
    expect(rest(loaded(loaded(state, patched).save(), patched))).toEqual([null, 'Three.', ['Yes', 'No']])
  })

  it('is lost with its knot, and kept in later saves until the pack says where that went', () => {
    const rewritten = '== j\nUno.\nDos.\nTres.\n* [Sí] -> END'
    const story = loaded(state, rewritten)
    expect([story.lost, story.unmatched, story.next('a')]).toEqual([['a'], ['the knot "k"'], null])
    expect(rest(loaded(story.save(), rewritten, { renamed: { k: 'j' } }))).toEqual(['Dos.', 'Tres.', ['Sí']])
    story.close('a')
    expect(loaded(story.save(), source).next('a')).toBeNull()
  })
})

describe('a line that is read again', () => {
  it('has the same alternatives, values and chances, and no effects', () => {
    const roll = vi.fn(() => 4)
    const source = `EXTERNAL roll()
VAR gold = 0
{One|Two} {~a|b|c|d} {RANDOM(1, 1000)} {roll()} {pay()} {gold}
{RANDOM(1, 1000)}
== function pay
~ gold += 5
~ return gold`
    const whole = linesOf(opened(source, { functions: { roll: () => 4 } }))
    const story = opened(source, { functions: { roll } })
    story.next('a')
    story.set('gold', 50)
    const patched = loaded(
      story.save(),
      edit(source, ['{One|Two}', 'New.\nWell, {One|Two}'], ['{gold}', '{gold} # id: a']),
      { functions: { roll } },
    )
    expect(rest(patched)).toEqual([`Well, ${whole[0]}`, whole[1], []])
    expect([patched.get('gold'), roll.mock.calls.length]).toEqual([50, 1])
  })

  it.each([
    ['a tunnel', '-> t ->\nBack.\n-> END\n== t\nIn.\nOn.\n->->'],
    ['a tunnel with a parameter', '-> t("On.") ->\nBack.\n-> END\n== t(word)\nIn.\n{word}\n->->'],
    ['a tunnel under a condition', '{true: -> t ->}\nBack.\n-> END\n== t\nIn.\nOn.\n->->'],
    ['a thread', '<- t\nBack.\n-> END\n== t\nIn.\nOn.\n-> DONE'],
    ['a function', '~ t()\nBack.\n== function t\nFirst.\nIn.\nOn.'],
    ['alternatives of several lines', '{stopping:\n- In.\nOn.\n- Other.\n}\nBack.'],
  ])('is found inside %s', (_, source) => {
    const state = play(opened(source), 'In.').save()
    const patched = `Top.\n${edit(source, ['In.', 'Before.\nIn.\nAfter.']).replace(/\bt\b/g, 'renamed')}`
    expect(rest(loaded(state, patched))).toEqual(['In.', 'After.', 'On.', 'Back.', []])
  })

  it('returns from a tunnel that is no longer called', () => {
    const source = 'One.\n-> t ->\nBack.\n-> END\n== t\nIn.\n->->'
    expect(rest(loaded(play(opened(source), 'In.').save(), edit(source, ['-> t ->\n', ''])))).toEqual([
      'In.',
      'Back.',
      [],
    ])
  })

  it("may be a choice's echo, or glued", () => {
    const source = '* Hello[.], I say. <>\n- Twice.\nOn.'
    const state = play(opened(source), '[Hello.]', 'Hello, I say. Twice.').save()
    expect(rest(loaded(state, edit(source, ['* Hello', '* New\n* Hi'], ['Twice', 'Once'])))).toEqual([
      expect.stringMatching(/Once\.$/),
      'On.',
      [],
    ])
  })
})

describe('effects', () => {
  const source = 'EXTERNAL give(x)\nVAR gold = 0\n~ give("a")\nA. # cue: a\nHere.\nB. # cue: b\n~ gold += 5\nEnd.'

  it('that move across the place happen once', () => {
    const give = vi.fn()
    const state = play(opened(source, { functions: { give } }), 'Here.').save()
    const patched = 'EXTERNAL give(x)\nVAR gold = 0\nB. # cue: b\n~ gold += 5\nHere.\n~ give("a")\nA. # cue: a\nEnd.'
    // Saved again before it is taken up.
    const story = loaded(loaded(state, patched).save(), patched, { functions: { give } })
    expect(story.resume('a')).toMatchObject({ line: { text: 'Here.' }, missed: [{ text: 'B.', tags: ['cue: b'] }] })
    const later = loaded(story.save(), patched, { functions: { give } })
    expect(later.resume('a').missed).toEqual([])
    expect([linesOf(later), later.get('gold'), give.mock.calls]).toEqual([['End.'], 5, [['a']]])
  })

  it('between a line and its choices are not done again, wherever they go', () => {
    const give = vi.fn()
    const asked = 'EXTERNAL give()\nVAR gold = 0\nWell?\n~ gold += 5\n~ give()\n# cue: x\n* [Yes]\n- End.'
    const state = play(opened(asked, { functions: { give } }), '...').save()
    for (const pair of [
      ['Well?', 'Well?\nNew.\n~ gold += 100'],
      ['~ gold += 5\n~ give()\n# cue: x\n* [Yes]', '~ gold += 100\n* [Yes]\n~ gold += 5\n~ give()\n# cue: x'],
    ]) {
      const story = loaded(state, edit(asked, pair), { functions: { give } })
      const tags = story.resume('a').missed.flatMap((line) => line.tags)
      const readOn = () => {
        for (let line = story.next('a'); line; line = story.next('a')) tags.push(...line.tags)
      }
      readOn()
      story.choose('a', 0)
      readOn()
      expect([story.get('gold'), give.mock.calls.length, tags]).toEqual([105, 1, []])
    }
  })

  it('find a temporary variable that is new behind the place', () => {
    expect(rest(loaded(play(opened('A.\nB.'), 'A.').save(), '~ temp n = 2\nA.\n~ n++\nB.\n{n}'))).toEqual([
      'A.',
      'B.',
      '3',
      [],
    ])
  })
})

describe('choices', () => {
  const hub = `== k
Well?
* [Ask for pay] Paid.
  -> k
* [Spare him] Spared. -> END
* [Kill him] Killed. -> END
+ [Wait] -> k`
  const state = play(opened(hub, { knot: 'k' }), '[Ask for pay]', '...').save()
  const others = ['Spare him', 'Kill him', 'Wait']

  it.each([
    ['one is added above', ['* [Ask', '* [Quest] -> END\n* [Ask'], ['Quest', ...others]],
    ['the used one is reworded', ['[Ask for pay] Paid.', '[Wages?] Here.'], others],
    ['it is reworded beside a new one', ['* [Ask for pay]', '* [Quest] -> END\n* [Wages?]'], ['Quest', ...others]],
    ['it gains a guard and a tag', ['[Ask for pay]', '{"a" == "a"} [Ask for pay # id: pay]'], others],
    ['one is removed', ['* [Kill him] Killed. -> END\n', ''], ['Spare him', 'Wait']],
    ['they move to a stitch', ['* [Ask', '-> s\n= s\n* [Ask'], others],
  ])('are the new ones when %s', (_, pair, choices) => {
    const story = loaded(state, edit(hub, pair))
    expect([rest(story), again(story, 'k'), story.unmatched]).toEqual([['Well?', choices], ['Well?', choices], []])
  })

  it('each do what they say when swapped', () => {
    const story = loaded(
      state,
      edit(hub, ['* [Spare him] Spared. -> END\n', ''], ['+ [Wait]', '* [Spare him] Spared. -> END\n+ [Wait]']),
    )
    expect(textsOf(story.choices('a'))).toEqual(['Kill him', 'Spare him', 'Wait'])
    expect(linesOf(play(story, '[Spare him]'))).toEqual(['Spared.'])
  })

  it('with the same words are told apart', () => {
    const twins = '== k\n* [Yes] -> k\n+ [On]\n- B?\n* [Yes] -> k\n+ [Back] -> k'
    const used = play(opened(twins, { knot: 'k' }), '[On]', '[Yes]', '...').save()
    const story = loaded(used, edit(twins, ['== k', '== k\n* [Yes] -> END\n+ [Start]\n- A?']))
    expect(rest(story)).toEqual([undefined, ['Yes', 'Start']])
    expect(textsOf(play(story, '[Start]', '...').choices('a'))).toEqual(['Yes', 'On'])
    expect(textsOf(play(story, '[On]', '...').choices('a'))).toEqual(['Back'])
  })

  it('stay used while a patch has taken them away, and can be placed by the pack', () => {
    const without = edit(hub, ['* [Ask for pay] Paid.\n  -> k\n', ''])
    const story = loaded(state, without)
    expect(story.unmatched).toEqual(['the choice "Ask for pay" in "k"'])
    const later = loaded(story.save(), without)
    expect(later.unmatched).toEqual([])
    expect(rest(loaded(later.save(), hub))).toEqual(['Well?', others])
    const other = edit(hub, ['[Ask for pay] Paid.', '[Wages?] Here.'])
    expect(rest(loaded(later.save(), other))).toEqual(['Well?', ['Wages?', ...others]])
    expect(rest(loaded(later.save(), other, { renamed: { 'Ask for pay': 'Wages?' } }))).toEqual(['Well?', others])
  })

  it('are gathered from threads again, even those before the line', () => {
    const source = 'VAR n = 0\n<- shop\nWell?\n+ [Leave] -> END\n== shop\n~ n++\nA shop.\n+ [Buy] Bought. -> END'
    const story = loaded(play(opened(source), '...').save(), edit(source, ['+ [Buy]', '+ [Sell] -> END\n+ [Buy]']))
    expect([rest(story), story.get('n')]).toEqual([['Well?', ['Sell', 'Buy', 'Leave']], 1])
    expect(linesOf(play(story, '[Buy]'))).toEqual(['Bought.'])
  })

  it('lead on past one that was removed while its lines were read', () => {
    const source = '* [A]\nIn A.\nMore.\n* [B]\nIn B.\n- After.'
    const story = loaded(play(opened(source), '[A]', 'In A.').save(), '* [B]\nIn B.\n- After.')
    expect(rest(story)).toEqual([null, 'After.', []])
  })

  it('ask the game nothing at a restore, and everything anew when taken up afresh', () => {
    const has = vi.fn(() => false)
    const source = `EXTERNAL has()
VAR key = false
VAR met = false
A door.
{not met:
~ met = true
-> door
}
-> END
== door
{key:
* [Unlock] -> END
}
* {has()} [Force] -> END
* {key} [Show the key] -> END
+ [{Knock|Knock again}] -> END`
    const story = loaded(play(opened(source, { functions: { has } }), '...').save(), source, { functions: { has } })
    story.set('key', true)
    expect([rest(story), has.mock.calls.length]).toEqual([['A door.', ['Knock']], 1])
    has.mockReturnValue(true)
    expect(rest(story, true)).toEqual(['A door.', ['Unlock', 'Force', 'Show the key', 'Knock']])
  })
})

describe('visits', () => {
  const source = `== gift
{gift == 1: Take this.|No more.}
- (told) {told == 1: A secret.}
{First|Second|Third} time.
-> END
== inn
= bar
{bar == 1: A drink?|Another?}
-> END
== well
{well == 1: Deep.|Still deep.}
-> END`
  const story = storyOf(source)
  for (const knot of ['gift', 'inn.bar']) again(story, knot)
  story.close('a')
  const state = story.save()
  const second = ['No more.', 'Second time.', []]

  it('follow knots, stitches and labels that are renamed and moved at once', () => {
    const patched = edit(
      source,
      ['gift', 'present'],
      ['told', 'said'],
      ['== inn\n= bar', '== tavern\nHi.\n-> END\n= counter'],
      ['{bar', '{counter'],
      ['{First', 'New.\n{First'],
    )
    const after = loaded(state, patched)
    expect(after.moved).toEqual([
      ['gift', 'present'],
      ['inn.bar', 'tavern.counter'],
      ['inn', 'tavern'],
    ])
    expect([again(after, 'present'), again(after, 'tavern.counter')]).toEqual([
      second.toSpliced(1, 0, 'New.'),
      ['Another?', []],
    ])
    expect([again(after, 'well'), after.unmatched]).toEqual([['Deep.', []], []])
  })

  it('follow two knots that swap their names', () => {
    const after = loaded(
      state,
      source.replace(/\b(gift|well)\b/g, (name) => (name === 'gift' ? 'well' : 'gift')),
    )
    expect([again(after, 'well'), again(after, 'gift')]).toEqual([second, ['Deep.', []]])
  })

  it('stay with a knot that is copied and then edited', () => {
    const copy = source.slice(0, source.indexOf('== inn')).replaceAll('gift', 'copy')
    const after = loaded(state, `${edit(source, ['Take this', 'Have this'])}\n${copy}`)
    expect([again(after, 'gift'), again(after, 'copy')[0]]).toEqual([second, 'Take this.'])
  })

  it('do not pass to a twin that was there all along, and follow twins in order', () => {
    const knot = (name) => `== ${name}\n{${name} == 1: New.|Old.}\n-> END\n`
    const twins = storyOf(knot('a') + knot('b'))
    again(twins, 'b')
    twins.close('a')
    const removed = loaded(twins.save(), knot('a'))
    expect([again(removed, 'a')[0], removed.unmatched]).toEqual(['New.', ['the knot "b"']])
    const renamed = loaded(twins.save(), knot('x') + knot('y'))
    expect([again(renamed, 'x')[0], again(renamed, 'y')[0]]).toEqual(['New.', 'Old.'])
  })

  it('are known for a knot whose count only the patch reads', () => {
    const after = loaded(state, `${source}\n== ask\n{inn: Been there.|Never.}\n-> END`)
    expect(again(after, 'ask')).toEqual(['Been there.', []])
  })

  it('are named when their knot is rewritten under a new name, and placed by the pack later', () => {
    const patched = `== reward\n{reward == 1: Yours.|Gone.}\n-> END\n${source.slice(source.indexOf('== inn'))}`
    const after = loaded(state, patched)
    expect(after.unmatched).toEqual(['the knot "gift"'])
    const placed = loaded(after.save(), patched, { renamed: { gift: 'reward' } })
    expect(again(loaded(placed.save(), patched, { renamed: { gift: 'reward' } }), 'reward')[0]).toBe('Gone.')
  })

  it('carry over between source and JSON that counts every container', () => {
    const json = new Compiler(source, new CompilerOptions(null, [], true)).Compile().ToJson()
    const after = loaded(state, json)
    expect([again(after, 'gift'), after.unmatched]).toEqual([second, []])
    expect(again(loaded(after.save(), source), 'gift')).toEqual(['No more.', 'Third time.', []])
  })

  it('keep the turns since, and a divert in a variable', () => {
    const turns =
      'VAR to = -> a\n== a\n~ to = -> b\n+ [On] -> END\n== b\nTurns {TURNS_SINCE(-> a)}.\n-> END\n== go\n-> to'
    const saved = play(opened(turns, { knot: 'a' }), '[On]', '...').save()
    expect(again(loaded(saved, turns.replace(/\b[ab]\b/g, '$&$&')), 'go')).toEqual(['Turns 2.', []])
  })
})

describe('variables', () => {
  const source =
    'LIST bag = map, (key), rope\nLIST none = x\nVAR gold = 0\nVAR name = "Jo"\n{gold} {bag} {bag >= key} {LIST_ALL(none)}'
  const state = storyOf(source).save()

  it('come back as saved, and list items by name', () => {
    const after = loaded(state, edit(source, ['gold = 0', 'gold = 500'], ['map,', '(coin), map, lamp,']))
    expect([again(after), after.unmatched]).toEqual([['0 key true x', []], []])
  })

  it('that have gone are named once, and kept until the pack places them', () => {
    const patched = edit(source, ['gold = 0', 'coins = 9'], ['{gold}', '{coins}'], ['key', 'pick'], ['(pick)', 'pick'])
    const after = loaded(state, patched)
    expect(after.unmatched).toEqual(['the list item "bag.key"', 'the variable "gold"'])
    after.set('bag', ['rope'])
    const later = loaded(after.save(), patched)
    expect([later.unmatched, later.get('coins'), later.get('bag')]).toEqual([[], 9, ['rope']])
    const renamed = { gold: 'coins', key: 'pick' }
    const placed = loaded(later.save(), patched, { renamed })
    expect([placed.get('coins'), placed.get('bag')]).toEqual([0, ['pick', 'rope']])
    placed.set('coins', 3)
    expect(loaded(placed.save(), patched, { renamed }).get('coins')).toBe(3)
  })
})

it('says how well a state fits a script', () => {
  const source = 'VAR gold = 0\n== dock\nHello.\n-> END\n== pier\nBye.\n-> END'
  const state = opened(source, { knot: 'dock' }).save()
  const fitOf = (text, saved = state) => inkSource.compile('a.ink', () => text).fit(saved)
  expect(fitOf(compileInk('b.ink', () => source))).toBe(1)
  expect(fitOf(edit(source, ['dock', 'quay'], ['Bye', 'Farewell']))).toBeGreaterThan(0.75)
  expect([fitOf('VAR hp = 1\n== cave\nDark.\n-> END'), fitOf(source, '{'), fitOf(source, 'null')]).toEqual([0, 0, 0])
})
