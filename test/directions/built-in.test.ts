import { describe, expect, it } from 'vitest'
import { directionsIn } from '../../src/assets/story/direction.js'
import { directed, playing } from '../support/directed.js'

describe('a direction line', () => {
  const read = (text, printed) => directionsIn({ text, tags: [], printed })?.[0]

  it('has a name in any case, arguments, quotes, names and a final &', () => {
    expect(read('>>> Give: "old key" 2 to="Big Tom" it\'s&')).toEqual({
      name: 'give',
      args: ['old key', '2', "it's"],
      named: { to: 'Big Tom' },
      background: true,
    })
  })

  it('takes no mark from what the story printed', () => {
    const game = playing('VAR name = "a b=c &"\n>>> give {name}\n{">>>"} give nothing')
    expect([game.log, game.cradl.dialogue.text]).toEqual([['give a b=c &'], '>>> give nothing'])
    expect(read('>>> give "x"', [[9, 12]]).args).toEqual(['"x"'])
  })
})

describe('a restored scene that is left while its part is loading', () => {
  it('still has the effects of both, once', () => {
    const game = playing('>>> give a\n>>> play gate Door=Gate\n>>> give b', { loads: { 'gate.json': { ticks: 3 } } })
    game.reload()
    game.tick()
    game.cradl.arrive('road', { via: 'travel' })
    game.run(1)
    expect([game.problems, game.log.toSorted()]).toEqual([[], ['Door.y=300', 'cue creak', 'give a', 'give b']])
  })
})

describe('a scene at its travel', () => {
  it('still travels when the game arrives elsewhere, and reloads, before it has heard', () => {
    const game = playing('Here.\n>>> travel road\nThere.')
    game.cradl.skip()
    game.cradl.arrive('home', { via: 'travel' })
    game.reload()
    game.run(1)
    expect([game.cradl.player.level, game.cradl.dialogue?.text]).toEqual(['road', 'There.'])
  })

  it('does not ask again for the level that the game went to while it was stopped', () => {
    const game = playing('>>> travel road\nThere.', { travels: false })
    const asked = []
    game.cradl.on('travel', ({ level }) => asked.push(level))
    game.playback.stop()
    game.tick()
    game.cradl.arrive('road', { via: 'travel' })
    game.cradl.play('scene')
    game.run(1)
    expect([asked, game.cradl.dialogue?.text]).toEqual([[], 'There.'])
  })
})

describe('walk', () => {
  it('finds its actor and the camera’s place by name again after a restore', () => {
    const game = playing('>>> camera Gate\n>>> walk Mom to Player', { byName: true })
    game.run(0.4)
    game.reload()
    game.run(0.3)
    expect([game.problems, game.shown('Mom', 'x') < 60, game.cradl.screen.camera.x]).toEqual([[], true, 300])
  })

  it('hides the box, walks with its clip and heading, and hands over before the next line', () => {
    const game = playing('>>> walk Mom to Player stop=20\nMom: Here.')
    game.run(0.4)
    const { clip, clipTime } = game.cradl.overrideOf(game.actors.Mom)
    expect([game.cradl.dialogue, game.shown('Mom', 'x'), game.shown('Mom', 'facing'), clip, clipTime]).toEqual([
      null,
      60,
      180,
      'walk',
      0.4,
    ])
    game.run(0.4)
    expect(game.cradl.events.map(({ type }) => type)).toEqual(['valueKept', 'valueKept', 'valueKept', 'line'])
    expect(game.actors.Mom).toEqual({ x: 20, y: 0, facing: 180 })
  })

  it.each([7, 30, 144])('is at the same place at the same time at %i Hz', (hz) => {
    const game = playing(
      '>>> wait 0.13\n>>> give a\n>>> walk Mom to 100,33\n>>> play gate Door=Gate\n>>> walk Mom to 400,33',
      { hz },
    )
    game.run(2)
    expect(game.shown('Mom', 'x')).toBeCloseTo(100 + (2 - 0.13 - 0.33 - 1) * 100)
  })

  it("goes at its own speed, else the actor's", () => {
    const game = playing('>>> walk Mom to 200,0 &\n>>> walk Player to 100,0 speed=10', {
      pack: { actors: { Mom: { speed: 50 } } },
    })
    game.run(1)
    expect([game.shown('Mom', 'x'), game.shown('Player', 'x')].map(Math.round)).toEqual([150, 10])
  })

  it.each([
    ['via=grid', undefined, [150, 0]],
    ['via=Kitchen', undefined, [100, 50]],
    ['', () => [{ x: 50, y: 0 }], [50, 0]],
  ])('takes a route: %s', (via, routeOf, place) => {
    const game = directed(`>>> walk Mom to 200,100 ${via}`)
    if (routeOf) game.cradl.setRoutes(routeOf)
    game.cradl.play('scene')
    game.run(0.6)
    expect([game.shown('Mom', 'x'), game.shown('Mom', 'y')].map(Math.round)).toEqual(place)
  })

  it('goes along the ground in 3D', () => {
    const game = playing('>>> walk Mom to 0,0,4 speed=2', { actors: { Mom: { x: 0, y: 0, z: 0 } } })
    game.finish()
    expect(game.actors.Mom).toEqual({ x: 0, y: 0, z: 4, facing: 90 })
  })

  it('is taken over from where it stands, and only in what the later one drives', () => {
    const game = playing('>>> walk Mom to 900,0 &\n>>> wait 0.5\n>>> walk Mom to 150,100 &\n>>> face Mom up\n>>> wait')
    game.run(1)
    const place = ['x', 'y'].map((property) => Math.round(game.shown('Mom', property)))
    expect([...place, game.shown('Mom', 'facing'), game.actors.Mom.facing]).toEqual([150, 50, undefined, 270])
    expect(game.finish()).toBeLessThan(6)
    expect(game.actors.Mom).toEqual({ x: 150, y: 100, facing: 270 })
  })

  it('runs on under lines with &, and keeps the scene until it is done', () => {
    const game = playing('>>> walk Mom to 200,0 &\nOne.')
    game.run(0.3)
    expect([game.cradl.dialogue.text, game.shown('Mom', 'x')]).toEqual(['One.', 130])
    expect(game.finish()).toBe(6)
  })
})

