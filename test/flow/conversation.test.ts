import { removeComponent, removeEntity } from 'bitecs'
import { conversations } from 'cradl'
import { inkSource } from 'cradl/ink/source'
import { describe, expect, it } from 'vitest'
import { causeOf, ends, gameWith, said, shown, steps, talking } from '../support/conversation.js'
import { cues, FREE, over, problems } from '../support/flow.js'

const ASK = 'Ready?\n* [Yes # id: yes] Good.\n* [No] Pity.\n- Bye.'

describe('lines', () => {
  it('show one by one under the holds, and end with no fade', () => {
    const game = talking('  One.  \n\n\nTwo.')
    expect(game.now).toMatchObject({ dialogue: shown('One.'), input: 'Cinematic.Cutscene', hud: false })
    expect(game.run(9).dialogue).toEqual(shown('One.'))
    expect(steps(game, 'advance').dialogue).toEqual(shown('Two.'))
    expect(steps(game, 'advance')).toMatchObject(FREE)
    expect([game.now.dialogue, game.cradl.dialogue, game.cradl.dialogues]).toEqual([undefined, null, []])
    expect([said(game), ends(game)]).toEqual([['One.', 'Two.'], ['talk completed']])
    game.checkPromise()
  })

  it('fade at the end when the exit asks', () => {
    const game = talking('One.', { cutscenes: { talk: { story: 'main.ink', exit: 'fade' } } })
    steps(game, 'advance')
    expect(game.runUntil(() => ends(game).length > 0).fade).toBe(1)
  })

  it('of a story with nothing to say end on the first tick', () => {
    const game = talking('# cue: only')
    expect([cues(game), said(game), ends(game), game.now.input]).toEqual([['only'], [], ['talk completed'], 'gameplay'])
  })

  it.each([
    ['Mara: Hello: there', 'Mara', 'Hello: there'],
    ['Mara ： 你好', 'Mara', '你好'],
    ['Zoe\u0308: Hi', 'Zoë', 'Hi'],
    ['Note: Hello', null, 'Note: Hello'],
    ['constructor: Hello', null, 'constructor: Hello'],
    ['Mara', null, 'Mara'],
    ['Hello # speaker: Guard', 'Guard', 'Hello'],
    ['Mara: Hello #speaker:Zoe\u0308', 'Zoë', 'Hello'],
    ['Hello # speaker:', null, 'Hello'],
  ])('find the speaker of %s', (source, speaker, text) => {
    const game = talking(source)
    expect(game.cradl.dialogue).toMatchObject({ speaker, name: speaker, text })
    expect(game.eventsOf('line')).toMatchObject([{ speaker, text }])
  })

  it('hand all their tags to the host, and those of blank ones act in their turn', () => {
    const game = gameWith('Mara: # cue: first\nOne. # cue: a # cue: b # shake\n# cue: last\n# play: door')
    const sources = []
    for (const type of ['line', 'cue']) game.cradl.on(type, (_, playback) => sources.push(playback.id))
    game.cradl.play('talk')
    game.tick()
    const tags = ['cue: a', 'cue: b', 'shake']
    expect(game.eventsOf('line')).toEqual([{ type: 'line', speaker: null, text: 'One.', tags }])
    expect([game.cradl.dialogue.tags, cues(game), sources]).toEqual([tags, ['first', 'a', 'b'], Array(4).fill('talk')])
    expect(steps(game, 'advance').background).toMatchObject([{ id: 'door', phase: 'playing' }])
    expect(cues(game).at(-1)).toBe('last')
  })

  it('start a background cutscene on their own tick, and go on past an unknown one', () => {
    const game = talking('One. # play: dor # play: door')
    expect(game.now).toMatchObject({ dialogue: shown('One.'), background: [{ id: 'door', phase: 'playing', time: 0 }] })
    expect(problems(game)).toEqual([expect.stringMatching(/^main.ink: a play tag is passed over: .*"dor"/)])
  })

  it('appear by grapheme, and advance completes one before it goes on', () => {
    const game = talking('q\u0301👨‍👩‍👧xy\nSecond line.\n* [Go] -> END', { settings: { textSpeed: 10 } })
    expect(game.cradl.dialogue).toMatchObject({ shown: 0, complete: false, background: false, paused: false })
    const progress = () => `${game.cradl.dialogue.shown} ${game.cradl.dialogue.complete}`
    expect(over(game, 5, progress)).toEqual(['1 false', '2 false', '3 false', '4 true', '4 true'])
    const { line } = game.cradl.dialogue
    expect(steps(game, 'advance', 0).dialogue).toEqual(shown('Second line.'))
    expect(game.cradl.dialogue).toMatchObject({ shown: 2, elapsed: 0.2 })
    expect(game.cradl.dialogue.line).toBeGreaterThan(line)
    expect(steps(game, 'advance').dialogue).toEqual(shown('Second line.', ['Go']))
    expect(progress()).toBe('12 true')
  })

  it('complete when the speed is set to 0, and stand still while paused', () => {
    const game = talking('A long first line.\nTwo.', { settings: { textSpeed: 10 } })
    steps(game, 'pause', 'advance', 'advance')
    expect(game.cradl.dialogue).toMatchObject({ shown: 0, elapsed: 0, paused: true })
    game.cradl.configure({ textSpeed: 0 })
    steps(game, 'resume')
    expect(game.cradl.dialogue).toMatchObject({ text: 'A long first line.', complete: true })
  })

  it('are translated by id, at once when the language changes', () => {
    const game = talking(`Mara: Hello # id: hi\nMara: Bye # id: bye\nZoë: Ready? # id: none\n* [Yes # id: yes] -> END`)
    game.run(0.5)
    game.cradl.setLanguage('es')
    expect(game.cradl.dialogue).toMatchObject({
      speaker: 'Mara',
      name: 'Marta',
      text: 'Hola, amiga',
      shown: 11,
      elapsed: 0,
    })
    expect(steps(game, 'advance').dialogue).toEqual(shown('Adiós', [], 'La capitana'))
    expect(steps(game, 'advance').dialogue).toEqual(shown('Ready?', ['Sí'], 'Zoë'))
    expect(said(game)).toEqual(['Hello', 'Adiós', 'Ready?'])
  })
})

