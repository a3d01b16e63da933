import { inkSource } from 'cradl/ink/source'
import { createTestGame, record, runScenario } from 'cradl/testing'
import { describe, expect, it } from 'vitest'
import { directed, playing } from '../support/directed.js'

/** A command that waits until it is told to settle, and notes its calls. */
function slow() {
  const calls = []
  const handler = (call) => new Promise((resolve, reject) => calls.push({ ...call, resolve, reject }))
  const settle = async (how = 'resolve') => {
    calls.at(-1)[how](new Error('no'))
    await Promise.resolve()
  }
  return { calls, handler, settle }
}

describe('a command', () => {
  it('gets texts, runs in order with the events, and may replace a built-in', () => {
    const game = directed('>>> cue a\n>>> WALK Mom to Gate by=cart\n>>> cue b\nOne.')
    game.cradl.command('walk', ({ args, named }) => game.log.push([args, named]))
    game.cradl.play('scene')
    game.tick()
    expect([game.log, game.cradl.dialogue.text]).toEqual([
      ['cue a', [['Mom', 'to', 'Gate'], { by: 'cart' }], 'cue b'],
      'One.',
    ])
  })

  it.each([
    ['resolve', []],
    ['reject', ['main.ink:1: shop: it threw: no']],
  ])('is waited for until it does %s', async (how, problems) => {
    const { handler, settle, calls } = slow()
    const game = playing('>>> shop\nOne.', { commands: { shop: handler } })
    game.run(5)
    expect(game.cradl.dialogue).toBeNull()
    await settle(how)
    game.tick()
    expect([game.cradl.dialogue.text, game.problems, calls[0].signal.aborted]).toEqual(['One.', problems, false])
  })

  it('is passed after 30 s of unpaused play', () => {
    const { handler, calls } = slow()
    const game = playing('>>> shop\nOne.', { commands: { shop: handler } })
    game.cradl.pause()
    game.run(10)
    game.cradl.resume()
    game.run(29.9)
    expect(game.problems).toEqual([])
    game.tick()
    expect([game.problems, game.cradl.dialogue.text, calls[0].signal.aborted]).toEqual([
      ['main.ink:1: shop: it did not finish within 30 s'],
      'One.',
      true,
    ])
  })

  it('is aborted by a skip, which calls the later ones and waits for none', () => {
    const { handler, calls } = slow()
    const game = playing('>>> shop a\n>>> shop b\nOne.', { commands: { shop: handler } })
    game.cradl.skip()
    game.tick()
    expect(calls.map(({ args, skipping, signal }) => [args[0], skipping, signal.aborted])).toEqual([
      ['a', false, true],
      ['b', true, false],
    ])
    expect(game.playback.outcome).toBe('skipped')
  })

  it.each([
    ['stop', (cradl) => cradl.stop()],
    ['restore', (cradl) => cradl.restore(cradl.save())],
  ])('is aborted by a %s, and called again when the scene goes on', (_, disturb) => {
    const { handler, calls } = slow()
    const game = playing('>>> shop\nOne.', { commands: { shop: handler } })
    disturb(game.cradl)
    game.cradl.play('scene')
    game.run(1)
    expect(calls.map(({ resumed, signal }) => [resumed, signal.aborted])).toEqual([
      [false, true],
      [true, false],
    ])
  })

  it('counts as done in a save that it makes', () => {
    let data = null
    let calls = 0
    const game = directed('>>> checkpoint\nOne.')
    game.cradl.command('checkpoint', () => {
      calls++
      data = game.cradl.save()
      return new Promise(() => {})
    })
    game.cradl.play('scene')
    game.tick()
    game.cradl.restore(data)
    game.run(0.5)
    expect([calls, game.cradl.dialogue.text]).toEqual([1, 'One.'])
  })

  it('is heard before an arrival returns', () => {
    const game = playing('One.\n>>> walk Player to Gate\n>>> give key')
    game.cradl.arrive('road', { via: 'travel' })
    expect(game.log).toEqual(['give key'])
  })
})

describe('a gameplay command', () => {
  const STORY = '>>> camera Gate\n>>> fade out over=0\nOne.\n>>> battle &\nTwo.\n>>> give prize'
  const fighting = (skips) => {
    const fight = slow()
    const pack = { cutscenes: { other: { story: 'other.ink' }, third: { story: 'other.ink' } } }
    const game = playing(STORY, {
      commands: { battle: [fight.handler, { gameplay: true }] },
      pack,
      files: { 'other.ink': 'Aside.' },
    })
    game.cradl[skips ? 'skip' : 'advance']()
    game.run(60)
    return { game, ...fight }
  }

  it.each([false, true])('gives the game back for as long as it takes, after a skip too: %s', async (skips) => {
    const { game, calls, settle } = fighting(skips)
    const { screen, input } = game.cradl
    game.cradl.skip()
    expect([input.context, screen.hud, screen.camera, screen.fade, game.problems]).toEqual([
      'gameplay',
      true,
      null,
      0,
      [],
    ])
    expect(calls).toMatchObject([{ skipping: false }])
    await settle()
    game.tick()
    expect([game.cradl.dialogue.text, screen.hud, game.log]).toEqual(['Two.', false, []])
  })

  it('lets go of the actors, and does not take the camera again', async () => {
    const { handler, settle } = slow()
    const commands = { battle: [handler, { gameplay: true }] }
    const game = playing('>>> camera Gate\n>>> face Mom Gate\nOne.\n>>> battle\nTwo.', { commands })
    game.run(2)
    expect([game.cradl.overrides.length, game.cradl.screen.camera?.x]).toEqual([1, 300])
    game.cradl.advance()
    game.run(1)
    expect(game.cradl.overrides).toEqual([])
    await settle()
    game.run(1)
    expect([game.cradl.dialogue.text, game.cradl.screen.camera]).toEqual(['Two.', null])
  })

  it('outlasts an arrival, lets other scenes play, and then goes first in line', async () => {
    const { game, settle } = fighting()
    game.cradl.arrive('road', { via: 'travel' })
    game.run(0.3)
    for (const id of ['other', 'third']) game.cradl.play(id)
    await settle()
    game.run(0.3)
    expect(game.cradl.playback.id).toBe('other')
    game.cradl.advance()
    game.tick()
    expect([game.cradl.playback.id, game.cradl.dialogue.text]).toEqual(['scene', 'Two.'])
  })

  it('is called again after a restore', () => {
    const { game, calls } = fighting()
    game.reload()
    game.run(1)
    expect([calls.map(({ resumed }) => resumed), game.cradl.input.context]).toEqual([[false, true], 'gameplay'])
  })

  it('stops an arrival short, and is called at the next play', () => {
    const { handler, calls } = slow()
    const game = playing(STORY, { commands: { battle: [handler, { gameplay: true }] } })
    game.cradl.arrive('road', { via: 'travel' })
    game.run(1)
    expect([calls, game.playback.outcome]).toEqual([[], 'aborted'])
    game.cradl.play('scene')
    game.run(1)
    expect(calls).toMatchObject([{ resumed: false }])
  })
})

