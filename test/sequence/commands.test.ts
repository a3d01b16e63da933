import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { UsageError } from '../../src/adapters/node/usage.js'
import { run as importCommand } from '../../src/apps/cli/import.js'
import { run as sampleCommand } from '../../src/apps/cli/sample.js'
import { track } from './support.js'
import { frame, sheet, state } from './theatre-support.js'

let folder: string

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'cradl é '))
  vi.spyOn(console, 'log').mockImplementation(() => {})
  vi.spyOn(console, 'error').mockImplementation(() => {})
})

afterEach(() => {
  vi.restoreAllMocks()
  rmSync(folder, { recursive: true })
})

function save(name, text) {
  writeFileSync(join(folder, name), text)
  return join(folder, name)
}

async function outputOf(command, ...args) {
  await command(args)
  return JSON.parse(vi.mocked(console.log).mock.lastCall[0])
}

describe('cradl sample', () => {
  const scene = JSON.stringify({
    version: 1,
    duration: 4,
    tracks: [track('PlayerProxy', 'x', [0, -400], [4, 0]), track('Screen', 'fade', [0, 1], [2, 0])],
    cameras: [{ binding: 'Chase', follow: 'PlayerProxy' }],
    shots: [{ time: 0, camera: 'Chase' }],
  })

  it('names the frame that each sheet shows, and needs no other prop', async () => {
    const cell = (x) => ({ frame: { x, y: 0, w: 8, h: 8 } })
    const frames = { stand: cell(0), step1: cell(8), step2: cell(16) }
    const animations = { idle: ['stand'], walk: ['step1', 'step2'] }
    save('guard.json', JSON.stringify({ frames, animations, meta: { image: 'guard.png' } }))
    const props = [
      { binding: 'Guard', rig: 'guard.json' },
      { binding: 'Lost', rig: 'lost.json' },
    ]
    const clips = [{ time: 1, binding: 'Guard', clip: 'walk' }]
    const file = save('a.json', JSON.stringify({ version: 1, duration: 4, props, clips }))
    const samples = await outputOf(sampleCommand, file, '--stage', '--at', '0.5,1,1.1,1.2')
    expect(samples.map((sample) => sample.frames)).toEqual(
      ['stand', 'step1', 'step2', 'step1'].map((Guard) => ({ Guard })),
    )
  })

  it('prints the values in the order asked', async () => {
    expect(await outputOf(sampleCommand, save('a.json', scene), '--at', '-1,9, 1')).toEqual([
      { time: -1, values: { PlayerProxy: { x: -400 }, Screen: { fade: 1 } } },
      { time: 9, values: { PlayerProxy: { x: 0 }, Screen: { fade: 0 } } },
      { time: 1, values: { PlayerProxy: { x: -300 }, Screen: { fade: 0.5 } } },
    ])
  })

  it('adds the camera with --stage', async () => {
    const [sample] = await outputOf(sampleCommand, save('a.json', scene), '--at=2', '--stage')
    expect(sample).toMatchObject({ camera: { x: -200, zoom: 1 }, subtitle: null, clips: {} })
  })

  it.each([[[]], [['--at', '1,,2']], [['--at', '1e999']], [['--at', '0x10']]])('calls %j bad usage', async (args) => {
    await expect(sampleCommand([save('a.json', scene), ...args])).rejects.toThrow(UsageError)
  })
})

describe('cradl import theatre', () => {
  const scene = (end) => sheet([['Box', ['x'], [frame(0, 0), frame(2, end)]]])
  const importState = (sheets, ...flags) =>
    outputOf(importCommand, 'theatre', save('state.json', state(sheets)), '--out', join(folder, 'out'), ...flags)

  it('gives every sheet that has tracks a file of its own inside the folder', async () => {
    const ids = ['Scene', 'scene', '../up', 'a / b', '__proto__', 'CON', '???', '場面', 'x'.repeat(300)]
    const paths = await importState(Object.fromEntries([...ids.map((id, n) => [id, scene(n)]), ['Empty', sheet([])]]))
    expect(Object.keys(paths)).toEqual(ids)
    expect(ids.slice(0, 8).map((id) => basename(paths[id], '.json'))).toEqual([
      'scene',
      'scene-2',
      'up',
      'a-b',
      '__proto__',
      'con-2',
      'sheet',
      '場面',
    ])
    for (const [n, id] of ids.entries()) {
      expect(dirname(paths[id])).toBe(join(folder, 'out'))
      expect(await outputOf(sampleCommand, paths[id], '--at', '2')).toEqual([{ time: 2, values: { Box: { x: n } } }])
    }
    expect(console.error).toHaveBeenCalledWith(expect.stringContaining('sheet "Empty": left out'))
  })

  it('replaces its own files, but an edited one only with --force', async () => {
    await importState({ Scene: scene(1) })
    const { Scene: path } = await importState({ Scene: scene(2) })
    const edited = readFileSync(path, 'utf8').replace('"value":2', '"value":7')
    writeFileSync(path, edited)
    await expect(importState({ Other: scene(1), Scene: scene(3) })).rejects.toThrow('--force')
    expect([readFileSync(path, 'utf8'), existsSync(join(folder, 'out', 'other.json'))]).toEqual([edited, false])
    await importState({ Scene: scene(3) }, '--force')
    expect(readFileSync(path, 'utf8')).toContain('"value":3')
  })

  it("leaves another project's sheet of the same name, and notes added to its own", async () => {
    const project = (end, ...revisionHistory) =>
      JSON.stringify({ ...JSON.parse(state({ Scene: scene(end) })), revisionHistory })
    const run = (name, text) => outputOf(importCommand, 'theatre', save(name, text), '--out', join(folder, 'out'))
    await run('a.json', project(1, 'a1'))
    const { Scene: path } = await run('a.json', project(2, 'a2', 'a1'))
    const imported = readFileSync(path, 'utf8')
    await expect(run('b.json', project(3, 'a2'))).rejects.toThrow('is not from')
    await expect(run('a.json', project(3, 'b1'))).rejects.toThrow('is not from')
    expect(readFileSync(path, 'utf8')).toBe(imported)
    writeFileSync(path, imported.replace('"meta": {', '"meta": {"note":"mine",'))
    await expect(run('a.json', project(3, 'a3', 'a2'))).rejects.toThrow('--force')
  })
})
