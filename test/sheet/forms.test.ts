import { expect, it } from 'vitest'
import { planOf } from '../../src/assets/rig/plan.js'
import { readRigSource, readSheetRig } from '../../src/assets/rig/read-source.js'
import { imagesOf } from '../../src/assets/rig/source.js'
import { boundsOf } from '../../src/rig/bounds.js'
import type { FileRig } from '../../src/rig/file-rig.js'
import { aseprite, cell, open, strip } from './support.js'

const bounds = ({ definition }: FileRig, index = 0) =>
  Object.values(boundsOf(definition.pictures[index], { width: 40, height: 20 }, definition))

it('reads frames as an array, and finds the picture by the sheet’s own name', async () => {
  const rig = await open({
    'art/é b.json': { frames: [cell(0, { filename: 'x' }), cell(1, { filename: 'x' }), cell(2)] },
  })
  expect(rig.definition.images).toEqual(['art/é b.png'])
  expect(strip(rig, null, 3)).toBe('x x 2')
})

it('keeps the written order of frames whose names look like numbers', async () => {
  const frames = ['10', 'a', '2', '1'].map((name, at) => `"${name}": ${JSON.stringify(cell(at))}`)
  const rig = await open({ 'a.json': `\uFEFF{ "frames": {\r\n${frames.join(',\r\n')} } }` })
  expect(strip(rig, null, 4)).toBe('10 a 2 1')
})

it('looks beside the sheet for a picture named by its path on the artist’s machine', async () => {
  const rig = await open({ 'art/a.json': aseprite([], [], { image: 'C:\\Users\\Zoë\\hero.png' }) })
  expect(rig.definition.images).toEqual(['art/hero.png'])
})

it('places trimmed frames about their anchor, in units of the sheet’s scale', async () => {
  const trimmed = { trimmed: true, spriteSourceSize: { x: 4, y: 2, w: 8, h: 8 }, sourceSize: { w: 16, h: 20 } }
  const frames = { centred: cell(0, trimmed), feet: cell(1, { ...trimmed, anchor: { x: 0.5, y: 1 } }) }
  const rig = await open({ 'a.json': { frames, meta: { scale: '2' } } })
  expect([bounds(rig, 0), bounds(rig, 1)]).toEqual([
    [-2, -4, 4, 4],
    [-2, -9, 4, 4],
  ])
  expect(bounds(await open({ 'a@2x.json': { frames } }))).toEqual([-2, -4, 4, 4])
})

it('takes pivots from a slice, each key from its frame on', async () => {
  const key = (frame: number, x: number) => ({ frame, bounds: { x, y: 2, w: 4, h: 4 }, pivot: { x: 1, y: 6 } })
  const slices = [{ keys: [{ frame: 0, bounds: { x: 0, y: 0 } }] }, { keys: [key(1, 0), key(3, 5)] }]
  const { definition } = await open({ 'a.json': aseprite([], [], { slices }) })
  expect(definition.pictures.slice(0, 5).map(({ pivot }) => `${pivot}`)).toEqual(['null', '1,8', '1,8', '6,8', '6,8'])
})

it('plays an animation across the files of a multi-pack', async () => {
  const page = (name: string, other: string) => ({
    frames: { [name]: cell(0) },
    animations: { spin: ['two', 'one'] },
    meta: { image: `${name}.png`, related_multi_packs: [`${other}.json`] },
  })
  const rig = await open({ 'p/one.json': page('one', 'two'), 'p/two.json': page('two', 'one') })
  expect(rig.definition.images).toEqual(['p/one.png', 'p/two.png'])
  expect(strip(rig, 'spin', 3)).toBe('two one two')
})

it('reads a multi-pack whose pages are in one file', async () => {
  const textures = ['a', 'b'].map((name) => ({ image: `${name}.png`, scale: 1, frames: [cell(0, { filename: name })] }))
  expect(strip(await open({ 'all.json': { textures } }), null, 2)).toBe('a b')
})

it('takes a picture as a rig: centred in the world, and fitted in the portrait', async () => {
  expect(bounds(await open({ 'art/crate.PNG': '' }))).toEqual([-20, -10, 40, 20])
  expect(bounds(await open({ 'art/face.png': '' }, 'pilot'))).toEqual([-128, -64, 256, 128])
  expect((await open({ 'art/crate.png': '' })).frame?.image).toBe('art/crate.png')
})

const withSheet = {
  'rigs/hero.json': {
    version: 1,
    kind: 'prop',
    sheet: '../art/hero.json',
    parts: [
      { name: 'shadow', image: 'shadow.png' },
      { name: 'body', frame: 'f7' },
    ],
    states: { idle: { loop: 'go' } },
  },
  'art/hero.json': aseprite([{ name: 'go', from: 2, to: 3 }]),
}

it('gives a rig file a sheet’s frames and clips, also after a trip through JSON', async () => {
  const source = readRigSource('rigs/hero.json', (path) => JSON.stringify(withSheet[path as 'art/hero.json']))
  expect(imagesOf(source)).toEqual(['art/hero.png', 'rigs/shadow.png'])
  const built = (await planOf(JSON.parse(JSON.stringify(source)), 'prop')).create(new Map())
  for (const rig of [await open(withSheet), built]) {
    rig.advance(0.15)
    expect(rig.definition.pictures[rig.pose().at(-1) as number].name).toBe('f3')
    expect(rig.definition.pixelArt).toBe(true)
  }
})

it('gives tools a rig for a sheet, and for nothing else', () => {
  const readText = (path: string) => JSON.stringify(withSheet[path as 'art/hero.json'])
  expect(readSheetRig('art/hero.json', readText)?.frame?.name).toBe('f0')
  expect(['rigs/hero.json', 'a.png', 'a.skel'].map((path) => readSheetRig(path, readText))).toEqual([null, null, null])
})
