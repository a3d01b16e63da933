import { createScriptedLoader } from 'cradl/testing'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { causeOf, content, ends, gameWith, reload, said, shown, steps, talking } from '../support/conversation.js'
import { cues, problems } from '../support/flow.js'

const SHOP = `VAR gold = 1
VAR name = "Jo"
== a
Hello, {name}. # cue: hello
~ gold += 2
Mara: Buy for {gold}? # id: hi
* [Yes] Sold. # cue: sold
* [No] Kept.
- -> END
== b
Gold {gold}.
Over.
-> END`

const copy = (data) => JSON.parse(JSON.stringify(data))
function restored(data, source = SHOP, options = {}) {
  const game = gameWith(source, options)
  game.cradl.restore(copy(data))
  game.runUntil((line) => !line.loading)
  return game
}

describe("a story's state", () => {
  it('is shared by its conversations however the path is spelt, outlasts travel, and is apart from any other', () => {
    const cutscenes = { b: { story: './main.ink', knot: 'b' }, other: { story: 'other.ink', knot: 'b' } }
    const game = talking(SHOP, { cutscene: 'a', cutscenes, files: { 'other.ink': SHOP } })
    steps(game, 'advance')
    game.cradl.arrive('reef', { via: 'travel' })
    game.cradl.play('b')
    game.cradl.play('other')
    expect(game.runUntil(({ dialogue }) => dialogue).dialogue.text).toBe('Gold 3.')
    expect(steps(game, 'advance', 'advance').dialogue.text).toBe('Gold 1.')
  })

  it('shuffles by storySeed', () => {
    const roll = (storySeed) => talking('{RANDOM(1, 100000)}', { settings: { storySeed } }).now.dialogue.text
    expect(new Set([roll(1), roll(1), roll(2)]).size).toBe(2)
  })

  it('is read, written and observed by the host', () => {
    const game = gameWith(SHOP)
    const story = game.cradl.story('main.ink')
    const [seen, facts] = [[], []]
    game.cradl.tap(({ kind, name }) => kind === 'action' && facts.push(name))
    const stop = story.observe('gold', (gold) => seen.push([gold, game.cradl.save().version]))
    story.set('name', 'Al')
    game.cradl.play('a')
    expect([facts, game.tick().dialogue.text]).toEqual([['setStoryVariable', 'play'], 'Hello, Al.'])
    steps(game, 'advance')
    stop()
    story.set('gold', 9)
    expect([seen, story.get('gold'), story.get('silver')]).toEqual([[[3, 2]], 9, undefined])
    expect(() => story.set('silver', 1)).toThrow('main.ink: there is no variable "silver"')
  })

  it('survives an observer that throws, and does not call one that has just been stopped', () => {
    const game = talking(SHOP, { cutscene: 'a' })
    const story = game.cradl.story('main.ink')
    story.observe('gold', () => {
      stop()
      throw new Error('oops')
    })
    const stop = story.observe('gold', () => game.cradl.stop({ cutscene: 'a' }))
    expect(steps(game, 'advance').dialogue.choices).toHaveLength(2)
    expect(problems(game)).toEqual(['The observer callback for gold threw: oops'])
  })

  it('calls functions that may set its variables and act on the game', () => {
    const game = gameWith('EXTERNAL give(n)\nVAR gold = 0\n{give(4)} and {gold}')
    const story = game.cradl.story('main.ink')
    const unbindOld = story.bind('give', () => 'old')
    const unbind = story.bind('give', (amount) => {
      story.set('gold', amount)
      game.cradl.play('door')
      return 'Given'
    })
    unbindOld()
    game.cradl.play('talk')
    expect(game.run(0.2)).toMatchObject({ dialogue: shown('Given and 4'), background: [{ id: 'door' }] })
    unbind()
    steps(game, 'advance')
    game.cradl.play('talk')
    game.tick()
    expect(causeOf(game)).toContain('"give" is not bound')
  })

  it('keeps what is set before it has loaded, through a save too', async () => {
    const game = gameWith(SHOP, { loads: { 'main.ink': { ticks: 2 } } })
    for (const [name, value] of [
      ['gold', {}],
      ['silver', 1],
      ['name', 'Al'],
      ['gold', 7],
    ])
      game.cradl.story('main.ink').set(name, value)
    game.do({ do: 'reload' })
    const story = game.cradl.story('main.ink')
    const { loaded } = story
    expect(story.get('gold')).toBeUndefined()
    game.run(0.4)
    await Promise.all([loaded, story.loaded])
    expect(problems(game)).toEqual(['A story\'s variable was not set: main.ink: there is no variable "silver"'])
    expect([story.get('gold'), story.get('name'), game.loader.held]).toEqual([7, 'Al', []])
  })

  it('tells the host of a load that fails, or that a dispose cuts short', async () => {
    const game = gameWith(SHOP, { loads: { 'main.ink': [{ result: 'fail', cause: 'gone' }, { result: 'hang' }] } })
    const story = game.cradl.story('main.ink')
    const first = story.loaded
    game.run(0.2)
    await expect(first).rejects.toThrow('main.ink: gone')
    expect(problems(game)).toEqual(['A story could not be loaded: main.ink: gone'])
    const second = story.loaded
    game.cradl.dispose()
    await expect(second).rejects.toThrow('disposed')
    await expect(story.loaded).rejects.toThrow('disposed')
    expect(game.loader.held).toEqual([])
    expect(() => game.cradl.story('main.ink')).toThrow('disposed')
  })

  it('loads for a preload, and stops loading when that is released', () => {
    const game = gameWith(SHOP, {
      loads: { 'main.ink': { ticks: 3 }, 'other.ink': { result: 'hang' } },
      cutscenes: { other: { story: 'other.ink' } },
    })
    const [other, preload] = [game.cradl.preload('other'), game.cradl.preload('a')]
    other.release()
    game.tick()
    expect([preload.ready, game.loader.held]).toEqual([false, ['main.ink']])
    game.run(0.2)
    expect(preload.ready).toBe(true)
    game.cradl.play('a')
    expect(game.tick().dialogue.text).toBe('Hello, Jo.')
  })

  it('takes an edit under way, and fails a conversation that the edit has moved', () => {
    const game = talking(SHOP.replace('Over.', 'Over.\nBye.'), { cutscene: 'b' })
    game.cradl.story('main.ink').set('gold', 5)
    const edit = (source) => {
      const edited = createScriptedLoader({ files: { 'main.ink': source } })
      game.loader.story = (path, engine) => edited.story(path, engine)
      game.cradl.setContent({ ...content })
      game.tick()
    }
    edit(SHOP.replace('Over.', 'Out.\nBye.'))
    expect([steps(game, 'advance').dialogue.text, game.cradl.story('main.ink').get('gold')]).toEqual(['Out.', 5])
    edit(SHOP.replace(/== b.*/s, ''))
    steps(game, 'advance')
    expect(causeOf(game)).toBe('main.ink: it has changed too much to resume the conversation')
  })

  it('plays the new text, in a scene that starts while an edit is on its way', () => {
    const game = talking(SHOP, { cutscene: 'a' })
    game.cradl.stop()
    game.run(1)
    const files = { 'main.ink': SHOP.replace('Hello,', 'Welcome,') }
    const edited = createScriptedLoader({ files, loads: { 'main.ink': { ticks: 1 } } })
    game.loader.story = (path, engine) => edited.story(path, engine)
    game.cradl.setContent({ ...game.cradl.content })
    game.cradl.play('a', { restart: true })
    expect(game.run(0.2)).not.toHaveProperty('dialogue')
    edited.advance(0)
    expect(game.run(0.2).dialogue.text).toBe('Welcome, Jo.')
  })
})

