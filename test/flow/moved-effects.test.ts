import { describe, expect, it } from 'vitest'
import { gameWith, STORY } from '../support/conversation.js'
import { problems } from '../support/flow.js'

/** Each `<name>` is a place for a line of its own, and each `[name]` one for a tag. */
const TEMPLATE = `EXTERNAL give(what)
VAR gold = 0
== a
<top>One.[one]
* (ask) Ask
  <asked>Asked.[asked]
* Refuse
  <refused>Refused.
- Two.
-> b
== b
<behind>Three.[three]
Here.[here]
<ahead>Four.[four]
-> c
== c
<later>Five.[five]
-> END
== d
<aside>Six.[six]
-> END`

const storyWith = (fills, template = TEMPLATE) =>
  template
    .replace(/<(\w+)>/g, (place) => (fills[place] ? `${fills[place]}\n` : ''))
    .replace(/\[\w+\]/g, (place) => (fills[place] ? ` ${fills[place]}` : ''))

/** A game that notes each gift, in whichever way it is given. */
function launch(source, gifts, from) {
  const game = gameWith(source, { cutscenes: { d: { story: STORY, knot: 'd' } } })
  const { cradl } = game
  cradl.on('cue', ({ name }) => gifts.push(name))
  cradl.command('give', ({ args }) => void gifts.push(args[0]))
  cradl.story(STORY).bind('give', (what) => gifts.push(what))
  if (from) cradl.restore(JSON.parse(JSON.stringify(from.cradl.save())))
  game.run(0.6)
  return game
}

/** Takes the first choice each time. With no text, it reads to the end. */
function readTo(game, text, cutscene) {
  const { cradl } = game
  if (cutscene) cradl.play(cutscene)
  for (let tick = 0; tick < 60 && (!text || cradl.dialogue?.text !== text); tick++) {
    if (cradl.dialogue?.choices.length) cradl.choose(0)
    else cradl.advance()
    game.tick()
  }
  return game
}

/** Saves at "Here.", and plays all that is left of the patched story. */
function across(before, after, template) {
  const gifts = []
  const game = launch(storyWith(after, template), gifts, readTo(launch(storyWith(before), gifts), 'Here.', 'a'))
  readTo(readTo(game), undefined, 'd')
  return { gifts, problems: problems(game), game }
}

const pairsOf = (places) => places.flatMap((from) => places.flatMap((to) => (from === to ? [] : [[from, to]])))
const ONCE = { gifts: ['gift'], problems: [] }

