import { compileInk } from 'cradl/ink/source'
import { describe, expect, it, vi } from 'vitest'
import { causeOf, content, ends, gameWith, reload, said, shown, steps, talking } from '../support/conversation.js'
import { cues, problems } from '../support/flow.js'

const copy = (data) => JSON.parse(JSON.stringify(data))

/** A new launch, on the patched files, from the game's save. */
function patched(game, source, options = {}) {
  const next = gameWith(source, options)
  next.cradl.restore(copy(game.cradl.save()))
  next.run(0.6)
  return next
}

function played(game, cutscene) {
  game.cradl.play(cutscene)
  game.run(0.6)
  return game
}

/** Options for a pack that has only these cutscenes. */
const packOf = (cutscenes, more = {}) => ({ content: { ...content, cutscenes, ...more } })

describe('a save, after a patch', () => {
  const hub = `== a
Mara: Well?
* [Ask for pay]
  Here. # cue: pay
  -> a
* [Spare him] He lives. # cue: spared
* [Kill him] He dies. # cue: killed
- -> END`

  it('offers a new choice, and not the one that was used', () => {
    const game = talking(hub, { cutscene: 'a' })
    steps(game, 0, 'advance')
    game.cradl.selectChoice(1)
    const next = patched(game, hub.replace('* [Ask', '* [Quest] -> END\n* [Ask'))
    expect(next.now.dialogue).toEqual(shown('Well?', ['Quest', 'Spare him', 'Kill him'], 'Mara'))
    expect([next.cradl.dialogue.selected, cues(next), said(next), problems(next)]).toEqual([2, [], [], []])
    next.checkPromise()
  })

  it('spares him, though the choices were swapped', () => {
    const [spare, kill] = hub.split('\n').slice(5, 7)
    const next = patched(talking(hub, { cutscene: 'a' }), hub.replace(`${spare}\n${kill}`, `${kill}\n${spare}`))
    steps(next, next.now.dialogue.choices.indexOf('Spare him'))
    expect(cues(next)).toEqual(['spared'])
  })

  const lines = '== a\nOne. # cue: one\nTwo. # cue: two\nThree. # cue: three\n-> END'
  it.each([
    ['an id on its line', ['Two.', 'Two. # id: two'], 'Two.', ['three']],
    ['new words', ['Two.', 'Second.'], 'Second.', ['three']],
    ['a cue earlier', ['One.', 'Zero. # cue: zero\nOne.'], 'Two.', ['three']],
    ['its line removed', ['Two. # cue: two\n', ''], 'Three.', ['three']],
    ['the lines reversed', [/One.*three/s, 'Three. # cue: three\nTwo. # cue: two\nOne. # cue: one'], 'Two.', ['three']],
  ])('with %s shows the same line or the next, and has each effect once', (_, [from, to], text, later) => {
    const game = talking(lines, { cutscene: 'a' })
    steps(game, 'advance')
    const next = patched(game, lines.replace(from, to))
    expect(next.now.dialogue.text).toBe(text)
    steps(next, 'advance', 'advance')
    expect([cues(next), ends(next), problems(next)]).toEqual([later, ['a completed'], []])
  })

  it('shows the choices alone when their line is gone, and a line that is new before bare choices', () => {
    const bare = hub.replace('Mara: Well?\n', '')
    const choices = ['Ask for pay', 'Spare him', 'Kill him']
    const next = patched(talking(hub, { cutscene: 'a' }), bare)
    expect(next.now.dialogue).toEqual(shown('', choices))
    expect(patched(talking(bare, { cutscene: 'a' }), hub).now.dialogue).toEqual(shown('Well?', choices, 'Mara'))
  })

  it('has its variables as saved, and its list items by name', () => {
    const source = 'LIST bag = map, (key)\nVAR gold = 0\nVAR debt = -2.0\nOne.\n{gold} {bag >= key} {7 / debt}'
    const next = patched(talking(source), source.replace('gold = 0', 'gold = 500').replace('map,', 'coin, map,'))
    expect(steps(next, 'advance').dialogue.text).toBe('0 true -3.5')
  })

  it("asks none of the game's functions again, where nothing has changed", () => {
    const has = vi.fn(() => true)
    const game = gameWith('EXTERNAL has()\nA door.\n* {has()} [Open] -> END')
    game.cradl.story('main.ink').bind('has', has)
    expect(played(game, 'talk').now.dialogue).toEqual(shown('A door.', ['Open']))
    const next = patched(game, 'EXTERNAL has()\nA door.\n* {has()} [Open] -> END')
    expect([next.now.dialogue, has.mock.calls.length]).toEqual([shown('A door.', ['Open']), 1])
  })
})