describe('a save', () => {
  it('comes back at the line, its place in it and its voice, once the loading screen is down', () => {
    const game = talking(SHOP, { cutscene: 'a', settings: { textSpeed: 10 } })
    steps(game, 'advance', 'advance')
    game.run(0.2)
    const { line, playback, portrait, voice, ...before } = game.cradl.dialogue
    expect(steps(game, 'reload')).not.toHaveProperty('dialogue')
    game.runUntil(({ loading }) => !loading)
    expect(game.cradl.dialogue).toMatchObject({ ...before, shown: 3, voice: { path: 'hi.wav' } })
    expect(game.cradl.backlog).toEqual([{ speaker: 'Mara', name: 'Mara', text: 'Buy for 3?', choice: false }])
    steps(game, 'advance')
    game.cradl.selectChoice(1)
    reload(game)
    expect(game.cradl.dialogue).toMatchObject({ choices: ['Yes', 'No'], selected: 1 })
    steps(game, 0)
    expect([said(game), cues(game)]).toEqual([
      ['Hello, Jo.', 'Buy for 3?', 'Sold.'],
      ['hello', 'sold'],
    ])
  })

  it('neither repeats nor loses a line or a cue, wherever it falls', () => {
    const moves = ['advance', 'advance', 'skip', 'choose', 'tick']
    const play = (script, withReloads) => {
      const game = talking(SHOP, { cutscene: 'a' })
      game.cradl.play('b')
      for (const [move, reloads] of script) {
        if (move === 'tick') game.tick()
        else game.do({ do: move, index: 0 })
        if (reloads && withReloads) reload(game)
        game.run(0.2)
      }
      return [said(game), cues(game), ends(game), game.now.dialogue]
    }
    const script = fc.array(fc.tuple(fc.constantFrom(...moves), fc.boolean()), { minLength: 6, maxLength: 9 })
    fc.assert(
      fc.property(script, (given) => void expect(play(given, true)).toEqual(play(given, false))),
      { seed: 13, numRuns: 12 },
    )
  }, 60_000)

  it('keeps two conversations of one story apart, and a third that starts later', () => {
    const game = talking(`Top.\n-> END\n${SHOP}`, { cutscene: 'a' })
    game.cradl.play('radioB')
    game.tick()
    reload(game)
    game.cradl.play('radio')
    steps(game, 'advance')
    expect(game.cradl.dialogues.map(({ text }) => text)).toEqual(['Buy for 3?', 'Top.', 'Gold 1.'])
    game.runUntil(() => said(game).includes('Over.'))
  })

  it('holds no thread of a conversation that has ended', () => {
    const game = talking(SHOP, { cutscene: 'b' })
    expect(JSON.stringify(game.cradl.save())).toContain('said')
    steps(game, 'skip')
    expect(JSON.stringify(game.cradl.save())).not.toContain('said')
  })

  it('puts an install that has played on back, and tells its observers', () => {
    const game = gameWith(SHOP)
    const untouched = game.cradl.save()
    const story = game.cradl.story('main.ink')
    story.set('gold', 5)
    const five = game.cradl.save()
    game.cradl.play('a')
    steps(game, 'advance', 'advance')
    const seen = []
    story.observe('gold', (gold) => seen.push(gold))
    game.cradl.restore(five)
    game.tick()
    expect([seen, game.cradl.backlog]).toEqual([[5], []])
    game.cradl.restore(untouched)
    expect(story.get('gold')).toBe(1)
  })

  it('drops only the conversation whose place has changed, and keeps the variables', () => {
    const game = talking(SHOP, { cutscene: 'a' })
    game.cradl.play('radioB')
    steps(game, 'advance')
    const other = restored(game.cradl.save(), SHOP.replace(/== a.*(?=== b)/s, ''))
    expect([ends(other), causeOf(other)]).toEqual([['a failed'], 'main.ink: there is no knot "a"'])
    expect([other.now.dialogue.text, other.cradl.story('main.ink').get('gold')]).toEqual(['Gold 3.', 3])
    other.checkPromise()
  })

  it("starts afresh a story whose state cannot be read, and leaves another's conversation alone", () => {
    const options = {
      cutscenes: { radioB: { story: 'other.ink', knot: 'b', holds: [] } },
      files: { 'other.ink': SHOP },
    }
    const game = talking(SHOP, { cutscene: 'a', ...options })
    game.cradl.play('radioB')
    steps(game, 'advance')
    const data = copy(game.cradl.save())
    data.entities.find(({ StoryState }) => StoryState?.path === 'main.ink').StoryState.state = '{}'
    const other = restored(data, SHOP, options)
    expect(problems(other)).toEqual([
      expect.stringMatching(/^The story "main.ink" starts afresh: .*cannot be read/),
      expect.stringContaining('changed too much'),
    ])
    expect([other.now.dialogue.text, other.cradl.story('main.ink').get('gold')]).toEqual(['Gold 1.', 1])
  })

  it('reports a story that does not load, and keeps its state for when it does', () => {
    const game = gameWith(SHOP)
    game.cradl.story('main.ink').set('gold', 8)
    const offline = restored(game.cradl.save(), SHOP, { loads: { 'main.ink': { result: 'fail', cause: 'gone' } } })
    expect(problems(offline)).toEqual(['A story could not be loaded: main.ink: gone'])
    expect(restored(offline.cradl.save()).cradl.story('main.ink').get('gold')).toBe(8)
  })

  it.each([
    ['StoryState', 'state', 1],
    ['StoryState', 'writes', [[1]]],
    ['StoryState', 'writes', ['gold']],
    ['Line', 'source', { text: 'a' }],
    ['Conversation', 'mood', { name: 'a' }],
  ])('is refused whole when its %s.%s is damaged', (component, field, value) => {
    const game = talking(SHOP, { cutscene: 'a' })
    const data = copy(game.cradl.save())
    data.entities.find((entity) => entity[component])[component][field] = value
    expect(() => game.cradl.restore(data)).toThrow(`.${component}.${field} cannot be`)
    expect(game.tick().dialogue.text).toBe('Hello, Jo.')
  })

  it('gives each story of a running install its own state back, and goes on from there', () => {
    const game = gameWith(SHOP, { files: { 'other.ink': SHOP } })
    const stories = ['main.ink', 'other.ink'].map((path) => game.cradl.story(path))
    const golds = () => stories.map((story) => story.get('gold'))
    stories[0].set('gold', 5)
    const first = copy(game.cradl.save())
    stories[1].set('gold', 7)
    const both = copy(game.cradl.save())
    expect(both.entities.filter(({ StoryState }) => StoryState)).toHaveLength(2)
    for (const story of stories) story.set('gold', 9)
    game.cradl.restore(both)
    expect(golds()).toEqual([5, 7])
    game.cradl.restore(first)
    expect([golds(), problems(game)]).toEqual([[5, 1], []])
  })

  it('comes back at choices that have no line, and puts nothing in the backlog for them', () => {
    const game = talking('* [Go] -> END')
    reload(game)
    expect([game.cradl.dialogue.choices, game.cradl.backlog]).toEqual([['Go'], []])
  })
})

