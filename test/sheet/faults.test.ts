import { PNG } from 'pngjs'
import { describe, expect, it } from 'vitest'
import { formatFault } from '../../src/assets/fault.js'
import { inspectRig } from '../../src/assets/rig/inspect.js'
import { missingClip } from '../../src/rig/missing-clip.js'
import { aseprite, cell, type Files, open } from './support.js'

const go = { name: 'walk', from: 0, to: 1 }

describe('a load', () => {
  it.each<[string, Files, RegExp]>([
    ['a native file', { 'hero.aseprite': '\0' }, /^hero\.aseprite: this is Aseprite's own file.*Export Sprite Sheet/],
    ['no frames', { 'a.json': { frames: [] } }, /^a\.json:2:\d+: frames: the sheet has no frames/],
    [
      'a tag past the end',
      { 'a.json': aseprite([{ ...go, to: 8 }]) },
      /frameTags\[0\]\.to: .*frame 8, but the last is 7/,
    ],
    ['a tag back to front', { 'a.json': aseprite([{ ...go, from: 3 }]) }, /ends before it starts/],
    ['an unknown direction', { 'a.json': aseprite([{ ...go, direction: 'pinpong' }]) }, /direction: .*pingpong/],
    ['a frame of no time', { 'a.json': aseprite([], [0]) }, /frames\.f0\.duration/],
    ['a scale of nothing', { 'a.json': aseprite([], [], { scale: '0' }) }, /meta\.scale/],
    [
      'an unknown frame',
      { 'a.json': { frames: { star1: cell(0) }, animations: { spin: ['stra1'] } } },
      /animations\.spin\[0\]: there is no frame "stra1"\. Did you mean "star1"\?/,
    ],
    [
      'a frame that is outside once turned',
      {
        'a.json': {
          frames: { a: { frame: { x: 0, y: 0, w: 9, h: 4 }, rotated: true } },
          meta: { size: { w: 9, h: 4 } },
        },
      },
      /frames\.a\.frame: the frame reaches to 4, 9, outside a\.png, which is 9 × 4/,
    ],
    ['too many frames', { 'a.json': { frames: Array(10_001).fill(0) } }, /10001 frames, and the limit is 10000/],
    [
      'a rig whose sheet is none',
      { 'a.json': { version: 1, kind: 'prop', sheet: 'b.json', parts: [] }, 'b.json': { duration: 1 } },
      /^b\.json: this is not a sprite sheet/,
    ],
  ])('refuses %s', (_, files, message) => expect(open(files)).rejects.toThrow(message))

  it('refuses a picture of another size', async () => {
    const opening = open({ 'a.json': aseprite([]) }, 'prop', new Map([['hero.png', { width: 128, height: 16 }]]))
    await expect(opening).rejects.toThrow(
      'a.json: meta.size: the sheet was made for a picture of 64 × 8, but hero.png is 128 × 16',
    )
  })
})

describe('validation', () => {
  const png = (width: number, height: number) => PNG.sync.write(new PNG({ width, height }))
  function inspect(files: Record<string, object>) {
    const source = {
      readText: (path: string) => JSON.stringify(files[path], null, 1),
      readStart: (path: string) => files[path] as Uint8Array,
      list: () => Object.keys(files),
    }
    const report = inspectRig(Object.keys(files)[0], source)
    return { ...report, faults: report.faults.map(formatFault) }
  }

  it('lists the files and clips of a good sheet', () => {
    const report = inspect({ 'a.json': aseprite([go]), 'hero.png': png(64, 8) })
    expect(report).toEqual({ faults: [], files: ['a.json', 'hero.png'], clips: ['walk'] })
  })

  it.each<[Record<string, object>, RegExp]>([
    [{ 'a.json': aseprite([]) }, /^a\.json:\d+:\d+: meta\.image: its picture "hero\.png" does not exist/],
    [{ 'hero.json': aseprite([]) }, /does not exist\. Put it beside the sheet$/],
    [{ 'a.json': aseprite([]), 'hero2.png': png(64, 8) }, /Did you mean "hero2\.png"/],
    [{ 'a.json': aseprite([]), 'Hero.png': png(64, 8) }, /differs in letter case/],
    [{ 'a.json': aseprite([]), 'hero.png': png(64, 9) }, /^a\.json:\d+:\d+: meta\.size: .* is 64 × 9/],
    [{ 'a.json': { frames: { b: cell(1) } }, 'a.png': png(8, 8) }, /frames\["b"\]: the frame reaches to 16, 8/],
    [{ 'a.json': aseprite([], [], { related_multi_packs: ['gone.json'] }) }, /its sheet "gone\.json" does not exist/],
    [{ 'a.png': new Uint8Array([1, 2, 3]) }, /^a\.png: this is not an image/],
    [{ 'a.ase': {} }, /Aseprite's own file/],
  ])('finds fault %#', (files, message) => expect(inspect(files).faults).toEqual([expect.stringMatching(message)]))
})

it('names the nearest clip first when one is missing', async () => {
  const rig = await open({ 'a.json': aseprite(['idle', 'run', 'Walk'].map((name) => ({ ...go, name }))) })
  expect(missingClip(rig, 'run')).toBeUndefined()
  expect(missingClip(rig, 'wlak')).toBe('a.json has no clip "wlak". It has: Walk, idle, run')
})