describe('choices', () => {
  it('show with the line before them, and then only choose goes on', () => {
    const game = talking(ASK)
    expect(steps(game, 'advance', 2, 'skip').dialogue).toEqual(shown('Ready?', ['Yes', 'No']))
    expect(game.cradl.dialogue.choiceTags).toEqual([['id: yes'], []])
    expect(steps(game, 1, 0).dialogue).toEqual(shown('Pity.'))
    expect(said(game)).toEqual(['Ready?', 'Pity.'])
  })

  it('with no line before them show alone, and raise no line', () => {
    const game = talking('* [A]\n** [B] Mara: Mid.\n*** [C]\n**** [D] -> END')
    expect(game.now.dialogue).toEqual(shown('', ['A']))
    expect(steps(game, 0).dialogue).toEqual(shown('', ['B']))
    expect(steps(game, 0, 0).dialogue).toEqual(shown('', ['D']))
    expect(game.cradl.dialogue).toMatchObject({ complete: true, tags: [] })
    expect(steps(game, 0)).toMatchObject(FREE)
    expect(said(game)).toEqual(['Mid.'])
  })

  it('show with their line across blank lines and calls, and not before a line that a call brings', () => {
    const source = 'EXTERNAL rich()\nHello.\n{rich(): You are rich.}\n# cue: menu\n* [Buy] -> END'
    for (const [rich, ...expected] of [
      [false, shown('Hello.', ['Buy']), shown('Hello.', ['Buy'])],
      [true, shown('Hello.'), shown('You are rich.', ['Buy'])],
    ]) {
      const game = gameWith(source)
      let calls = 0
      game.cradl.story('main.ink').bind('rich', () => ++calls && rich)
      game.cradl.play('talk')
      expect([game.tick().dialogue, steps(game, 'advance').dialogue]).toEqual(expected)
      expect([calls, cues(game)]).toEqual([1, ['menu']])
    }
  })

  it('keep a selection within them, which each new set starts afresh', () => {
    const game = talking(`${ASK}\n* [Again] -> END`)
    for (const index of [1, 2, -1, 0.5]) game.cradl.selectChoice(index)
    expect(game.cradl.dialogue.selected).toBe(1)
    steps(game, 1, 'advance')
    expect(game.cradl.dialogue).toMatchObject({ choices: ['Again'], selected: 0 })
  })

  it('go in the backlog with the lines, skipped ones too, up to its length', () => {
    const game = talking(`Mara: Hi.\nOne.\nTwo.\n${ASK}`)
    steps(game, 'skip', 0, 'skip')
    const line = (text, speaker = null) => ({ speaker, name: speaker, text, choice: false })
    expect(game.cradl.backlog).toEqual([
      ...[line('Hi.', 'Mara'), line('One.'), line('Two.'), line('Ready?')],
      ...[{ ...line('Yes'), choice: true }, line('Good.'), line('Bye.')],
    ])
    const long = talking('- (top) Line {top}\n{top < 205: -> top}')
    steps(long, 'skip')
    expect([long.cradl.backlog.length, long.cradl.backlog[0].text]).toEqual([200, 'Line 6'])
  })
})

