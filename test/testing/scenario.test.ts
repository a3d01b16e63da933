import { runScenario } from 'cradl/testing'
import { describe, expect, it } from 'vitest'
import { content, sequence, track } from '../support/flow.js'

const opening = [
  { at: 0, do: 'setLoadout', loadout: 'skiff' },
  { at: 0, do: 'arrive', level: 'quay', via: 'menu' },
  { at: 0.1, do: 'possess' },
  { at: 0.2, do: 'visualsApplied' },
]

function run(fields, files = {}) {
  const disk = {
    'tests/bug.json': { version: 1, content: '../game/content.json', hz: 10, seconds: 4, steps: opening, ...fields },
    'game/content.json': content,
    'game/quay.json': sequence({ tracks: [track('PlayerProxy', 'x', 0, 1)] }),
    ...files,
  }
  return runScenario('tests/bug.json', (path) => {
    if (!disk[path]) throw new Error(`${path}: the file does not exist`)
    return JSON.stringify(disk[path], null, 1)
  })
}

describe('a scenario', () => {
  it('has a tick for every n / hz below its length', () => {
    expect(run({ hz: 60, seconds: 0.1 }).map((line) => line.t)).toEqual([0, 1, 2, 3, 4, 5].map((n) => n / 60))
    expect(run({ hz: undefined, seconds: 1.01 })).toHaveLength(61)
    expect(run({ seconds: 0 })).toEqual([])
  })

  it('times each load from its request', () => {
    const trace = run({
      settings: { minLoadingSeconds: 0 },
      loads: { 'quay.json': { seconds: 0.3 }, 'skiff.json': { seconds: 1 } },
    })
    expect(trace.find((line) => line.intro === 'playing')).toMatchObject({ t: 1.5, introTime: 0, proxy: 'skiff' })
  })

  it('applies the steps that are due in file order, sorted or not', () => {
    const steps = [
      { at: 0.3, do: 'blockFeed', reason: 'C' },
      { at: 0.19, do: 'blockFeed', reason: 'B' },
      { tick: 2, do: 'blockFeed', reason: 'D' },
      { at: 0.11, do: 'blockFeed', reason: 'A' },
    ]
    const notices = run({ steps }).map((line) => line.events.map((event) => event.reasons.join('')))
    expect(notices.slice(0, 4)).toEqual([[], [], ['B', 'BD', 'ABD'], ['ABCD']])
  })

  it('shows a missing sequence as a failed intro', () => {
    const ends = run({}, { 'game/quay.json': undefined }).flatMap((line) =>
      line.events.filter((event) => event.outcome),
    )
    expect(ends).toEqual([{ type: 'introEnded', outcome: 'failed', cause: expect.stringContaining('quay.json') }])
  })

  it('ends with a dispose', () => {
    const trace = run({ steps: [...opening, { at: 2.6, do: 'dispose' }, { at: 2.6, do: 'skip' }] })
    expect(trace.at(-1)).toMatchObject({ t: 2.6, intro: null, events: [{ type: 'introEnded', outcome: 'aborted' }] })
  })

  it.each([
    [{ steps: [{ at: 99, do: 'arrive', level: 'moon', via: 'menu' }] }, 'steps[0].level: level "moon" is unknown'],
    [
      {
        steps: [
          { at: 0, do: 'skip' },
          { at: 1, do: 'setPilot', pilot: 'zed' },
        ],
      },
      'steps[1].pilot: pilot "zed" is unknown',
    ],
    [{ steps: [{ at: 0, do: 'skpi' }] }, /steps\[0\]\.do: .*"skpi".*"skip"/],
    [{ steps: [{ at: 0, do: 'blockFeed', reason: 'a..b' }] }, 'steps[0].reason: "a..b" is not a well-formed tag'],
    [{ steps: [{ at: -1, do: 'skip' }] }, 'steps[0].at'],
    [{ steps: [{ do: 'skip' }] }, 'steps[0]: give either "at"'],
    [{ steps: [{ at: 0, do: 'skip', level: 'quay' }] }, 'steps[0].level'],
    [{ settings: { maxTickSeconds: 0 } }, 'settings: maxTickSeconds 0 must be above 0'],
    [{ loads: { 'a.json': { result: 'slow' } } }, /loads\["a.json"\]\.result: .*"slow"/],
    [{ seconds: undefined }, 'give either "seconds"'],
    [{ seconds: 1e9 }, 'at most 1000000 ticks'],
    [{ content: 'none.json' }, 'content: tests/none.json: the file does not exist'],
    [{ version: 2 }, 'newer than this CRADL'],
  ])('%j is refused with its file, place and cause', (fields, message) => {
    expect(() => run(fields)).toThrow(message)
    expect(() => run(fields)).toThrow(/^tests\/bug\.json:\d+:\d+: /)
  })
})
