import { addComponent, addEntity, removeComponent } from 'bitecs'
import { DEFAULT_INPUT_MAP } from 'cradl'
import { describe, expect, it } from 'vitest'
import { arriving, FREE, inGameplay, over, playingIntro } from '../support/flow.js'
import { ends, playingWith } from '../support/scenes.js'

const held = ({ input, hud, audible, fade, preview }) => ({ input, hud, audible, fade, blocked: preview.blocked })
const NOTHING = { input: 'gameplay', hud: true, audible: ['band', 'surf'], fade: 0, blocked: [] }

describe('hold', () => {
  it.each([
    [{}, {}],
    [{ input: true }, { input: 'Hold' }],
    [{ input: true, reason: 'Cinematic.Shop' }, { input: 'Cinematic.Shop' }],
    [{ hud: true, reason: 'any words' }, { hud: false }],
    [{ ambience: true }, { audible: [] }],
    [{ ambience: ['Ambience.Bed'] }, { audible: ['band'] }],
    [{ feed: true }, { blocked: ['Hold'] }],
    [{ fade: true }, { fade: 1 }],
    [
      { input: true, hud: true, ambience: ['Ambience.Bed', 'Ambience.Music'], feed: true, fade: true },
      { input: 'Hold', hud: false, audible: [], fade: 1, blocked: ['Hold'] },
    ],
  ])('takes %j, and one release gives it all back', (request, taken) => {
    const game = inGameplay()
    const hold = game.cradl.hold(request)
    expect(held(game.run(1))).toEqual({ ...NOTHING, ...taken })
    hold.release()
    hold.release()
    expect(held(game.run(1))).toEqual(NOTHING)
    game.checkPromise()
  })

  it('fades out over its own seconds, and back in', () => {
    const game = inGameplay()
    const hold = game.cradl.hold({ fade: true, seconds: 0.2 })
    expect(over(game, 3, (line) => line.fade)).toEqual([0, 0.5, 1])
    hold.release()
    expect(over(game, 3, (line) => line.fade)).toEqual([1, 0.75, 0.5])
  })

  it('keeps the loading screen up', () => {
    const game = arriving({}, 'direct')
    const hold = game.cradl.hold({ loading: true })
    expect(game.run(1).loading).toBe(true)
    hold.release()
    expect(game.tick().loading).toBe(false)
  })

  it('is released by nothing else, and releases nothing else', () => {
    const game = inGameplay()
    const { cradl } = game
    const [first, second] = [cradl.hold({ hud: true, reason: 'Map' }), cradl.hold({ hud: true, reason: 'Map' })]
    game.do({ do: 'hideHud', reason: 'Map' })
    game.do({ do: 'showHud', reason: 'Map' })
    first.release()
    expect(game.tick().hud).toBe(false)
    game.do({ do: 'hideHud', reason: 'Map' })
    second.release()
    game.do({ do: 'releaseHold', hold: 'Map' })
    expect(game.tick().hud).toBe(false)
    game.do({ do: 'showHud', reason: 'Map' })
    expect(game.tick().hud).toBe(true)
  })

  it("is released by its reason too, which never matches a playback's", () => {
    const game = playingWith({ hush: [{}, { holds: ['Ambience.Other', 'Ambience.Bed'], tag: 'Quiet' }] })
    game.cradl.play('hush')
    game.cradl.hold({ hud: true, reason: 'Quiet' })
    game.cradl.hold({ input: true })
    game.do({ do: 'releaseHold', hold: 'Quiet' })
    expect(game.run(1)).toMatchObject({ hud: true, input: 'Hold', audible: ['band'] })
  })

  it('ends with the level unless told otherwise, and a late release harms no later hold', () => {
    const game = inGameplay()
    const [level, menu] = [game.cradl.hold({ input: true }), game.cradl.hold({ hud: true, outlastsTravel: true })]
    game.cradl.arrive('deep', { via: 'direct' })
    expect(game.run(1)).toMatchObject({ input: 'gameplay', hud: false })
    game.cradl.hold({ input: true })
    level.release()
    menu.release()
    expect(game.tick()).toMatchObject({ input: 'Hold', hud: true })
    game.cradl.dispose()
    menu.release()
  })

  it.each([
    [{ hud: true, reason: '' }, 'reason "" must be a text'],
    [{ hud: true, input: true, reason: 'system' }, 'names a built-in context'],
    [{ hud: true, feed: true, reason: 'two words' }, 'reason "two words" is malformed'],
    [{ hud: true, ambience: true, reason: 'two words' }, 'reason "two words" is malformed'],
    [{ hud: true, ambience: ['Ambience.'] }, 'category "Ambience." is malformed'],
    [{ hud: true, ambience: 'Ambience' }, 'ambience "Ambience" must be true, or a list of categories'],
    [{ hud: true, fade: true, seconds: -1 }, 'fade length -1 must be at least 0'],
  ])('refuses %j, and takes nothing', (request, message) => {
    const game = inGameplay()
    expect(() => game.cradl.hold(request)).toThrow(message)
    expect(game.tick()).toMatchObject(FREE)
  })

  it.each([false, true])(
    'is unharmed by an InputSuppression that a host adds and removes itself (with data: %s)',
    (withData) => {
      const game = inGameplay()
      const { InputSuppression } = game.cradl.components
      game.cradl.hold({ input: true, reason: 'Shop' })
      const own = addEntity(game.world)
      if (withData) InputSuppression[own] = { entity: own, reason: 'Mine' }
      addComponent(game.world, own, InputSuppression)
      removeComponent(game.world, own, InputSuppression)
      expect(game.tick().input).toBe('Shop')
    },
  )

  it('can release a fade that it never took', () => {
    const game = inGameplay()
    game.do({ do: 'releaseFade', reason: 'Never' })
    expect(game.tick()).toMatchObject(FREE)
  })
})