describe('a skip', () => {
  it('runs to the next choice and then to the end, with every cue and no line that it passed', () => {
    const source =
      'One. # cue: a\nTwo. # cue: b # play: door\nAsk? # cue: c\n* [Go]\n- Three.\nFour. # cue: d\n# cue: e'
    const game = talking(source, { settings: { textSpeed: 1 } })
    expect(steps(game, 'skip').dialogue).toEqual(shown('Ask?', ['Go']))
    expect([cues(game), game.now.background, game.now.fade]).toEqual([['a', 'b', 'c'], undefined, 0])
    expect(steps(game, 0, 'skip').fade).toBe(1)
    expect([cues(game).join(''), said(game), ends(game)]).toEqual([
      'abcde',
      ['One.', 'Ask?', 'Three.'],
      ['door skipped', 'talk skipped'],
    ])
    game.checkPromise()
  })

  it('completes the line on show when the choices are its own', () => {
    const game = talking('Ask?\nMara: # cue: blank\n* [Go] -> END', { settings: { textSpeed: 1 } })
    expect([steps(game, 'skip').dialogue, said(game), cues(game)]).toEqual([shown('Ask?', ['Go']), ['Ask?'], ['blank']])
  })

  it('leaves an unskippable conversation, and the background, alone', () => {
    const game = talking('One.\nTwo.', { cutscenes: { talk: { story: 'main.ink', skippable: false } } })
    expect(steps(game, 'skip').dialogue).toEqual(shown('One.'))
    const radio = talking('One.\nTwo.', { cutscene: 'radio' })
    expect(steps(radio, 'skip', 'advance').dialogue).toEqual(shown('One.'))
  })
})

describe('lines that go on by themselves', () => {
  const ticksOf = (game) => over(game, 60, ({ dialogue }) => dialogue?.text).indexOf('Next.') + 1

  it.each([
    ['a'.repeat(17), 0, 25],
    ['あ'.repeat(17), 0, 35],
    ['a'.repeat(17), 5, 49],
    ['Spoken. # id: hi', 0, 13],
    [`${'a'.repeat(17)} # id: hi`, 5, 35],
  ])('give %s at speed %d its reading time, or its voice', (line, textSpeed, ticks) => {
    const game = talking(`${line}\nNext.`, { cutscene: 'radio', settings: { textSpeed } })
    expect([game.now.input, game.cradl.dialogue.background, ticksOf(game)]).toEqual(['gameplay', true, ticks])
    game.runUntil(({ dialogue }) => !dialogue)
    expect([ends(game), game.now.background]).toEqual([['radio completed'], undefined])
  })

  it('report a choice in the background after its line, and end there', () => {
    const game = talking(ASK, { cutscene: 'radio' })
    expect([steps(game, 0).dialogue, problems(game)]).toEqual([shown('Ready?'), []])
    game.runUntil(({ dialogue }) => !dialogue)
    expect(problems(game)).toEqual([
      expect.stringMatching(/^main.ink:\d+:1: a conversation in the background cannot ask/),
    ])
    expect(ends(game)).toEqual(['radio completed'])
  })

  it('do so in the foreground under auto-advance, up to a choice', () => {
    const game = talking(`One.\n${ASK}`)
    expect(game.cradl.autoAdvance).toBe(false)
    game.cradl.setAutoAdvance(true)
    expect([game.cradl.autoAdvance, game.run(9).dialogue]).toEqual([true, shown('Ready?', ['Yes', 'No'])])
  })

  it('run beside the foreground, which wins the screen, and then the later one does', () => {
    const game = talking('Top.\n-> END\n== a\nA1.\nA2.\n-> END\n== b\nB1.\nB2.\n-> END', { cutscene: 'radio' })
    game.cradl.play('a')
    game.cradl.play('radioB')
    game.tick()
    expect(game.cradl.dialogues.map(({ playback, text }) => `${playback.id} ${text}`)).toEqual([
      'a A1.',
      'radioB B1.',
      'radio Top.',
    ])
    expect(steps(game, 'advance').dialogue.text).toBe('A2.')
    expect(steps(game, 'advance').dialogue.text).toBe('B1.')
    expect(game.run(1.8).dialogue.text).toBe('B2.')
  })
})