describe('travel', () => {
  const STORY = 'One.\n>>> fade out\n>>> travel road\n>>> fade in\nTwo.'
  const pack = { levels: { home: {}, road: { intro: { sequence: 'intro.json' } } } }
  const files = { 'intro.json': { version: 1, duration: 1 } }

  it.each(['advance', 'skip'])('goes on in the next level, with its holds, before the intro: %s', (press) => {
    const game = playing(STORY, { pack, files, settings: { minLoadingSeconds: 0.5 } })
    const contexts = new Set()
    game.cradl[press]()
    while (!game.cradl.dialogue) {
      game.tick()
      contexts.add(game.cradl.input.context).add(game.cradl.screen.hud)
    }
    expect([
      game.cradl.player.level,
      game.cradl.dialogue.text,
      [...contexts].includes('gameplay'),
      contexts.has(true),
    ]).toEqual(['road', 'Two.', false, false])
    game.cradl.advance()
    game.tick()
    expect([game.playback.outcome, game.cradl.playback.kind]).toEqual(['completed', 'intro'])
  })

  it('is raised again by a restore, and is passed if nobody answers', () => {
    const game = playing('>>> travel road\nTwo.', { travels: false })
    game.reload()
    const asked = []
    game.cradl.on('travel', ({ level }) => asked.push(level))
    game.run(11)
    expect([asked, game.problems, game.cradl.dialogue.text]).toEqual([
      ['road'],
      ['main.ink:1: travel: the game did not arrive within 10 s'],
      'Two.',
    ])
  })
})

describe('one outcome', () => {
  const STORY = `
>>> walk Mom to Player stop=24
>>> face Player Mom
Mom: Going out?
+ [Yes.]
  >>> camera Gate over=1 &
  >>> play gate Door=Gate
  >>> give potion 2
- >>> walk Mom to Kitchen &
>>> tween Gate alpha 0.5
>>> fade out
>>> travel road
>>> place Player at 5,5
>>> fade in
Bye. # cue: bye
>>> give map`
  const outcomeOf = (disturb) => {
    const game = playing(STORY)
    const ticks = game.finish((tick) => disturb(game, tick))
    return [
      { log: game.log.toSorted(), actors: game.actors, problems: game.problems, level: game.cradl.player.level },
      ticks,
    ]
  }
  const [watched, ticks] = outcomeOf(() => {})

  it('has effects to lose', () => expect([watched.log.length, ticks > 30]).toEqual([15, true]))

  it.each([
    ['a skip', (game) => game.cradl.skip()],
    ['a reload', (game) => game.reload()],
    ['a skip and a reload', (game) => [game.cradl.skip(), game.reload()]],
    ['a reload and a skip', (game) => [game.reload(), game.run(0.2), game.cradl.skip()]],
    ['a stop and a play', (game) => [game.cradl.stop(), game.tick(), game.cradl.play('scene')]],
  ])('holds through %s at every tick', (_, disturb) => {
    for (let at = 0; at < ticks; at++)
      expect(outcomeOf((game, tick) => tick === at && disturb(game))[0], `tick ${at}`).toEqual(watched)
  })
})

it('is stood in for by a scenario, and replayed from a recording', async () => {
  const content = { version: 1, levels: {}, cutscenes: { scene: { story: 'main.ink' } } }
  const files = { 'content.json': JSON.stringify(content), 'main.ink': '>>> give a\n>>> shop\n>>> battle\nOne.' }
  const game = createTestGame({ content, files, stories: inkSource, hz: 10 })
  const recording = record(game.cradl)
  const { handler, settle } = slow()
  game.cradl.command('give', () => {})
  game.cradl.command('shop', handler)
  game.do({ do: 'command', name: 'battle', gameplay: true, seconds: 0.5 }, { do: 'play', cutscene: 'scene' })
  game.run(0.4)
  await settle()
  expect(game.run(0.3).input).toBe('gameplay')
  expect(game.run(0.5).dialogue.text).toBe('One.')
  const replayed = runScenario('bug.json', (path) => files[path] ?? recording.text(), { stories: inkSource })
  expect(replayed).toEqual(game.trace)
})
