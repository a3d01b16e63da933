import { DEFAULT_INPUT_MAP } from 'cradl'
import { describe, expect, it } from 'vitest'
import { arriving, INTRO, inGameplay, outcomes, over, playingIntro } from '../support/flow.js'

const actions = (line) => line.events.filter((event) => event.type === 'action').map((event) => event.action)

describe('the active context', () => {
  it('is the newest cinematic, and ending one removes that tag alone', () => {
    const game = inGameplay()
    const contextAfter = (action, tag) => {
      game.cradl[action](tag)
      return game.tick().input
    }
    expect(contextAfter('beginCinematic', 'A')).toBe('A')
    expect(contextAfter('beginCinematic', 'B')).toBe('B')
    expect(contextAfter('beginCinematic', 'A')).toBe('A')
    expect(contextAfter('endCinematic', 'Stale')).toBe('A')
    expect(contextAfter('endCinematic', 'A')).toBe('B')
    expect(contextAfter('endCinematic', 'B')).toBe('gameplay')
  })

  it("is a cinematic's even while dead, and none after it", () => {
    const game = inGameplay()
    game.do({ do: 'die' }, { do: 'beginCinematic', tag: 'Death' })
    expect(game.tick().input).toBe('Death')
    game.cradl.endCinematic('Death')
    expect(game.tick().input).toBeNull()
  })

  it("swaps in a cinematic's own actions", () => {
    const game = inGameplay()
    const map = { ...DEFAULT_INPUT_MAP, Talk: { next: { controls: ['key:Space'] } } }
    game.cradl.setInputMap(map)
    game.cradl.beginCinematic('Talk')
    game.tick()
    game.cradl.setControl('key:Space', 1)
    expect(game.tick().events).toEqual([{ type: 'action', action: 'next', context: 'Talk' }])
    expect(game.cradl.input.map).toBe(map)
  })

  it('has the system context beside it whenever the loading screen is down', () => {
    const game = arriving()
    game.tick()
    game.cradl.setControl('key:Escape', 1)
    expect(actions(game.tick())).toEqual([])
    expect(game.cradl.input.system).toBe(false)
    game.run(1)
    expect(game.cradl.input.isDown('pause')).toBe(false)
    game.cradl.setControl('key:Escape', 0)
    game.cradl.setControl('key:Escape', 1)
    game.cradl.skip()
    expect(actions(game.tick())).toEqual(['pause'])
    expect(game.cradl.input.isDown('pause')).toBe(true)
  })
})

describe('buttons', () => {
  it('are pressed for one tick and down until released, however often the device repeats itself', () => {
    const game = inGameplay()
    const { input } = game.cradl
    const read = (value) => {
      game.cradl.setControl('pad:0', value)
      return [actions(game.tick()), input.wasPressed('fire'), input.isDown('fire'), input.wasPressed('pause')]
    }
    expect(read(0.4)).toEqual([[], false, false, false])
    expect(input.device).toBeNull()
    expect(read(0.5)).toEqual([['fire'], true, true, false])
    expect(read(0.5)).toEqual([[], false, true, false])
    expect(read(1)).toEqual([[], false, true, false])
    expect(read(0)).toEqual([[], false, false, false])
    expect(input.device).toBe('pad')
  })

  it('are not missed when tapped between two ticks', () => {
    const game = inGameplay()
    game.cradl.setControl('key:Space', 1)
    game.cradl.setControl('key:Space', 0)
    expect(over(game, 2, () => game.cradl.input.isDown('fire'))).toEqual([true, false])
  })

  it('do nothing with the press that rebound them', () => {
    const game = inGameplay()
    game.cradl.setControl('key:KeyF', 1)
    game.cradl.setInputMap({
      gameplay: { fire: { controls: ['key:KeyF'] } },
      system: { pause: { controls: ['key:KeyF'] } },
    })
    expect(actions(game.tick())).toEqual([])
  })
})