describe('what is renamed', () => {
  const knot = (name, gift) => `== ${name}\n{${name} == 1: Take the ${gift}. # cue: ${gift}}\nBye, ${gift}.\n-> END\n`
  const story = (dock = 'dock', pier = 'pier') => `VAR gold = 0\n${knot(dock, 'sword')}${knot(pier, 'rope')}`
  const files = (path, source) => ({
    files: { [path]: path.endsWith('.json') ? compileInk('a.ink', () => source) : source },
  })
  const before = {
    ...files('dock.ink', story()),
    ...packOf({
      dock: { story: 'dock.ink', knot: 'dock', cadence: 'once' },
      pier: { story: 'dock.ink', knot: 'pier' },
    }),
  }

  /** Has seen the dock, and stands at the pier's first line. */
  function saved() {
    const game = played(gameWith('', before), 'dock')
    steps(game, 'skip')
    game.cradl.story('dock.ink').set('gold', 7)
    return played(game, 'pier')
  }

  it.each([
    ['the file', 'dock.json', ['dock', 'pier'], ['dock', 'pier']],
    ['the knots', 'dock.ink', ['dock', 'pier'], ['quay', 'jetty']],
    ['the cutscenes', 'dock.ink', ['arrival', 'fishing'], ['dock', 'pier']],
    ['the file and the knots', 'talk/harbour.json', ['dock', 'pier'], ['quay', 'jetty']],
    ['the knots and the cutscenes', 'dock.ink', ['arrival', 'fishing'], ['quay', 'jetty']],
    ['all three', 'talk/harbour.json', ['arrival', 'fishing'], ['quay', 'jetty']],
  ])('takes its variables, visits and running scenes along: %s', (_, path, ids, knots) => {
    const cutscenes = Object.fromEntries(ids.map((id, index) => [id, { story: path, knot: knots[index] }]))
    const options = { ...files(path, story(...knots)), ...packOf(cutscenes) }
    const game = patched(saved(), '', { ...options, loads: { [path]: { ticks: 2 } } })
    game.run(1)
    expect([game.now.dialogue?.text, game.cradl.story(path).get('gold')]).toEqual(['Take the rope.', 7])
    expect([game.cradl.seen(ids[0]), problems(game)]).toEqual([true, []])
    const next = patched(game, '', options)
    steps(next, 'skip')
    steps(played(next, ids[0]), 'skip')
    expect([cues(next), ends(next), problems(next)]).toEqual([[], [`${ids[1]} skipped`, `${ids[0]} skipped`], []])
  })

  it.each([0, 3])(
    'is found for a story that only a sequence waits on, whose old file fails after %i ticks',
    (ticks) => {
      const withStory = (path) => ({
        files: {
          [path]: story(),
          'scene.json': { version: 1, duration: 1, waits: [{ time: 0.2, story: path, knot: 'dock' }] },
        },
        loads: path === 'dock.ink' ? {} : { 'dock.ink': { result: 'fail', cause: 'gone', ticks } },
      })
      const game = played(gameWith('', withStory('dock.ink')), 'scene')
      game.cradl.story('dock.ink').set('gold', 7)
      const next = patched(game, '', withStory('harbour.ink'))
      next.run(0.6)
      expect([next.now.dialogue.text, next.cradl.story('harbour.ink').get('gold')]).toEqual(['Take the sword.', 7])
      expect([cues(next), problems(next)]).toEqual([[], []])
    },
  )

  it('does not take the state of a like story that is still there, however slow that is to load', () => {
    const options = { files: { 'one.ink': story(), 'two.ink': story() } }
    const game = gameWith('', options)
    game.cradl.story('one.ink').set('gold', 7)
    const next = gameWith('', { ...options, loads: { 'one.ink': { ticks: 3 } } })
    next.cradl.restore(copy(game.cradl.save()))
    const stories = ['two.ink', 'one.ink'].map((path) => next.cradl.story(path))
    next.run(0.6)
    expect(stories.map((one) => one.get('gold'))).toEqual([0, 7])
  })

  it('leaves a state to its old file too, if that proves to be still in use', () => {
    const moved = {
      files: { 'dock.ink': story(), 'new.ink': 'Other.' },
      ...packOf({ dock: { story: 'new.ink' }, pier: { story: 'new.ink' } }),
    }
    const next = patched(saved(), '', moved)
    const old = next.cradl.story('dock.ink')
    next.tick()
    expect(old.get('gold')).toBe(7)
  })

  it('is reported, and stays owed, when it is a cutscene that has gone with its knot', () => {
    const gone = {
      ...files('dock.ink', `VAR gold = 0\n${knot('dock', 'sword')}`),
      ...packOf({ dock: { story: 'dock.ink', knot: 'dock' } }),
    }
    const next = patched(saved(), '', gone)
    expect(problems(next)).toEqual([
      expect.stringContaining('the knot "pier"'),
      expect.stringContaining('"pier" cannot go on'),
    ])
    expect(patched(next, '', before).now.dialogue.text).toBe('Take the rope.')
  })

  it('is named when it cannot be found, and placed by the pack in a later save', () => {
    const rewritten = `VAR coins = 0\n${knot('dock', 'sword')}== jetty\n{jetty == 1: Yours. # cue: rope}\nSo long.\n-> END`
    const cutscenes = { dock: { story: 'dock.ink', knot: 'dock' }, pier: { story: 'dock.ink', knot: 'jetty' } }
    const options = (more) => ({
      ...files('dock.ink', rewritten.replace(' # cue: rope', '')),
      ...packOf(cutscenes, more),
    })
    const next = patched(saved(), '', options())
    expect(problems(next)).toEqual([
      'The save has the variable "gold", which dock.ink no longer has. Its data stays in later saves, and the pack\'s "renamed" can place it',
      expect.stringContaining('the knot "pier"'),
      expect.stringContaining('changed too much'),
    ])
    expect([ends(next), next.now.dialogue]).toEqual([['pier failed'], undefined])
    next.checkPromise()

    const placed = played(patched(next, '', options({ renamed: { gold: 'coins', pier: 'jetty' } })), 'pier')
    expect([placed.now.dialogue.text, placed.cradl.story('dock.ink').get('coins'), problems(placed)]).toEqual([
      'Yours.',
      7,
      [],
    ])
    // With no such help, it starts again.
    expect(played(next, 'pier').now.dialogue.text).toBe('Yours.')
    steps(next, 'skip')
    expect([ends(next).at(-1), causeOf(next)]).toEqual(['pier skipped', undefined])
  })
})

describe('a conversation that was stopped', () => {
  const source = `VAR brave = false
== a
Well?
* [Ask for the key]
  Let me look. # cue: look
  Here. # cue: key
  * * {brave} [Thanks]
  + + [Nod]
- -> END`

  function stoppedAt(...moves) {
    const game = talking(source, { cutscene: 'a' })
    steps(game, ...moves)
    game.cradl.dialogue.playback.stop()
    game.run(0.6)
    return game
  }

  it('shows its line again, without its effects, in a patched story too', () => {
    const game = stoppedAt(0)
    const next = played(patched(game, source.replace('Let me look.', 'Wait.\nLet me see.')), 'a')
    expect(next.now.dialogue.text).toBe('Let me see.')
    steps(next, 'advance')
    expect([cues(game), cues(next)]).toEqual([['look'], ['key']])
  })

  it('has its choices worked out afresh', () => {
    const game = stoppedAt(0, 'advance')
    game.cradl.story('main.ink').set('brave', true)
    reload(game)
    expect([played(game, 'a').now.dialogue, cues(game)]).toEqual([shown('Here.', ['Thanks', 'Nod']), ['look', 'key']])
  })
})