describe('an effect that a patch moves', () => {
  it.each(pairsOf(['[one]', '[asked]', '[three]', '[here]', '[four]', '[five]', '[six]']))(
    'happens once, as a tag alone from %s to %s',
    (from, to) => {
      expect(across({ [from]: '# cue: gift' }, { [to]: '# CUE: gift' })).toMatchObject(ONCE)
    },
  )

  describe.each([
    ['a line that is reworded too', 'Take this. # cue: gift', 'This is for you. # mood: glad # cue: gift'],
    ['a tag that gains a line', '# cue: gift', 'Take this. # cue: gift'],
    ['a tag that becomes a direction', '# cue: gift', '>>> cue gift'],
    ['a command', '>>> give gift'],
    ['a call', '~ give("gift")'],
  ])('as %s', (_, line, moved = line) => {
    it.each(pairsOf(['<asked>', '<behind>', '<ahead>', '<aside>']))('happens once, from %s to %s', (from, to) => {
      expect(across({ [from]: line }, { [to]: moved })).toMatchObject(ONCE)
    })
  })

  it('sets a variable once', () => {
    const goldOf = (from, to) =>
      across({ [from]: '~ gold += 5' }, { [to]: '~ gold += 5' })
        .game.cradl.story(STORY)
        .get('gold')
    expect([goldOf('<top>', '<later>'), goldOf('<later>', '<top>')]).toEqual([5, 5])
  })

  it('does not happen in a choice that the player has not taken', () => {
    const line = 'Take this. # cue: gift'
    expect(across({ '<later>': line }, { '<refused>': line })).toMatchObject({ gifts: [], problems: [] })
    expect(across({ '<refused>': line }, { '<asked>': line })).toMatchObject(ONCE)
  })

  it('is left out only once, through further saves and patches', () => {
    const gifts = []
    let game = readTo(launch(storyWith({ '[one]': '# cue: gift' }), gifts), 'Here.', 'a')
    for (const place of ['[five]', '[five]', '[six]']) game = launch(storyWith({ [place]: '# cue: gift' }), gifts, game)
    game = launch(`${storyWith({ '[six]': '# cue: gift' })}\n== e\nNew.\n-> END`, gifts, game)
    readTo(readTo(game), undefined, 'd')
    expect(gifts).toEqual(['gift'])
    readTo(game, undefined, 'd')
    expect([gifts, problems(game)]).toEqual([['gift', 'gift'], []])
  })

  it('is reckoned for this visit of a knot that has been played before', () => {
    const gifts = []
    const game = readTo(readTo(launch(storyWith({ '[four]': '# cue: gift' }), gifts), undefined, 'a'), 'Here.', 'b')
    readTo(launch(storyWith({ '[three]': '# cue: gift' }), gifts, game))
    expect(gifts).toEqual(['gift', 'gift'])
  })

  it('happens once between the line on show and the choices that were already worked out', () => {
    const asked = (early, late) =>
      `== a\n${early}Well?\nHere.\n${late}-> b\n== b\n+ [Yes]\n- -> END\n== d\n<aside>Six.\n-> END`
    const command = '>>> give gift\n'
    for (const before of [storyWith({}, asked(command, '')), storyWith({ '<aside>': command }, asked('', ''))]) {
      const gifts = []
      readTo(launch(storyWith({}, asked('', command)), gifts, readTo(launch(before, gifts), 'Here.', 'a')))
      expect(gifts).toEqual(['gift'])
    }
  })

  it('waits for the next conversation if none is under way, and is named meanwhile', () => {
    const gifts = []
    const over = readTo(launch(storyWith({ '<aside>': '>>> give gift' }), gifts), undefined, 'a')
    const patched = storyWith({ '<top>': '>>> give gift' })
    const game = launch(patched, gifts, over)
    expect([gifts, problems(game)]).toEqual([[], [expect.stringContaining('main.ink:4:1: this effect has moved')]])
    readTo(launch(patched, gifts, game), undefined, 'd')
    expect(gifts).toEqual(['gift'])
  })

  it.each([
    ['is under a condition', { '<top>': '{gold == 0: Take this. # cue: gift}' }, { '[five]': '# cue: gift' }],
    ['is a call within a line', { '<top>': 'Take {give("gift")}.' }, { '<later>': 'Have {give("gift")}.' }],
    ['has other arguments too', { '<top>': '>>> give gift 1' }, { '<later>': '>>> give gift 2' }],
    ['has become two', { '[one]': '# cue: gift' }, { '[asked]': '# cue: gift', '[five]': '# cue: gift' }],
    ['stages its scene', { '<top>': '>>> fade out' }, { '<later>': '>>> fade out' }],
    [
      'reads a temporary variable',
      { '<later>': '~ temp n = 1\n~ gold += n' },
      { '<top>': '~ temp n = 1\n~ gold += n' },
    ],
  ])('is named where it %s', (_, before, after) => {
    expect(across(before, after).problems).toEqual([expect.stringMatching(/^main\.ink:\d+:1: this effect has moved/)])
  })

  it('is named in a knot that is new', () => {
    const template = `${TEMPLATE}\n== e\nNew.[new]\n-> END`
    expect(across({ '[one]': '# cue: gift' }, { '[new]': '# cue: gift' }, template).problems).toHaveLength(1)
  })

  it('is not mistaken for its twins, nor moved by a rewording, a split or a rename around it', () => {
    const twins = { '[one]': '# cue: gift', '[asked]': '# cue: gift', '[four]': '# cue: gift', '[six]': '# cue: gift' }
    const template = TEMPLATE.replace('Ask\n', 'Enquire\n')
      .replace('One.', 'First.')
      .replace('<ahead>', '-> rest\n== rest\nNew.\n')
      .replace('Here.[here]\n-> rest\n== rest\nNew.\n', '-> rest\n== rest\nHere.\n')
      .replace('== c', '== e')
      .replace('-> c', '-> e')
    expect(across(twins, twins, template)).toMatchObject({ gifts: Array(4).fill('gift'), problems: [] })
  })
})
