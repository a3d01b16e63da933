import { conversations, createCradl, scripts } from 'cradl'
import { inkSource } from 'cradl/ink/source'
import { createScriptedLoader } from 'cradl/testing'
import { describe, expect, it } from 'vitest'
import { gameOf, playing } from './script-support.js'

const gate = (bag) =>
  function* (scene) {
    yield* scene.say('Mom', 'Going out?')
    if ((yield* scene.choose(['Yes.', 'No.'])) === 0) {
      yield* scene.say('Mom', 'Take this.')
      const count = yield* scene.run('potion', () => bag.push('potion'))
      yield* scene.say(`You have ${count}.`)
    }
    yield* scene.say('Mom', 'Bye.')
  }

describe('a script', () => {
  it('plays with no pack, with its choices under their line, and works only once the line before is left', () => {
    const bag = []
    const game = playing(gate(bag))
    expect(game.cradl.dialogue).toMatchObject({ speaker: 'Mom', text: 'Going out?', choices: ['Yes.', 'No.'] })
    game.do(0)
    expect([game.shown, bag]).toEqual([['Take this.'], []])
    game.do('advance')
    expect([game.shown, game.cradl.dialogue.speaker, bag]).toEqual([['You have 1.'], null, ['potion']])
    game.do('advance', 'advance')
    expect([game.ends, game.problems, game.cradl.input.context]).toEqual([['completed'], [], 'gameplay'])
  })

  it('has its effects under a skip, which stops at a choice, and at an arrival', () => {
    const bag = []
    const game = playing(gate(bag))
    game.do('skip')
    expect(game.shown).toEqual(['Going out?', 'Yes.', 'No.'])
    game.do(0, 'skip')
    expect([bag, game.ends]).toEqual([['potion'], ['skipped']])
    game.cradl.play('talk')
    game.tick(20)
    game.do(0)
    game.cradl.arrive('anywhere', { via: 'travel' })
    expect(bag).toEqual(['potion', 'potion'])
    const later = gameOf({}, { saved: game.cradl.save() })
    later.tick()
    expect([later.cradl.player.level, later.problems]).toEqual(['anywhere', []])
  })

  it('keeps its place when stopped', () => {
    const bag = []
    const game = playing(gate(bag))
    game.do(0, 'advance', 'stop')
    game.cradl.play('talk')
    game.tick(3)
    expect([game.shown, bag]).toEqual([['You have 1.'], ['potion']])
  })

  it('shows its text as it is, whatever ink would make of it', () => {
    const options = { content: { version: 1, levels: {}, speakers: { Mom: {} } } }
    const game = playing(
      function* (scene) {
        yield* scene.say('>>> walk Mom to Kitchen')
        yield* scene.say('Dad', 'Mom: that is her name.')
        yield* scene.choose(['>>> wait 1', 'Mom: hi'])
      },
      { options },
    )
    expect(game.shown).toEqual(['>>> walk Mom to Kitchen'])
    game.do('advance')
    expect([game.cradl.dialogue.speaker, ...game.shown]).toEqual([
      'Dad',
      'Mom: that is her name.',
      '>>> wait 1',
      'Mom: hi',
    ])
  })

  it('takes the options of a cutscene', () => {
    const game = gameOf({})
    game.cradl.define('once', gate([]), { cadence: 'once', skippable: false })
    expect(game.cradl.defined).toEqual(['once'])
    game.cradl.play('once')
    game.tick(3)
    game.do(1, 'skip')
    expect(game.shown).toEqual(['Bye.'])
    game.do('advance')
    game.cradl.play('once')
    game.tick(2)
    expect(game.ends).toEqual(['completed', 'seen'])
  })

  it.each([
    ['throws', () => JSON.parse('{'), 'JSON'],
    ['has a run that throws', (scene) => scene.run('bag', () => JSON.parse('{')), 'its run "bag" threw'],
    ['has an async run', (scene) => scene.run('bag', async () => 1), 'its run "bag" gave a promise'],
    ['forgets the star', (scene) => [scene.say('Hi')], 'yield*, with the star'],
    ['offers no choice', (scene) => scene.choose([]), 'must be a list that is not empty'],
    ['gives all a line', (scene) => scene.all(scene.say('Hi')), 'all takes single directions'],
    [
      'never stops',
      function* (scene) {
        for (;;) yield* scene.run('again', () => 1)
      },
      'script "talk": the story runs on without end',
    ],
  ])('that %s is reported once its line has been read, and frees the player', (_name, wrong, cause) => {
    const game = playing(function* (scene) {
      yield* scene.say('First.')
      yield* wrong(scene)
    })
    expect([game.shown, game.problems]).toEqual([['First.'], []])
    game.do('advance')
    expect(game.problems).toEqual([expect.stringContaining(cause)])
    expect(game.problems[0]).toContain('"talk"')
    expect([game.ends, game.cradl.input.context]).toEqual([['failed'], 'gameplay'])
  })

  it('must be a generator', () => {
    expect(playing(async () => {}).problems).toEqual([expect.stringContaining('must be a generator')])
    expect(() => gameOf({ talk: 'Hi' })).toThrow('script "talk" needs a generator')
  })

  it.each(['first', 'last'])('plays beside ink, when scripts come %s, and after an edit of the pack', (order) => {
    const content = { version: 1, levels: {}, cutscenes: { inked: { story: 'a.ink' } } }
    const loader = createScriptedLoader({ files: { 'a.ink': 'From ink.' } })
    const before = (cradl) => cradl.use(conversations(inkSource))
    const features = order === 'first' ? [scripts, conversations(inkSource)] : [conversations(inkSource), scripts]
    const cradl = features.reduce((own, feature) => own.use(feature), createCradl({ content, loader }))
    cradl.configure({ textSpeed: 0 })
    cradl.define('talk', gate([]))
    cradl.play('inked')
    cradl.play('talk')
    const texts = new Set()
    cradl.on('problem', ({ message }) => texts.add(message))
    cradl.setContent({ ...content })
    for (let tick = 0; tick < 10; tick++) {
      cradl.tick(0.1)
      if (cradl.dialogue) texts.add(cradl.dialogue.text)
      cradl.advance()
    }
    expect([...texts]).toEqual(['From ink.', 'Going out?'])
    const later = playing(gate([]), { saved: cradl.save(), options: { content, loader }, before })
    expect([later.shown, later.problems]).toEqual([['Going out?', 'Yes.', 'No.'], []])
  })

  it('that is restored before it is defined stays owed, and goes on at its next play', () => {
    const bag = []
    const first = playing(gate(bag))
    first.do(0, 'advance')
    const second = gameOf({}, { saved: first.cradl.save() })
    second.tick(3)
    expect([second.problems, second.cradl.input.context]).toEqual([
      [expect.stringContaining('is not defined')],
      'gameplay',
    ])
    const third = playing(gate(bag), { saved: second.cradl.save() })
    second.cradl.define('talk', gate(bag))
    second.cradl.play('talk')
    second.tick(3)
    expect([second.shown, third.shown, bag]).toEqual([['You have 1.'], ['You have 1.'], ['potion']])
  })

  it('gives each replay the result as it was, whatever the script did to it', () => {
    function* script(scene) {
      const list = yield* scene.run('list', () => ['a'])
      list.push('b')
      const nothing = yield* scene.run('nothing', () => {})
      yield* scene.say(`${list} ${nothing}`)
      yield* scene.say(`${list} ${nothing} again`)
    }
    const later = playing(script, { saved: playing(script).cradl.save() })
    later.do('advance')
    expect(later.shown).toEqual(['a,b undefined again'])
  })
})

