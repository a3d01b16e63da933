import { expect, it } from 'vitest'
import { cell, open, strip } from './support.js'

const atlas = (names, meta = {}) => ({
  'hero.json': { frames: names.map((filename, at) => cell(at, { filename })), meta: { image: 'hero.png', ...meta } },
})
const grid = (more = {}, cut = {}) => ({
  'hero.json': { version: 1, grid: { width: 16, height: 24, columns: 3, rows: 2, ...cut }, ...more },
})

it('cuts a grid into frames, and plays its animations at its rate', async () => {
  const rig = await open(grid({ frameRate: 5, animations: { walk: [3, 4, 5] } }, { margin: 1, spacing: 2 }))
  expect(strip(rig, 'walk', 9)).toBe('3 3 4 4 5 5 3 3 4')
  expect(rig.frame).toMatchObject({ image: 'hero.png', rect: [19, 27, 16, 24] })
})

it.each([
  [grid({ animations: { walk: [6] } }), /animations.walk\[0\].*no frame "6"/],
  [grid({}, { columns: 0 }), /grid.columns/],
  [grid({}, { columns: 4000, rows: 4000 }), /16000000 frames, and the limit is 10000/],
  [grid({ framerate: 5 }), /framerate/],
])('names what is wrong with a grid', async (files, message) => {
  await expect(open(files)).rejects.toThrow(message)
})

it('makes clips of numbered names, in the order of their numbers', async () => {
  const rig = await open(atlas(['walk_10.png', 'idle1', 'walk_02.png', 'walk_9.png', 'hat', 'run/left-0']))
  expect([...rig.definition.clips.keys()]).toEqual(['walk', 'idle', 'run/left'])
  expect(strip(rig, 'walk', 4)).toBe('walk_02.png walk_9.png walk_10.png walk_02.png')
})

it('plays Aseprite’s Split Tags, whose tags count the sprite’s frames', async () => {
  const frameTags = [
    { name: 'walk', from: 1, to: 2 },
    { name: 'hop', from: 2, to: 5, direction: 'reverse' },
  ]
  const rig = await open(atlas(['a #walk 0.ase', 'a #walk 1.ase', 'a #hop 0.ase', 'a #hop 1.ase'], { frameTags }))
  expect([strip(rig, 'walk', 2), strip(rig, 'hop', 2)]).toEqual([
    'a #walk 0.ase a #walk 1.ase',
    'a #hop 1.ase a #hop 0.ase',
  ])
})

it('refuses split layers and tagged sprites that share a sheet, but for a rig file’s parts', async () => {
  const frameTags = [{ name: 'walk', from: 0, to: 1 }]
  const layers = atlas(['a (Body) 0.aseprite', 'a (Hat) 0.aseprite'], { frameTags })
  await expect(open(layers)).rejects.toThrow(/Split Layers off/)
  await expect(open(atlas(['a 0.aseprite', 'b 0.aseprite'], { frameTags }))).rejects.toThrow(/a sheet of its own/)
  const parts = [{ name: 'hat', frame: 'a (Hat) 0.aseprite' }]
  await expect(
    open({ 'rig.json': { version: 1, kind: 'prop', sheet: 'hero.json', parts }, ...layers }),
  ).resolves.toBeDefined()
})