describe("a sequence's waits", () => {
  const source = '== a\nA1. # cue: a1\nA2. # cue: a2\n-> END\n== b\nB1. # cue: b1\nB2.\n* [Go] -> END'
  const scene = (waits) => ({
    version: 1,
    duration: 2,
    cues: [
      { time: 0.55, name: 'at', onSkip: 'drop' },
      { time: 0.56, name: 'after', onSkip: 'fire' },
      { time: 1.5, name: 'late', onSkip: 'fire' },
    ],
    waits,
  })
  const [a, b] = [
    { time: 0.55, story: 'main.ink', knot: 'a' },
    { time: 1, story: 'main.ink', knot: 'b' },
  ]
  const playing = (waits, options) =>
    talking(source, { cutscene: 'scene', files: { 'scene.json': scene(waits) }, ...options })

  it("stop at exactly their time, after its cues' listeners, until the conversation ends", () => {
    const game = playing([{ time: 0.2, signal: 'open' }, a])
    const heard = []
    game.cradl.on('cue', ({ name }) => heard.push([name, game.cradl.dialogue?.text]))
    expect(game.run(1).dialogue).toBeUndefined()
    game.cradl.signal('open')
    game.run(4)
    expect([game.cradl.playback.time, heard]).toEqual([
      0.55,
      [
        ['at', undefined],
        ['a1', 'A1.'],
      ],
    ])
    steps(game, 'advance', 'advance')
    expect([cues(game), game.now.dialogue]).toEqual([['at', 'a1', 'a2', 'after'], undefined])
    game.checkPromise()
    expect([ends(game), problems(game)]).toEqual([['scene completed'], []])
  })

  it('begin no conversation under a pause from their cue', () => {
    const game = playing([a])
    game.cradl.on('cue', ({ name }) => name === 'at' && game.cradl.pause())
    expect(game.run(1).dialogue).toBeUndefined()
    expect(steps(game, 'resume').dialogue.text).toBe('A1.')
  })

  it('are run ahead by a skip, which stops at the one with a choice', () => {
    const game = playing([a, b])
    expect(steps(game, 'skip').dialogue).toEqual(shown('B2.', ['Go']))
    expect([game.cradl.playback.time, cues(game), said(game)]).toEqual([1, ['a1', 'a2', 'after', 'b1'], ['B2.']])
    steps(game, 0, 'skip')
    expect([cues(game).at(-1), ends(game)]).toEqual(['late', ['scene skipped']])
  })

  it('leave their conversation for a seek, and lose it to a host that takes it off', () => {
    const game = playing([a, b])
    game.run(1)
    game.cradl.seek(0.9)
    expect(game.tick().dialogue).toBeUndefined()
    expect(game.run(0.5).dialogue.text).toBe('B1.')
    const { Conversation } = game.cradl.components
    removeComponent(game.world, Conversation.findIndex(Boolean), Conversation)
    expect(game.tick().dialogue).toBeUndefined()
  })

  it('fail before the first frame for an unknown knot', () => {
    const game = playing([{ time: 0.1, signal: 'open' }, a, { ...b, knot: 'c' }])
    expect([ends(game), causeOf(game)]).toEqual([['scene failed'], 'main.ink: there is no knot "c"'])
  })
})