describe('a save of a script that has been edited', () => {
  /** `A` is a line, `!a` a run and `x|y` a choice, whose answer is noted. */
  const scriptOf = (outline, done) =>
    function* (scene) {
      for (const word of outline.split(' ')) {
        if (word[0] === '!') yield* scene.run(word, () => void done.push(word))
        else if (!word.includes('|')) yield* scene.say(word)
        else {
          const choices = word.split('|')
          const taken = choices[yield* scene.choose(choices)].toLowerCase()
          yield* scene.run(taken, () => void done.push(taken))
        }
      }
    }

  function playOut(game, until) {
    const seen = []
    while (game.shown && game.shown[0] !== until && seen.length < 20) {
      seen.push(game.shown.join('|'))
      game.do(game.shown.length > 1 ? 0 : 'advance')
    }
    return seen.join(' ')
  }

  it.each([
    ['nothing', 'A !a S !b B', 'A !a S !b B', 'S B', '!a !b'],
    ['lines added and removed', 'A B !a S C', 'X Y Z !a W S C', 'S C', '!a'],
    ['a new run on the way, and one ahead', 'A B S C', 'A !n X B S !m C', 'S C', '!n !m'],
    ['the line reworded', 'A !a S !b B', 'A !a T !b B', 'T B', '!a !b'],
    ['the line removed', 'A !a S B !b', 'A !a B !b', 'B', '!a !b'],
    ['the line moved back', 'A B S C', 'S A C', 'S A C', ''],
    ['a run moved ahead', 'A !a S B', 'A S !a B', 'S B', '!a'],
    ['a run repeated', '!a A !a S', '!a A !a !a S !a', 'S', '!a !a !a !a'],
    ['a repeated line removed', 'A R B R S R C', 'A B R S R C', 'S R C', ''],
    ['choices reordered', 'A x|y S', 'A z|y|x S', 'S', 'x'],
    ['a question reworded', 'A x|y B x|z S', 'Q x|y P z|x S', 'S', 'x x'],
    ['the text taken gone', 'A x|y !a S', 'A X|y !a S', 'A|X|y S', 'x !a'],
    [
      'the text taken gone, and a later one like its neighbour',
      'A x|y B y|x S',
      'A X|y B y|x S',
      'A|X|y B|y|x S',
      'x y',
    ],
    ['a choice removed', 'A x|y B y|x S', 'B x|y S', 'S', 'x y'],
    ['everything', 'A !a S', 'X Y', 'X Y', '!a'],
  ])('goes on, and does nothing twice: %s', (_name, old, edited, lines, effects) => {
    const done = []
    const first = playing(scriptOf(old, done))
    playOut(first, 'S')
    const second = playing(scriptOf(edited, done), { saved: first.cradl.save() })
    const third = playing(scriptOf(edited, done), { saved: second.cradl.save() })
    expect(third.shown).toEqual(second.shown)
    expect([playOut(third), done.join(' '), third.problems]).toEqual([lines, effects, []])
  })

  it('does a new run whose result the way to the saved line needs', () => {
    function* old(scene) {
      yield* scene.say('A')
      yield* scene.say('B')
      yield* scene.say('S')
    }
    function* edited(scene) {
      yield* scene.say('A')
      if ((yield* scene.run('bag', () => ['key'])).includes('key')) yield* scene.say('B')
      yield* scene.say('S')
    }
    const first = playing(old)
    first.do('advance', 'advance')
    expect(playing(edited, { saved: first.cradl.save() }).shown).toEqual(['S'])
  })
})