describe('movement', () => {
  it.each([
    ['moveLeft', -1, 0],
    ['moveRight', 1, 0],
    ['moveUp', 0, -1],
    ['moveDown', 0, 1],
  ])('follows %s, which is an axis and resumes after a hold', (action, x, y) => {
    const game = inGameplay()
    game.cradl.beginCinematic('Talk')
    game.cradl.setControl(DEFAULT_INPUT_MAP.gameplay[action].controls[0], 1)
    game.tick()
    expect(game.cradl.input.move).toEqual({ x: 0, y: 0 })
    game.cradl.endCinematic('Talk')
    expect(actions(game.tick())).toEqual([])
    expect(game.cradl.input.move).toEqual({ x, y })
  })

  it("keeps a stick's tilt, takes the stronger control, and is no faster on a diagonal", () => {
    const game = inGameplay()
    const { input } = game.cradl
    game.cradl.setControl('pad:axis0+', 0.25)
    game.cradl.setControl('key:Space', 1)
    game.tick()
    expect([input.move, input.value('moveRight'), input.isDown('moveRight')]).toEqual([{ x: 0.25, y: 0 }, 0.25, false])
    game.cradl.setControl('key:KeyD', 1)
    game.cradl.setControl('key:KeyS', 1)
    game.tick()
    expect(input.move).toEqual({ x: expect.closeTo(Math.SQRT1_2), y: expect.closeTo(Math.SQRT1_2) })
  })

  it('keeps a click path until a key, a stop, a hold or death ends it', () => {
    const enders = [
      { do: 'setControl', control: 'key:KeyW', value: 1 },
      { do: 'stopMoving' },
      { do: 'beginCinematic', tag: 'Talk' },
      { do: 'die' },
    ]
    for (const step of enders) {
      const game = inGameplay()
      game.cradl.setControl('key:Space', 1)
      game.cradl.moveTo(3, 4)
      game.tick()
      expect(game.cradl.input.moveTarget).toEqual({ x: 3, y: 4 })
      game.do(step)
      game.tick()
      expect(game.cradl.input.moveTarget).toBeNull()
    }
  })

  it('halts at a hold that ends within the tick, and takes no click under one or while dead', () => {
    const game = inGameplay()
    game.do({ do: 'moveTo', x: 1, y: 1 }, { do: 'beginCinematic', tag: 'Talk' }, { do: 'moveTo', x: 2, y: 2 })
    game.cradl.endCinematic('Talk')
    expect(game.tick().events).toEqual([{ type: 'haltMovement' }])
    expect(game.cradl.input.moveTarget).toBeNull()
    game.do({ do: 'die' })
    game.tick()
    game.do({ do: 'moveTo', x: 2, y: 2 }, { do: 'respawn' })
    game.tick()
    expect(game.cradl.input.moveTarget).toBeNull()
  })
})

describe('the skip control', () => {
  it('skips on the tick of its press, and no other control does', () => {
    const game = playingIntro()
    game.cradl.setControl('key:KeyW', 1)
    game.cradl.setControl('pad:0', 0.3)
    expect(game.tick().intro).toBe('playing')
    expect(game.cradl.input).toMatchObject({ canSkip: true, skipProgress: 0 })
    game.cradl.setControl('key:Enter', 1)
    expect(game.tick()).toMatchObject({ intro: null, fade: 1 })
    expect(game.cradl.input.canSkip).toBe(false)
  })

  it('does nothing if it was already down under the loading screen', () => {
    const game = arriving()
    game.tick()
    game.cradl.setControl('key:Enter', 1)
    expect(game.run(1).intro).toBe('playing')
  })

  it("is dead under a host's newer cinematic, and with a map that lacks it", () => {
    const game = playingIntro()
    game.cradl.beginCinematic('Menu')
    game.tick()
    expect(game.cradl.input.canSkip).toBe(false)
    game.cradl.setControl('key:Enter', 1)
    game.tick()
    game.cradl.endCinematic('Menu')
    for (const map of [{}, { [INTRO]: {} }]) {
      game.cradl.setInputMap(map)
      game.tick()
      game.do({ do: 'releaseControls' }, { do: 'setControl', control: 'key:Enter', value: 1 })
      expect(game.tick().intro).toBe('playing')
    }
  })

  it('does not also pause, when both share a key', () => {
    const game = playingIntro()
    game.cradl.setInputMap({ ...DEFAULT_INPUT_MAP, [INTRO]: { skip: { controls: ['key:Escape'] } } })
    game.cradl.setControl('key:Escape', 1)
    expect(actions(game.tick())).toEqual([])
    expect(outcomes(game)).toEqual(['skipped'])
  })

  it('skips one cutscene for each press', () => {
    const base = inGameplay().cradl.content
    const game = inGameplay({
      content: { ...base, cutscenes: { a: { sequence: 'reef.json' }, b: { sequence: 'reef.json' } } },
    })
    game.cradl.play('a')
    game.cradl.play('b')
    game.tick()
    game.cradl.setControl('key:Enter', 1)
    expect(game.run(1).cutscene).toMatchObject({ id: 'b', phase: 'playing' })
  })

  it('can be made to need a hold, which starts again if let go', () => {
    const game = playingIntro({ settings: { holdToSkipSeconds: 0.4 } })
    const progress = (ticks) => over(game, ticks, () => game.cradl.input.skipProgress)
    game.cradl.setControl('key:Enter', 0.5)
    expect(progress(3)).toEqual([0, 0.25, 0.5])
    game.cradl.setControl('key:Enter', 0)
    expect(progress(1)).toEqual([0])
    game.cradl.setControl('key:Enter', 1)
    expect(progress(5)).toEqual([0, 0.25, 0.5, 0.75, 0])
    expect(outcomes(game)).toEqual(['skipped'])
  })
})

describe('the default map', () => {
  it('gives every action a well-formed control, and keyboard, gamepad and touch all but click-to-move', () => {
    const bindings = Object.values(DEFAULT_INPUT_MAP).flatMap(Object.entries)
    expect(bindings.map(([name]) => name)).toEqual([
      'moveLeft',
      'moveRight',
      'moveUp',
      'moveDown',
      'moveTo',
      'fire',
      'pause',
      'skip',
    ])
    for (const [name, { controls }] of bindings) {
      const devices = controls.map((control) => /^(key|pad|touch|pointer):\S+$/.exec(control)[1])
      expect(devices).toEqual(expect.arrayContaining(name === 'moveTo' ? ['pointer'] : ['key', 'pad', 'touch']))
    }
  })
})