describe('what a direction leaves', () => {
  it('shows until the game reports a change, or the scene ends', () => {
    const game = playing('>>> place Mom at Gate\n>>> hide Mom\nOne.', { takesKept: false })
    game.run(1)
    expect(['x', 'y', 'visible'].map((property) => game.shown('Mom', property))).toEqual([300, 400, false])
    game.actors.Mom.x = 7
    game.tick()
    expect(['x', 'y'].map((property) => game.shown('Mom', property))).toEqual([undefined, 400])
    game.finish()
    expect(game.cradl.overrides).toEqual([])
  })

  it('is a tween from the present value', () => {
    const game = playing('>>> tween Mom alpha 0 over=1\n>>> tween Mom x 0 over=1 ease=ease-in')
    game.run(0.5)
    expect(game.shown('Mom', 'alpha')).toBe(0.5)
    game.run(1)
    expect(game.shown('Mom', 'x')).toBeCloseTo(68.5, 0)
    game.finish()
    expect(game.log).toEqual(['Mom.alpha=0', 'Mom.x=0'])
  })

  it('is nothing for a jump, an emote or a plain clip', () => {
    const game = playing(
      '>>> jump Mom\n>>> emote Mom heart\n>>> clip Mom laugh\n>>> clip Mom idle loop\nOne.\n>>> clip Mom sit keep',
      { clipSeconds: () => 0.5 },
    )
    const mom = () => game.cradl.overrideOf(game.actors.Mom)
    game.run(0.2)
    expect(game.shown('Mom', 'y')).toBe(-16)
    game.run(0.8)
    expect([mom().properties, mom().get('emote')]).toEqual([['emote', 'emoteTime'], 'heart'])
    game.run(0.8)
    expect([mom().properties, mom().clip]).toEqual([[], 'laugh'])
    game.run(1)
    expect([mom().clip, mom().clipTime < 0.5, game.cradl.dialogue.text, game.log]).toEqual(['idle', true, 'One.', []])
    game.finish()
    expect(game.log).toEqual(['Mom.clip=sit'])
  })
})

describe('the camera', () => {
  const view = ({ cradl }) =>
    cradl.screen.camera && ['x', 'y', 'zoom'].map((field) => Math.round(cradl.screen.camera[field]))

  it('goes there, follows, keeps what is not given, and comes back', () => {
    const game = playing('>>> camera Gate over=1\nOne.\n>>> camera back over=1\nTwo.')
    game.run(0.5)
    expect(view(game)).toEqual([150, 200, 2])
    game.run(0.5)
    game.actors.Gate.x = 310
    game.tick()
    expect([view(game), game.cradl.dialogue.text]).toEqual([[310, 400, 2], 'One.'])
    game.cradl.advance()
    game.run(1)
    expect([view(game), game.cradl.dialogue.text]).toEqual([null, 'Two.'])
  })

  it('cuts with its line, also when a listener moves the story on', () => {
    const game = playing('>>> camera Mom zoom=3\nOne.\n>>> camera Player\nTwo. # cue: next\n>>> camera Gate\nThree.')
    game.cradl.on('cue', () => game.cradl.advance())
    expect([game.cradl.dialogue.text, view(game)]).toEqual(['One.', [100, 0, 3]])
    game.cradl.advance()
    game.tick()
    expect([game.cradl.dialogue.text, view(game)]).toEqual(['Three.', [300, 400, 2]])
  })

  it('keeps its angle and distance in 3D', () => {
    const game = directed('>>> camera Mom\nOne.', {
      actors: { Player: { x: 0, y: 0, z: 0 }, Mom: { x: 4, y: 0, z: -3 } },
    })
    game.camera = { x: 0, y: 0, z: 5, fov: 40, quaternion: { x: 0, y: 0, z: 0, w: 1 } }
    game.cradl.play('scene')
    game.tick()
    expect(game.cradl.screen.camera).toMatchObject({ x: 4, y: 0, z: 2, fov: 40 })
  })

  it("shakes the game's own", () => {
    const game = playing('>>> shake\nOne.')
    game.tick()
    const { x, zoom, shake } = game.cradl.screen.camera
    expect([x === shake.x, x !== 0, zoom]).toEqual([true, true, 2])
    game.run(0.4)
    expect(view(game)).toBeNull()
  })
})

