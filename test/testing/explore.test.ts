import { runScenario } from 'cradl/testing'
import { describe, expect, it } from 'vitest'
import { EVERYTHING, THEMES } from '../../scripts/explore/disturbances.js'
import { Search } from '../../scripts/explore/search.js'
import { shrink } from '../../scripts/explore/shrink.js'
import { files, newHost, scenarioOf } from '../../scripts/explore/stage.js'
import { actions } from '../../src/systems/actions.js'
import { formatScenario } from '../../src/testing/scenario.js'
import { actionStepOf } from '../../src/testing/steps.js'

function searchTo(depth, search) {
  for (const level of search.levels()) if (level.depth === depth || search.failure) return level
}

describe('the explorer', () => {
  it('tries every action', () => {
    const tried = new Set(EVERYTHING.map((step) => actionStepOf(step.do)?.action))
    expect(Object.keys(actions).filter((action) => !tried.has(action))).toEqual([])
  })

  it('finds nothing broken by any one disturbance, from any phase', () => {
    const search = new Search(EVERYTHING)
    expect(searchTo(1, search)).toMatchObject({ depth: 1, complete: true })
    expect(search.failure).toBeNull()
    expect([...search.phases].sort()).toEqual(['fadingOut', 'loading', 'none', 'parked', 'playing', 'waiting'])
  })

  it.each(Object.entries(THEMES))('finds nothing broken by any two of: %s', (_, steps) => {
    const search = new Search(steps)
    expect(searchTo(2, search)).toMatchObject({ depth: 2, complete: true })
    expect(search.failure).toBeNull()
  })

  it('finds a planted fault, and writes the shortest scenario that shows it', () => {
    // Here, a player who dies while the intro is paused is left watching it for ever.
    const faultyHost = () => {
      const host = newHost()
      host.cradl.tap((fact) => {
        const { playback, player } = host.cradl
        if (fact.name === 'setAlive' && !player.alive && playback?.pauses.size) playback.rate = Number.NaN
      })
      return host
    }
    const search = new Search([{ do: 'die' }, { do: 'pause' }, { do: 'hidePreview' }], faultyHost)
    expect(searchTo(3, search).depth).toBe(2)
    const { broken, moves } = shrink(search.failure, faultyHost)
    expect(broken).toContain('once all causes are cleared, the player has input')
    const scenario = scenarioOf(moves, 'content.json', { broken })
    expect(scenario.steps.map((step) => step.do).slice(0, 3)).toEqual(['arrive', 'pause', 'die'])
    const trace = runScenario('found.json', (path) => (path === 'found.json' ? formatScenario(scenario) : files(path)))
    expect(trace).toHaveLength(moves.filter((move) => move === 'tick').length)
  })
})