describe('a story that goes wrong', () => {
  it.each([
    ['One.\n-> a\n== a\n* {false} Never -> END', 'advance', /^main.ink:\d:1: ran out of content/],
    ['EXTERNAL give()\nOne.\n~ give()\nTwo.', 'advance', /^main.ink:3:1: the function "give" is not bound/],
    ['EXTERNAL give()\nOne.\n~ give()\nTwo.', 'skip', /^main.ink:3:1: the function "give" is not bound/],
    ['One.\n- (top)\nAgain.\n-> top', 'skip', /^main.ink:[34]:1: the story runs on without end, for over 10000 lines/],
  ])(
    'fails with its file and line, and frees the player: %j',
    (source, step, cause) => {
      const game = talking(source)
      expect(steps(game, step).dialogue).toBeUndefined()
      expect([ends(game), causeOf(game)]).toEqual([['talk failed'], expect.stringMatching(cause)])
      game.checkPromise()
    },
    60_000,
  )

  it('fails when it does not compile, load or come in time, and is tried afresh', () => {
    expect(causeOf(talking('Hi.\n-> nowhere'))).toMatch(/^main.ink:2:1: Divert target not found/)
    const loads = { 'main.ink': [{ result: 'fail', cause: 'offline' }, { result: 'hang' }, { ticks: 3 }] }
    const game = talking('One.', { loads })
    expect([causeOf(game), problems(game).length]).toEqual(['main.ink: offline', 1])
    game.cradl.play('talk')
    game.run(2.3)
    expect([causeOf(game), game.loader.held]).toEqual(['main.ink: it did not load within 2 s', []])
    game.cradl.play('talk')
    expect([game.run(0.4).dialogue, game.loader.held]).toEqual([shown('One.'), []])
  })

  it('is refused without an engine, or a loader that can load it', () => {
    expect(() => conversations()).toThrow('conversations needs a story engine')
    expect(() => conversations({})).toThrow(TypeError)
    const game = gameWith('One.')
    game.loader.story = undefined
    game.cradl.play('talk')
    game.tick()
    expect(causeOf(game)).toContain('it cannot load a story')
  })

  it.each([
    ['a stop', (game) => game.cradl.stop({ cutscene: 'talk' })],
    ['a host that removes its entity', (game) => removeEntity(game.world, game.cradl.playback.entity)],
    ['a host that resets its world', (game) => game.do({ do: 'resetWorld' })],
  ])('is left at once by %s, and goes on from its line at the next play', (_, disturb) => {
    const game = talking('VAR n = 0\n~ n++\nMara: Time {n}. # id: hi\nTwo. # cue: never')
    disturb(game)
    game.cradl.advance()
    expect(game.cradl.dialogue).toBeNull()
    game.checkPromise()
    expect([ends(game), cues(game), game.rigs['mara.json'].disposed]).toEqual([['talk aborted'], [], true])
    game.do({ do: 'reload' })
    game.cradl.play('talk')
    expect(game.runUntil(({ dialogue }) => dialogue).dialogue.text).toBe('Time 1.')
  })

  it('refuses arguments of the wrong kind', () => {
    const { cradl } = talking(ASK)
    const story = cradl.story('main.ink')
    for (const [call, message] of [
      [() => cradl.choose('1'), 'choice "1"'],
      [() => cradl.selectChoice(), 'choice undefined'],
      [() => cradl.setAutoAdvance(1), 'on 1'],
      [() => cradl.setVoiceLevel(1, 2), 'voice level 2'],
      [() => cradl.story(''), 'story ""'],
      [() => cradl.setStoryVariable('', 'a', 1), 'story ""'],
      [() => story.set('', 1), 'variable ""'],
      [() => story.bind('', () => {}), 'external function ""'],
      [() => story.bind('give'), 'external function "give" needs a function'],
      [() => story.observe('gold'), 'variable "gold" needs a function'],
    ])
      expect(call).toThrow(message)
  })
})

describe('what is on show', () => {
  it("has each choice's tags, and a speaker's name in the language", () => {
    const game = talking('Mara: Well?\n* [Go # id: yes] -> END\n* [Stay] -> END')
    game.cradl.setLanguage('es')
    game.tick()
    expect(game.cradl.dialogue).toMatchObject({ name: 'Marta', choiceTags: [['id: yes'], []] })
  })

  it("takes a speaker's name with no colon as narration", () => {
    expect(talking('Mara').cradl.dialogue).toMatchObject({ speaker: null, text: 'Mara' })
  })

  it('has a line number that no other line has, and none while nobody talks', () => {
    const game = gameWith('One.\nTwo.')
    expect(game.cradl.dialogues).toEqual([])
    expect(() => game.cradl.choose(0)).not.toThrow()
    game.cradl.play('talk')
    game.tick()
    const { line } = game.cradl.dialogue
    steps(game, 'advance')
    expect(game.cradl.dialogue.line).toBeGreaterThan(line)
  })

  it('goes when the host takes its component off with bitECS', () => {
    const game = talking('One.\nTwo.')
    removeComponent(game.world, game.cradl.playback.entity, game.cradl.components.Conversation)
    game.run(1)
    expect([game.cradl.dialogue, ends(game)]).toEqual([null, ['talk aborted']])
  })
})

describe('a skip over a wait for a story', () => {
  const scene = (waits, cueList = []) => ({
    files: { 'scene.json': { version: 1, duration: 2, waits, cues: cueList } },
  })

  it('fires every cue before it, and shows its choice', () => {
    const game = talking(ASK, {
      cutscene: 'scene',
      ...scene([{ time: 1, story: 'main.ink' }], [{ time: 0.5, name: 'grant', onSkip: 'fire' }]),
    })
    expect([steps(game, 'skip').dialogue.choices, cues(game)]).toEqual([['Yes', 'No'], ['grant']])
  })
})

it('names its feature, and a conversation ends in a cut', () => {
  const game = talking('One.')
  const { PlaybackRequest } = game.cradl.components
  expect([conversations(inkSource).name, PlaybackRequest[game.cradl.playback.entity].exit]).toEqual([
    'conversations',
    'cut',
  ])
})
