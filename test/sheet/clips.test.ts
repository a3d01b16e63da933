import { describe, expect, it } from 'vitest'
import type { FileRig } from '../../src/rig/file-rig.js'
import { aseprite, cell, frameAt, open, strip } from './support.js'

describe('a tag', () => {
  it.each([
    ['forward', undefined, 'f1 f2 f3 f1 f2 f3 f1 f2 f3'],
    ['reverse', undefined, 'f3 f2 f1 f3 f2 f1 f3 f2 f1'],
    ['pingpong', undefined, 'f1 f2 f3 f2 f1 f2 f3 f2 f1'],
    ['pingpong_reverse', undefined, 'f3 f2 f1 f2 f3 f2 f1 f2 f3'],
    ['forward', '0', 'f1 f2 f3 f1 f2 f3 f1 f2 f3'],
    ['forward', '2', 'f1 f2 f3 f1 f2 f3 f3 f3 f3'],
    ['reverse', 1, 'f3 f2 f1 f1 f1 f1 f1 f1 f1'],
    ['pingpong', '1', 'f1 f2 f3 f3 f3 f3 f3 f3 f3'],
    ['pingpong', '2', 'f1 f2 f3 f2 f1 f1 f1 f1 f1'],
    ['pingpong_reverse', '3', 'f3 f2 f1 f2 f3 f2 f1 f1 f1'],
  ])('plays %s with repeat %s', async (direction, repeat, frames) => {
    const rig = await open({ 'hero.json': aseprite([{ name: 'go', from: 1, to: 3, direction, repeat }]) })
    expect(strip(rig, 'go', 9)).toBe(frames)
  })

  it('gives each frame its own duration, whatever order the times come in', async () => {
    const rig = await open({ 'hero.json': aseprite([{ name: 'go', from: 0, to: 2 }], [50, 300, 150]) })
    const times = [100.35, 0.049, 0.5, 0.05, 0.349, 0.35, 0]
    expect(times.map((time) => frameAt(rig, 'go', time))).toEqual(['f2', 'f0', 'f0', 'f1', 'f1', 'f2', 'f0'])
  })

  it('of one frame can ping-pong', async () => {
    const rig = await open({ 'hero.json': aseprite([{ name: 'go', from: 4, to: 4, direction: 'pingpong' }]) })
    expect(strip(rig, 'go', 3)).toBe('f4 f4 f4')
  })
})

describe('idling', () => {
  it('is all the frames of a sheet with no tags, at 0.1 s each', async () => {
    const rig = await open({ 'a.json': { frames: { a: cell(0), b: cell(1) } } })
    expect([...rig.definition.clips.keys()]).toEqual(['idle'])
    expect(strip(rig, null, 4)).toBe('a b a b')
  })

  it('is the first frame where no tag is called idle', async () => {
    expect(strip(await open({ 'a.json': aseprite([{ name: 'go', from: 1, to: 3 }]) }), null, 3)).toBe('f0 f0 f0')
  })

  it('stops with an idle tag that has a repeat count', async () => {
    const rig = await open({ 'a.json': aseprite([{ name: 'Idle', from: 1, to: 2, repeat: '1' }]) })
    expect(strip(rig, null, 4)).toBe('f1 f2 f2 f2')
  })
})

describe('clips that play by their names', () => {
  const tags = (...names: string[]) => aseprite(names.map((name, at) => ({ name, from: at, to: at })))
  const shownAfter = (rig: FileRig, seconds: number, level?: number | null) => {
    for (let tick = 0; tick < Math.round(seconds * 100); tick++) {
      if (level !== undefined) rig.speak(level)
      rig.advance(0.01)
    }
    return rig.frame?.name
  }

  it('act out events and conditions', async () => {
    const rig = await open({ 'a.json': tags('idle', 'Damaged', 'combat', 'blocked', 'wave') }, 'pilot')
    rig.advance(0)
    rig.react({ type: 'damaged', amount: 1 })
    expect([shownAfter(rig, 0.3), shownAfter(rig, 0.2)]).toEqual(['f1', 'f0'])
    rig.react({ type: 'combatChanged', inCombat: true })
    expect(rig.frame?.name).toBe('f2')
    rig.react({ type: 'named', name: 'Wave' })
    expect([shownAfter(rig, 1), shownAfter(rig, 0.3)]).toEqual(['f4', 'f2'])
    rig.react({ type: 'blockChanged', blocked: true, reasons: ['Death'] })
    rig.react({ type: 'named', name: 'wave' })
    expect(shownAfter(rig, 0.1, 1)).toBe('f3')
  })

  it('talk while the voice is loud, through short pauses', async () => {
    const rig = await open({ 'a.json': tags('idle', 'talk') }, 'pilot')
    expect(
      [shownAfter(rig, 0.2, 0), shownAfter(rig, 0.2, 0.7), shownAfter(rig, 0.1, 0), shownAfter(rig, 0.1, 0)].join(),
    ).toBe('f0,f1,f1,f0')
  })

  it('keep a mood for the whole line, and talk in it', async () => {
    const rig = await open({ 'a.json': tags('idle', 'talk', 'sad', 'talk-sad', 'glad') }, 'pilot')
    rig.react({ type: 'named', name: 'sad' })
    expect([shownAfter(rig, 3, 1), shownAfter(rig, 3, 0), shownAfter(rig, 0.1, null)].join()).toBe('f3,f2,f0')
    rig.react({ type: 'named', name: 'glad' })
    expect(
      [shownAfter(rig, 1, 1), shownAfter(rig, 1, 1), shownAfter(rig, 1, 0), shownAfter(rig, 0.1, null)].join(),
    ).toBe('f4,f1,f4,f0')
  })
})
