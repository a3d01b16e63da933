import { getAllEntities, removeEntity } from 'bitecs'
import { createCradl } from 'cradl'
import { createScriptedLoader } from 'cradl/testing'
import { describe, expect, it } from 'vitest'
import { coreOf } from '../../src/create.js'
import { talking } from '../support/conversation.js'
import { inGameplay, newGame, sequence, track } from '../support/flow.js'
import { BACKGROUND, cue, playingWith, runToEnd, shot } from '../support/scenes.js'

/** The names of the side tables that hold anything, and of the indexes that name a row which is gone. */
function filled({ cradl }) {
  const { stores } = coreOf(cradl).ecs
  const isStale = ({ byKey, data }) =>
    [...byKey.values()].some((rows) => [...rows].some((row) => data[row.entity] !== row))
  return stores
    .filter((store) => isStale(store) || (store.component.aside && store.data.some(Boolean)))
    .map(({ component }) => component.name)
}

const scenes = {
  boss: [
    { ...shot({ x: 1 }), tracks: [track('Door', 'x', 0, 1), track('PlayerProxy', 'x', 0, 1)] },
    { holds: ['input', 'Ambience.Bed', 'Ambience.Music', 'Weather'] },
  ],
}

describe('the side tables', () => {
  it('start empty, with nothing due', () => {
    const game = newGame()
    expect(filled(game)).toEqual([])
    expect(coreOf(game.cradl).session).toMatchObject({ unsettled: false, castStale: false })
  })

  it('are empty again once a playback has ended and its actors are gone', () => {
    const game = playingWith(scenes)
    const entities = getAllEntities(game.world).length
    game.cradl.play('boss')
    runToEnd(game)
    game.run(1)
    expect(getAllEntities(game.world)).toHaveLength(entities)
    game.cradl.unbind(game.entity('door'))
    removeEntity(game.world, game.entity('gate'))
    expect(filled(game)).toEqual([])
  })

  it('keep a hold for as long as it lasts, and no longer', () => {
    const game = inGameplay()
    game.cradl.hold({ hud: true })
    const lasting = game.cradl.hold({ hud: true, outlastsTravel: true })
    game.cradl.arrive('deep', { via: 'direct' })
    expect(game.cradl.components.HoldGroup.filter(Boolean)).toHaveLength(1)
    lasting.release()
    expect(game.cradl.components.HoldGroup.filter(Boolean)).toEqual([])
  })

  it('let go of listeners and taps on dispose', () => {
    const { cradl } = inGameplay()
    cradl.dispose()
    expect([coreOf(cradl).mail.listeners.size, coreOf(cradl).mail.taps.size]).toEqual([0, 0])
  })
})

describe('work that is repeated', () => {
  it('looks at a cutscene in line, and through the pack, no more often for a longer line', () => {
    const looksWith = (count) => {
      let looks = 0
      const counted = (value) => {
        looks++
        return value
      }
      const ids = Array.from({ length: count }, (_, index) => `scene${index}`)
      const cutscenes = new Proxy(Object.fromEntries(ids.map((id) => [id, { sequence: 'a.json', exit: 'cut' }])), {
        ownKeys: (table) => counted(Reflect.ownKeys(table)),
      })
      const loader = createScriptedLoader({ files: { 'a.json': sequence({ duration: 0.1 }) } })
      const cradl = createCradl({ content: { version: 1, levels: {}, cutscenes }, loader })
      for (const id of ids) {
        const request = cradl.components.PlaybackRequest[cradl.play(id).entity]
        if (id !== ids[count / 2]) continue
        for (const [field, value] of Object.entries(request)) {
          Object.defineProperty(request, field, { get: () => counted(value) })
        }
      }
      while (cradl.playback) cradl.tick(0.1)
      return looks
    }
    expect(looksWith(20)).toBeGreaterThan(0)
    expect(looksWith(200)).toBe(looksWith(20))
  })

  it('keeps one run for each control, until it has rested', () => {
    const game = inGameplay()
    const { runs } = coreOf(game.cradl).input
    for (const key of 'ABAB') for (const value of [1, 0]) game.cradl.setControl(`key:Key${key}`, value)
    expect([...runs.keys()]).toEqual(['key:KeyA', 'key:KeyB'])
    game.run(1)
    expect(runs.size).toBe(0)
  })

  it('makes no entity for a save, and no new line for the same language', () => {
    const game = talking('One.')
    const state = () => [getAllEntities(game.world).length, game.cradl.dialogue.line]
    const before = state()
    game.cradl.save()
    game.cradl.setLanguage(null)
    expect(state()).toEqual(before)
  })
})

describe('the systems of a tick', () => {
  it('move the portrait once, however many cues stop a playhead', () => {
    const game = playingWith({ door: [{ cues: [cue(0.12, 'a'), cue(0.15, 'b')] }, BACKGROUND] })
    game.cradl.setPilot('ana')
    game.run(1)
    const { rig } = game.cradl.previewScene.pilot
    const { updates } = rig
    game.cradl.play('door')
    game.run(0.3)
    expect(rig.updates - updates).toBe(3)
  })

  it('run no second round for a play from outside a tick', () => {
    const { cradl } = playingWith(scenes)
    cradl.play('boss')
    expect(coreOf(cradl).session.unsettled).toBe(false)
  })
})
