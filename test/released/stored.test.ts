import { inkSource } from 'cradl/ink/source'
import { runScenario } from 'cradl/testing'
import { expect, it } from 'vitest'
import { continueGame, playOn, read } from './stored-hosts.js'

// Everything under fixtures/stored is as the release ce3369f wrote or ran it. Add to it, and never regenerate it.
const rowsOf = (path) =>
  read(path)
    .trim()
    .split('\n')
    .map((row) => JSON.parse(row))

it.each(rowsOf('saves.jsonl'))('goes on from the save made $when', ({ save, watched, skipped }) => {
  expect(playOn(save)).toEqual(watched)
  expect(playOn(save, { skipping: true })).toEqual({ ...watched, ...skipped })
})

it.each(rowsOf('game.jsonl'))('continues Lantern Run as it was stored $when', ({ when, items, results }) => {
  // That release played the first arrival again at each launch, though this save has been through it.
  const mended = when === 'during a radio call' && { endings: [] }
  const settings = read('game-settings.json').trim()
  expect(continueGame({ ...items, 'lantern-run.settings': settings })).toMatchObject({
    ...results,
    ...mended,
    options: JSON.parse(settings).data,
  })
})

it('replays a recording, with the steps that its release had', () => {
  const trace = runScenario('recording.json', read, { stories: inkSource })
  const changes = rowsOf('recording.changes.jsonl')
  let shown = {}
  trace.forEach(({ events, ...line }, tick) => {
    const { tick: _tick, events: heard = [], ...changed } = changes.find((row) => row.tick === tick) ?? {}
    shown = { ...shown, ...changed }
    const { loading, hud, input, fade, cutscene, background = [], dialogue } = line
    expect({
      tick,
      ...{ loading, hud, input, fade: Number(fade.toFixed(3)), text: dialogue?.text ?? null },
      playing: [cutscene ?? [], background].flat().map(({ id, phase }) => `${id} ${phase}`),
      events: events.filter(({ type }) => /cue|line|Ended|valueKept|problem/.test(type)),
    }).toMatchObject({ tick, ...shown, events: heard })
  })
  expect(trace).toHaveLength(JSON.parse(read('recording.json')).ticks.length)
})