describe('react', () => {
  it("sends the pilot a reaction of the host's naming", () => {
    const game = inGameplay()
    game.cradl.react('sourire gêné'.normalize('NFD'))
    game.tick()
    expect(game.cradl.previewScene.pilot.rig.reactions.at(-1)).toEqual({ type: 'named', name: 'sourire gêné' })
    expect(() => game.cradl.react('')).toThrow('reaction "" must be a text')
  })
})

const press = (game, control) => {
  game.cradl.setControl(control, 1)
  game.cradl.setControl(control, 0)
  return game.tick()
}
const actions = (line) => line.events.flatMap(({ action, context }) => (action ? `${context} ${action}` : []))

describe("a cutscene's own input context", () => {
  const duel = () => {
    const game = playingWith({ duel: [{}, { tag: 'Cinematic.Duel' }] })
    game.cradl.setInputMap({ ...DEFAULT_INPUT_MAP, 'Cinematic.Duel': { parry: { controls: ['key:Space'] } } })
    game.cradl.play('duel')
    game.tick()
    return game
  }

  it('takes the controls that it maps, and leaves the rest to skip', () => {
    const game = duel()
    const { input } = game.cradl
    expect(input.skipControls).toEqual(['key:Enter', 'pointer:0', 'pad:0', 'touch:skip'])
    expect(input.liveContexts.flatMap(Object.keys)).toEqual(['skip', 'parry', 'pause'])
    expect(actions(press(game, 'key:Space'))).toEqual(['Cinematic.Duel parry'])
    press(game, 'key:Enter')
    expect(ends(game)).toEqual(['duel skipped'])
    game.run(0.4)
    expect([input.skipControls, actions(press(game, 'key:Space'))]).toEqual([[], ['gameplay fire']])
  })

  it('is not live under the loading screen', () => {
    const game = duel()
    game.cradl.arrive('deep', { via: 'direct' })
    expect(game.cradl.input.liveContexts).toEqual([])
  })
})

describe('presses that carry on from play', () => {
  const tapping = (skipGuardSeconds) => {
    const game = playingWith({ boss: [{ duration: 9 }] }, { settings: { skipGuardSeconds } })
    press(game, 'key:Space')
    game.cradl.play('boss')
    for (let tap = 0; tap < 5; tap++) {
      game.run(0.2)
      press(game, 'key:Space')
    }
    return game
  }

  it('are no skip until the control has rested for skipGuardSeconds', () => {
    const game = tapping(0.5)
    game.run(0.4)
    press(game, 'key:Space')
    game.cradl.setControl('key:Space', 1)
    game.run(1)
    game.cradl.setControl('key:Space', 0)
    game.tick()
    press(game, 'key:Space')
    expect(ends(game)).toEqual([])
    game.run(0.6)
    press(game, 'key:Space')
    expect(ends(game)).toEqual(['boss skipped'])
  })

  it.each([(game) => press(game, 'key:Enter'), (game) => [game.cradl.skip(), game.tick()]])(
    'stop no other skip',
    (skip) => {
      const game = tapping(0.5)
      skip(game)
      expect(ends(game)).toEqual(['boss skipped'])
    },
  )

  it('rest while other controls are in use, and each carries on by itself', () => {
    const game = playingWith({ boss: [{ duration: 9 }] }, { settings: { skipGuardSeconds: 0.5 } })
    game.cradl.setControl('key:KeyW', 1)
    game.cradl.setControl('key:Space', 0.5)
    game.cradl.play('boss')
    game.run(1)
    game.cradl.setControl('key:Space', 0)
    game.tick()
    press(game, 'key:Space')
    expect(ends(game)).toEqual([])
    game.cradl.setControl('key:Space', 0.1)
    game.run(0.6)
    press(game, 'key:Space')
    expect(ends(game)).toEqual(['boss skipped'])
  })
})

