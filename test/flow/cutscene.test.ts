import { describe, expect, it } from 'vitest'
import { arriving, cues, FREE, inGameplay, playingIntro, problems, runToTeardown } from '../support/flow.js'

const ends = (game) => game.eventsOf('cutsceneEnded').map(({ id, outcome }) => `${id} ${outcome}`)

describe('a cutscene', () => {
  it("takes the intro's holds under its own tag, with no loading screen", () => {
    const game = inGameplay()
    game.cradl.play('duel', { tag: 'Cinematic.Duel' })
    expect(game.tick()).toMatchObject({
      loading: false,
      intro: null,
      cutscene: { id: 'duel', phase: 'playing', time: 0 },
      input: 'Cinematic.Duel',
      hud: false,
      proxy: 'skiff',
    })
    expect(game.run(0.5).audible).toEqual([])
    expect(runToTeardown(game)).toMatchObject({ ...FREE, fade: 1, audible: ['band', 'surf'] })
    expect(game.now.events).toEqual([{ type: 'cutsceneEnded', id: 'duel', outcome: 'completed' }])
    expect(game.cradl.player.visited.size).toBe(0)
  })

  it('is skipped by the skip control, if the pack allows it', () => {
    const game = inGameplay()
    for (const id of ['duel', 'omen']) {
      game.cradl.play(id)
      expect(game.tick().input).toBe('Cinematic.Cutscene')
      game.cradl.setControl('key:Enter', 1)
      game.cradl.setControl('key:Enter', 0)
      runToTeardown(game)
    }
    expect(ends(game)).toEqual(['duel skipped', 'omen completed'])
    expect(cues(game)).toEqual(['start', 'grant'])
  })

  it("fails under black, and a host's idle loading hold does not put off its deadline", () => {
    const game = inGameplay({ loads: { 'quay.json': { result: 'hang' } } })
    game.do({ do: 'holdLoading', reason: 'idle' })
    game.cradl.play('duel')
    expect(runToTeardown(game)).toMatchObject({ loading: false, fade: 1, input: 'gameplay' })
    expect(ends(game)).toEqual(['duel failed'])
    expect(problems(game)).toEqual(['The cutscene of "duel" failed: quay.json: it did not load within 2 s'])
  })

  it('waits behind the loading screen', () => {
    const game = arriving({}, 'direct')
    game.cradl.play('duel')
    expect(game.run(0.5)).toMatchObject({ loading: true, cutscene: { phase: 'parked' } })
    expect(game.tick().cutscene).toEqual({ id: 'duel', phase: 'playing', time: 0 })
  })

  it('waits its turn, and begins under the black of the one before with no gameplay between', () => {
    const game = playingIntro()
    game.cradl.play('omen')
    game.cradl.play('duel')
    expect(game.runUntil((line) => line.intro === null)).toMatchObject({
      fade: 1,
      cutscene: { id: 'omen' },
      hud: false,
    })
    runToTeardown(game)
    expect(ends(game)).toEqual(['omen completed', 'duel completed'])
    expect(game.trace.filter((line) => line.input === 'gameplay')).toHaveLength(1)
  })

  it('is not lined up again while it runs or waits, but may follow its own skip', () => {
    const game = inGameplay()
    for (let tick = 0; tick < 5; tick++) {
      game.cradl.play('duel')
      game.cradl.play('omen')
      game.tick()
    }
    game.cradl.skip()
    game.cradl.play('duel')
    runToTeardown(game)
    expect(ends(game)).toEqual(['duel skipped', 'omen completed', 'duel completed'])
  })

  it('may share its id with the level whose intro runs', () => {
    const base = inGameplay().cradl.content
    const game = playingIntro({ content: { ...base, cutscenes: { quay: { sequence: 'reef.json' } } } })
    game.cradl.play('quay')
    runToTeardown(game)
    expect(ends(game)).toEqual(['quay completed'])
  })

  it('is run on and aborted by an arrival, with all those in line', () => {
    const game = inGameplay()
    game.cradl.play('duel')
    game.cradl.play('omen')
    game.tick()
    game.cradl.arrive('deep', { via: 'travel' })
    expect(game.run(1)).toMatchObject(FREE)
    expect(ends(game)).toEqual(['duel aborted', 'omen aborted'])
    expect(cues(game)).toEqual(['start', 'grant'])
  })
})