it('never ends black', () => {
  const game = playing('>>> fade out')
  game.finish()
  expect(game.cradl.screen.fade).toBe(1)
  game.run(0.5)
  expect([game.cradl.screen.fade, game.cradl.input.context]).toEqual([0, 'gameplay'])
})

it('plays sounds only when watched, and music through its own hold', () => {
  const game = playing('>>> sound door.mp3\n>>> music tense.mp3\nOne.\n>>> sound bell.mp3\n>>> cue rang')
  expect(game.cradl.events).toContainEqual({ type: 'sound', sound: 'door.mp3' })
  game.run(1)
  expect(game.cradl.ambience).toMatchObject([{ sound: 'tense.mp3', heard: 1 }])
  game.reload()
  game.run(1)
  expect(game.cradl.ambience).toMatchObject([{ sound: 'tense.mp3', heard: 1 }])
  game.cradl.skip()
  game.tick()
  expect(game.cradl.events.slice(0, -1)).toEqual([{ type: 'cue', name: 'rang', skipped: true }])
})

it('waits for a signal, which may have come earlier', () => {
  const game = playing('One.\n>>> wait for go\n>>> wait for go\nTwo.')
  game.cradl.signal('go')
  game.cradl.advance()
  game.run(60)
  expect([game.cradl.dialogue, game.problems]).toEqual([null, []])
  game.cradl.signal('go')
  game.tick()
  expect(game.cradl.dialogue.text).toBe('Two.')
})

describe('play', () => {
  it('is a part of the scene: it pauses with it, has its own bindings, and tells of no ending', () => {
    const game = playing('>>> play gate Door=Gate\n>>> walk Mom to Gate')
    const ended = []
    game.cradl.on('cutsceneEnded', ({ id }) => ended.push(id))
    game.run(0.3)
    game.cradl.pause()
    game.run(1)
    expect(game.shown('Gate', 'y')).toBeCloseTo(370)
    game.cradl.resume()
    game.finish()
    expect([game.actors.Mom.y, ended, game.cradl.seen('gate')]).toEqual([300, ['scene'], true])
  })

  it('makes a skip wait for its file, so that the order of effects holds', () => {
    const game = playing('One.\n>>> play gate Door=Gate\n>>> place Mom at Gate', {
      loads: { 'gate.json': { seconds: 0.5 } },
    })
    game.cradl.skip()
    game.run(1)
    expect([game.log, game.playback.outcome]).toEqual([
      ['cue creak', 'Door.y=300', 'Mom.x=300', 'Mom.y=300'],
      'skipped',
    ])
  })
})

it.each([
  ['walk Dad to Mom', 'walk: no entity is bound as "Dad"'],
  ['walk Mom to Attic', 'walk: no entity is bound as "Attic"'],
  ['walk Mom Gate', 'walk: expected walk ACTOR to PLACE'],
  ['walk Mom to Gate speed=0', 'walk: "0" must be a number above 0'],
  ['wait 1 pace=2', 'wait: it takes no "pace=", but timeout='],
  ['tween Mom __proto__ 1', 'tween: "__proto__" cannot be a property'],
  ['play gat', 'play: cutscene "gat" is unknown: expected scene, gate'],
  ['travel moon', 'travel: level "moon" is unknown: expected home, road'],
  ['wlak Mom', 'wlak: there is no such direction, and the game has given no such command'],
])('reports "%s" with its line, and goes on', (direction, cause) => {
  const game = playing(`\n>>> ${direction}\nOne.`)
  expect([game.problems, game.cradl.dialogue.text, game.log]).toEqual([[`main.ink:2: ${cause}`], 'One.', []])
})

it.each(['>>> face Mom up', '>>> give a', '>>> play scene'])(
  'frees the player from a story that does "%s" for ever',
  (direction) => {
    const game = playing(`- (top)\n${direction}\n${direction.includes('play') ? '' : '-> top'}`)
    game.run(2)
    expect([game.cradl.input.context, game.problems.length > 0]).toEqual(['gameplay', true])
  },
)