describe('input', () => {
  it("leaves a button that is held through a host's cinematic spent", () => {
    const game = inGameplay()
    game.cradl.setControl('key:Space', 1)
    game.tick()
    game.cradl.beginCinematic('Cinematic.Shop')
    game.tick()
    game.cradl.endCinematic('Cinematic.Shop')
    expect(over(game, 2, () => game.cradl.input.isDown('fire'))).toEqual([false, false])
  })

  it('cannot skip an unskippable intro', () => {
    const game = playingIntro()
    expect(game.cradl.input.canSkip).toBe(true)
    game.cradl.arrive('reef', { via: 'travel' })
    game.runUntil((line) => line.intro === 'playing')
    expect(game.cradl.input.canSkip).toBe(false)
  })

  it('is gone as soon as a cutscene is asked for, but for the system', () => {
    const game = playingWith({ boss: [{}] })
    const { input, screen } = game.cradl
    for (const control of ['key:KeyD', 'key:KeyS', 'key:Space', 'key:Escape']) game.cradl.setControl(control, 1)
    game.tick()
    game.cradl.play('boss')
    expect([input.context, input.move, input.wasPressed('fire'), input.isDown('fire')]).toEqual([
      'Cinematic.Cutscene',
      { x: 0, y: 0 },
      false,
      false,
    ])
    expect([input.wasPressed('pause'), screen.hud, screen.protected]).toEqual([true, false, true])
  })

  it('counts a control as down from half way', () => {
    const game = inGameplay()
    game.cradl.setControl('key:Space', 0.5)
    game.tick()
    expect(game.cradl.input.isDown('fire')).toBe(true)
  })

  it("stays with a host's cinematic until the tick after a cutscene is asked for", () => {
    const game = playingWith({ boss: [{}] })
    game.cradl.beginCinematic('Cinematic.Shop')
    game.tick()
    game.cradl.play('boss')
    expect(game.cradl.input.context).toBe('Cinematic.Shop')
  })

  it("spends a held button when one of a host's cinematics gives way to another", () => {
    const game = inGameplay()
    const map = { buy: { controls: ['key:KeyB'] } }
    game.cradl.setInputMap({ Shop: map, Bank: map })
    game.cradl.beginCinematic('Shop')
    game.tick()
    game.cradl.setControl('key:KeyB', 1)
    game.tick()
    expect(game.cradl.input.isDown('buy')).toBe(true)
    game.cradl.beginCinematic('Bank')
    game.tick()
    expect(game.cradl.input.isDown('buy')).toBe(false)
  })
})

describe('a control', () => {
  it('that is first reported short of down already moves its actions, in play and in the system', () => {
    const game = inGameplay()
    game.cradl.setInputMap({
      gameplay: { lean: { axis: true, controls: ['pad:6'] } },
      system: { zoom: { axis: true, controls: ['pad:7'] } },
    })
    game.tick()
    for (const control of ['pad:6', 'pad:7']) game.cradl.setControl(control, 0.45)
    game.tick()
    expect(['lean', 'zoom'].map((name) => game.cradl.input.value(name) > 0)).toEqual([true, true])
  })

  it('of the pointer asks for a move by default', () => {
    expect(actions(press(inGameplay(), 'pointer:0'))).toEqual(['gameplay moveTo'])
  })

  it('that is held through one cutscene does not skip the next, under another tag', () => {
    const game = playingWith({ first: [{}, { skippable: false, exit: 'cut' }], second: [{}] })
    game.cradl.play('first', { tag: 'Cinematic.First' })
    game.cradl.play('second', { tag: 'Cinematic.Second' })
    game.run(0.5)
    game.cradl.setControl('key:Space', 1)
    game.run(5)
    expect(ends(game)).toEqual(['first completed', 'second completed'])
  })
})
