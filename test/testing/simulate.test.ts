import { spawnSync } from 'node:child_process'
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, describe, expect, it } from 'vitest'
import { OPENINGS, scenarioOf } from '../../scripts/explore/stage.js'

const folder = mkdtempSync(join(tmpdir(), 'cradl scénarios '))
cpSync('scripts/explore/pack', folder, { recursive: true })
afterAll(() => rmSync(folder, { recursive: true }))

function save(name, text) {
  writeFileSync(join(folder, name), text)
  return join(folder, name)
}

const scenario = scenarioOf([...OPENINGS[0], ...Array(12).fill('tick')], 'content.json')
const clean = save('clean.json', JSON.stringify(scenario))
const simulate = (...args) =>
  spawnSync('node', ['--import', 'tsx', 'src/apps/cli/main.ts', 'simulate', ...args], { encoding: 'utf8' })

describe('cradl simulate', () => {
  it('prints the same bytes for each scenario, however its file was saved', () => {
    const windows = save(
      'windows.json',
      `\uFEFF// Saved by hand\r\n${JSON.stringify(scenario, null, 2).replaceAll('\n', '\r\n')}`,
    )
    const { status, stdout, stderr } = simulate(clean, windows, '--trace')
    const lines = stdout.trimEnd().split('\n')
    expect([status, stderr, lines.length]).toEqual([0, '', 24])
    expect(lines.slice(12)).toEqual(lines.slice(0, 12))
    expect(JSON.parse(lines[3])).toMatchObject({
      t: 1.5,
      loading: false,
      intro: 'playing',
      introTime: 0,
      proxy: 'dart',
    })
  })

  it('prints a timeline of changes without --trace', () => {
    const { stdout } = simulate(clean)
    expect(stdout).toContain(
      '   1.500  loading screen down; intro playing; input Cinematic.LevelIntro\n   1.500  > cue opened\n',
    )
  })

  it('prints no trace when any scenario has a fault', () => {
    const faulty = save(
      'faulty.json',
      JSON.stringify({ ...scenario, steps: [{ at: 0, do: 'setLoadout', loadout: 'ark' }] }),
    )
    expect(simulate(clean, faulty, '--trace')).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(
        /^.*faulty\.json:1:\d+: steps\[0\]\.loadout: loadout "ark" is unknown: expected dart, tug\n$/,
      ),
    })
  })
})
