import { deleteWorld, getAllEntities, hasComponent } from 'bitecs'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { quests } from '../../scripts/explore/quest.js'
import { anyMove, anySettings, newFuzzGame, perform } from '../support/random-host.js'

describe('any long run of disturbances and uneven ticks', () => {
  it('breaks no invariant, and leaves a game that comes back', () => {
    const outcomes = new Set()
    const property = fc.property(
      anySettings,
      fc.array(anyMove, { minLength: 40, maxLength: 200, size: 'max' }),
      (settings, moves) => {
        const game = newFuzzGame(settings)
        for (const move of moves) perform(game, move)
        game.checkPromise()
        for (const { outcome } of game.eventsOf('introEnded')) outcomes.add(outcome)
      },
    )
    fc.assert(property, { seed: 20, numRuns: Number(process.env.CRADL_RUNS ?? 150) })
    expect([...outcomes].sort()).toEqual(['aborted', 'completed', 'failed', 'skipped'])
  })
})

describe('any long run of disturbances to one scene', () => {
  it.each(quests)('leaves the effects of watching $id with the same choices', (quest) => {
    const completed = new Set()
    const moveAtQuest = fc.oneof(anyMove, fc.constantFrom(...quest.interruptions, 0.5, 0.5, 0.5, 0.5))
    const property = fc.property(
      anySettings,
      fc.array(moveAtQuest, { maxLength: 60, size: 'max' }),
      (settings, moves) => {
        const broken = []
        const game = newFuzzGame({ ...settings, features: [quest.oneOutcome((name) => broken.push(name))] })
        game.do({ do: 'arrive', level: 'gulf', via: 'direct' }, ...quest.start)
        for (const move of moves) perform(game, move)
        // Whatever it was left at, it is then played to its end.
        game.checkPromise()
        game.do(quest.play)
        game.checkPromise()
        expect(broken).toEqual([])
        const { effects, waived } = game.cradl.save().entities.find(({ Ledger }) => Ledger).Ledger
        if (!waived) completed.add(`${effects}`)
      },
    )
    fc.assert(property, { seed: 23, numRuns: Number(process.env.CRADL_RUNS ?? 100) })
    expect([...completed]).toEqual(
      expect.arrayContaining(Object.values(quest.watched).map(({ effects }) => `${effects}`)),
    )
  })
})

describe('any run that is cut short', () => {
  // A reload would replace the install that is watched.
  const someMoves = fc.array(
    anyMove.filter((move) => move.do !== 'reload'),
    { minLength: 20, maxLength: 60 },
  )
  const options = { seed: 21, numRuns: Number(process.env.CRADL_RUNS ?? 150) }

  it('by a dispose from a callback publishes all that was raised, and leaves nothing', () => {
    const disposedIn = new Set()
    const callbacks = ['listener', 'loader', 'observer', 'release']
    const anyCallback = fc.constantFrom(...callbacks)
    const property = fc.property(
      anySettings,
      someMoves,
      anyCallback,
      someMoves,
      (settings, before, callback, after) => {
        const game = newFuzzGame(settings)
        const { cradl, world } = game
        for (const move of before) perform(game, move)
        let raised = []
        cradl.tap(({ kind, events }) => {
          if (kind === 'tick') raised = []
          if (kind === 'settled' || kind === 'round') raised.push(...events)
        })
        game.do({ do: 'callFrom', in: callback, step: { do: 'dispose' } })
        for (const move of after) if (!cradl.disposed) perform(game, move)
        if (!cradl.disposed) return
        disposedIn.add(callback)
        expect(raised.filter((event) => !cradl.events.includes(event))).toEqual([])
        const isMarked = (entity) => Object.values(cradl.components).some((own) => hasComponent(world, entity, own))
        expect(getAllEntities(world).filter(isMarked)).toEqual([])
        expect(game.loader.held).toEqual([])
      },
    )
    fc.assert(property, options)
    expect([...disposedIn].sort()).toEqual(callbacks)
  })

  it('by deleteWorld can be disposed, and leaves no load', () => {
    const property = fc.property(anySettings, someMoves, (settings, moves) => {
      const game = newFuzzGame(settings)
      for (const move of moves) perform(game, move)
      deleteWorld(game.world)
      game.cradl.dispose()
      expect([game.cradl.playbacks, game.loader.held]).toEqual([[], []])
    })
    fc.assert(property, options)
  })
})
