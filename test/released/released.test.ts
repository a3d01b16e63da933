import { readdirSync, readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { fileURLToPath } from 'node:url'
import { runScenario } from 'cradl/testing'
import { expect, it } from 'vitest'
import { continueRun } from '../../src/apps/game/flow/travel.js'
import { cradl } from '../cli/support.js'
import { launch, memoryStorage } from '../game/harness.js'
import { flagsOf } from './stored-hosts.js'

// Everything under fixtures/ is as a release wrote it. Add to it, and never regenerate it. The hosts are programs of the
// release 8f50a03, after the upgrade steps of the changelog.
const FIXTURES = fileURLToPath(new URL('fixtures', import.meta.url))
const read = (path) => readFileSync(`${FIXTURES}/${path}`, 'utf8')
const inFolder = (folder) => readdirSync(`${FIXTURES}/${folder}`).map((name) => `${folder}/${name}`)

/** Nine decimals, so that a faster sum in another order is no difference. */
const round = (number) => Number(Number(number).toFixed(9)) + 0
const parse = (text) =>
  JSON.parse(text, (key, value) => {
    // The release did not say which cues were skipped.
    if (key === 'skipped') return undefined
    if (typeof value === 'string') return value.replace(/-?\d+\.\d{10,}/g, (number) => String(round(number)))
    return typeof value === 'number' ? round(value) : value
  })
const expected = (name) => parse(read(`expected/${name}`))
const asStored = (value) => parse(JSON.stringify(value))

/**
 * The lines that a corrected fault has changed. The release began to load a queued cutscene only when its turn came,
 * and showed the level meanwhile. `prompt-tour` is the tour with no slow load, and holds for those seconds too.
 */
const CORRECTED = {
  tour: (line) => line.t > 24 && line.t < 40,
  'own-schedule': (line) => line?.playback?.fields.join().match(/^cutscene.*waiting$/),
}
const uncorrected = (name, lines) => lines.filter((line) => !CORRECTED[name]?.(line))
/** The changelog's step for cues that are only for show, which a skip now fires unless they say `drop`. */
const upgraded = (path) => read(path).replaceAll('"name": "effect",', '"name": "effect", "onSkip": "drop",')

it.each(['tour', 'prompt-tour', 'trouble', 'recording'])('gives the released trace of %s.json', (name) => {
  const lines = read(`expected/${name}.jsonl`).trim().split('\n').map(parse)
  expect(uncorrected(name, asStored(runScenario(`scenarios/${name}.json`, upgraded)))).toEqual(uncorrected(name, lines))
})

it.each([...inFolder('game/sequences'), 'starter/landfall-intro.json'])(
  'gives the released samples of %s',
  async (path) => {
    const samples = expected(`${basename(path, '.json')}.samples.json`)
    const { stdout } = await cradl(
      ['sample', path, '--stage', '--at', samples.map(({ time }) => time).join()],
      FIXTURES,
    )
    expect(parse(stdout)).toEqual(samples)
  },
)

it('finds no fault in the released pack and rigs', async () => {
  const rigs = ['ships', 'pilots', 'cockpits', 'props'].flatMap((folder) => inFolder(`game/${folder}`))
  const files = ['starter/content.json', ...rigs.filter((path) => path.endsWith('.json'))]
  expect(await cradl(['validate', ...files, '--json', '--rig-kind', '.glb'], FIXTURES)).toMatchObject({ code: 0 })
})

it.each(['own-renderer', 'own-schedule', 'own-loader', 'test-game'])('runs the host %s as it ran', async (name) => {
  const { default: run } = await import(`./hosts/${name}.ts`)
  expect(uncorrected(name, asStored(await run()))).toEqual(uncorrected(name, expected(`${name}.json`)))
})

it("opens the game's released progress and settings whole", () => {
  const items = JSON.parse(read('saves/storage.json'))
  const store = memoryStorage({ ...items })
  const { game, cradl, progress, saves } = launch({ storage: () => store })
  continueRun(game)
  expect(game.problems).toEqual([])
  expect({ ...progress, ...flagsOf(cradl) }).toMatchObject(JSON.parse(items['lantern-run.progress']).data)
  expect(saves.options).toMatchObject(JSON.parse(items['lantern-run.settings']).data)
})