describe('a rehearsal', () => {
  it('waits for its author over the game, on a copy of the state, and the game hears nothing', () => {
    const source = `EXTERNAL give()\n${SHOP.replace('~ gold += 2', '~ gold += 2 + give()\n# play: door')}`
    const game = talking(source, { cutscene: 'b' })
    const story = game.cradl.story('main.ink')
    const heard = []
    story.bind('give', () => heard.push('give'))
    story.set('gold', 5)
    story.observe('gold', () => heard.push('gold'))
    const loader = createScriptedLoader({
      files: { 'main.ink': source.replace('Hello', 'Draft').replace('Over.', 'A.\nB.') },
    })
    const before = JSON.stringify(game.cradl.save())
    const rehearsal = game.cradl.rehearse({ story: 'main.ink', knot: 'a' }, { loader })
    expect(game.run(3).dialogue.text).toBe('Draft, Jo.')
    expect(steps(game, 'advance')).toMatchObject({ dialogue: shown('Buy for 7?', ['Yes', 'No'], 'Mara') })
    expect([game.cradl.dialogue.background, game.now.background, loader.held]).toEqual([
      false,
      undefined,
      ['hi.wav', 'mara.json'],
    ])
    steps(game, 0, 'advance')
    rehearsal.stop()
    game.tick()
    const storyOf = (text) => JSON.parse(text).entities.filter(({ StoryState }) => StoryState)
    expect(storyOf(JSON.stringify(game.cradl.save()))).toEqual(storyOf(before))
    expect([heard, said(game), cues(game), game.cradl.backlog.length, loader.held]).toEqual([
      [],
      ['Gold 1.'],
      [],
      1,
      [],
    ])
    expect(steps(game, 'advance').dialogue.text).toBe('Over.')
  })

  it('lets go of a story that is still loading when it is stopped', () => {
    const game = gameWith(SHOP, { loads: { 'main.ink': { result: 'hang' } } })
    const rehearsal = game.cradl.rehearse({ story: 'main.ink' })
    game.run(0.2)
    expect(game.loader.held).toEqual(['main.ink'])
    rehearsal.stop()
    game.tick()
    expect(game.loader.held).toEqual([])
  })

  it('starts from variables that were set since the last save, and leaves the backlog empty', () => {
    const game = gameWith(SHOP)
    game.cradl.story('main.ink').set('gold', 5)
    game.cradl.rehearse({ story: 'main.ink', knot: 'b' })
    expect([game.run(0.3).dialogue.text, game.cradl.backlog]).toEqual(['Gold 5.', []])
  })

  it("reads its own draft while one of the game's conversations is loading", () => {
    const game = gameWith(SHOP, { loads: { 'main.ink': { ticks: 3 } } })
    const loader = createScriptedLoader({ files: { 'main.ink': SHOP.replace('Gold', 'Draft') } })
    game.cradl.play('radioB')
    game.tick()
    game.cradl.rehearse({ story: 'main.ink', knot: 'b' }, { loader })
    game.run(0.6)
    expect(game.cradl.dialogues.map(({ text }) => text)).toEqual(['Draft 1.', 'Gold 1.'])
  })
})

describe('new content', () => {
  it('has only the stories that had loaded fetched again, and reports one that now fails', () => {
    const loads = { 'main.ink': [{}, { result: 'fail', cause: 'gone' }], 'other.ink': { result: 'fail', cause: 'no' } }
    const game = gameWith(SHOP, { loads, cutscenes: { other: { story: 'other.ink' } }, files: { 'other.ink': SHOP } })
    game.cradl.story('main.ink')
    game.cradl.play('other')
    game.run(1)
    const known = problems(game).length
    game.cradl.setContent(game.cradl.content)
    game.run(0.3)
    expect(problems(game).slice(known)).toEqual(['A story could not be loaded: main.ink: gone'])
  })
})
