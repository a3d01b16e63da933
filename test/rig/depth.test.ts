import { describe, expect, it } from 'vitest'
import type { FileRig } from '../../src/rig/file-rig.js'
import { Layout, type Placement } from '../../src/rig/layout.js'
import { Sway } from '../../src/rig/sway.js'
import { Viewpoint } from '../../src/rig/viewpoint.js'
import { spawn } from './helpers.js'
import { clip, track } from './samples.js'

const cockpitOf = (parts: object[], more = {}) => spawn({ version: 1, kind: 'cockpit', parts, ...more })

function layOut(rig: FileRig, sway = { x: 0, y: 0 }, root?: Placement) {
  const viewpoint = new Viewpoint()
  viewpoint.update(rig.definition.camera, rig.pose(), sway, false)
  const layout = new Layout(
    rig.definition,
    rig.definition.pictures.map(({ rect }) => [rect?.[2] ?? 0, rect?.[3] ?? 0]),
  )
  layout.update(rig.pose(), viewpoint, root)
  return layout.placements
}

function seenAt({ seen }: Placement, x = 0, y = 0) {
  const point = new Float64Array(2)
  seen.map(x, y, point, 0)
  return [...point].map((value) => Math.round(value * 1e6) / 1e6 + 0)
}

describe('layout', () => {
  it('passes everything down the tree, whichever part is written first', () => {
    const [hand] = layOut(
      cockpitOf([
        { name: 'hand', parent: 'arm', x: 10, depth: -5, alpha: 0.5, tint: '#ffff00' },
        { name: 'arm', x: 100, rotation: 90, scale: 2, depth: 30, alpha: 0.5, tint: '#00ffff', visible: false },
      ]),
    )
    expect(seenAt(hand)).toEqual([100, 20])
    expect(hand).toMatchObject({ depth: 25, alpha: 0.25, color: 0x00ff00, visible: false })
  })

  it('leans a skewed part clockwise', () => {
    expect(seenAt(layOut(cockpitOf([{ name: 'mast', skew: 90 }]))[0], 0, -10)).toEqual([10, 0])
  })

  it('shows every depth as drawn at rest, and parts them as a real eye would', () => {
    const rig = cockpitOf([400, 0, -200].map((depth) => ({ name: `at ${depth}`, x: 50, depth })))
    expect(layOut(rig).map((place) => seenAt(place)[0])).toEqual([50, 50, 50])
    expect(layOut(rig, { x: -1, y: 0 }).map((place) => seenAt(place)[0])).toEqual([62, 50, 26])
  })

  it('enlarges near things most when a clip moves the camera forward', () => {
    const parts = [400, 0].map((depth) => ({ name: `at ${depth}`, x: 30, depth }))
    const rig = cockpitOf(parts, { clips: { idle: clip(1, track('Camera', 'dolly', 0, 200)) } })
    expect(layOut(rig).map((place) => seenAt(place)[0])).toEqual([40, 60])
  })

  it('lays a picture on its corners, and its children in the same perspective', () => {
    const corners = [
      [-50, 0, 400],
      [50, 0, 400],
      [100, 90, 0],
      [-100, 90, 0],
    ]
    const rig = cockpitOf([
      { name: 'desk', box: [20, 20], corners },
      { name: 'dial', parent: 'desk' },
    ])
    const [desk, dial] = layOut(rig)
    expect([seenAt(desk, -10, -10), seenAt(desk, 10, 10), seenAt(dial)]).toEqual([
      [-50, 0],
      [100, 90],
      [0, 30],
    ])
    // The middle of the desk is at depth 200, and so shifts by 24 × 200 / 600.
    expect(seenAt(layOut(rig, { x: -1, y: 0 })[1])).toEqual([8, 30])
  })

  it('hangs a pilot from the seat', () => {
    const [seat] = layOut(cockpitOf([{ name: 'seat', y: 40, scale: 0.5, depth: 10 }]))
    const [head] = layOut(
      spawn({ version: 1, kind: 'pilot', parts: [{ name: 'head', y: -20, depth: -4 }] }),
      undefined,
      seat,
    )
    expect([seenAt(head), head.depth]).toEqual([[0, 30], 6])
  })

  it('lights every part but those that shine, and their children', () => {
    const parts = [{ name: 'wall' }, { name: 'screen', lit: false }, { name: 'blip', parent: 'screen' }]
    const placements = layOut(cockpitOf(parts, { light: { color: '#ff8000', intensity: 0.5 } }))
    expect(placements.map((place) => place.color)).toEqual([0x804000, 0xffffff, 0xffffff])
  })

  it('throws a part with inertia against the push', () => {
    expect(seenAt(layOut(cockpitOf([{ name: 'head', inertia: { x: 6, y: 2 } }]), { x: 1, y: 0.5 })[0])).toEqual([
      -6, -1,
    ])
  })
})

describe('sway', () => {
  function fly(hz: number, seconds: number, xAt: (time: number) => number) {
    const sway = new Sway(400)
    for (let tick = 0; tick <= seconds * hz; tick++) sway.update({ x: xAt(tick / hz), y: 0 }, 1 / hz)
    return sway.x
  }
  const cruise = (time: number) => 400 * time

  it('is strongest on setting off, eases while cruising and dies away at rest', () => {
    expect(fly(60, 0.3, cruise)).toBeGreaterThan(0.75)
    expect(fly(60, 4, cruise)).toBeCloseTo(Math.tanh(0.6), 2)
    expect(fly(60, 6, (time) => cruise(Math.min(time, 1)))).toBeCloseTo(0, 3)
  })

  it('hardly depends on the frame rate', () => {
    expect(fly(10, 0.5, cruise)).toBeCloseTo(fly(144, 0.5, cruise), 1)
  })

  it('does not feel a teleport or a position that is not a number', () => {
    expect(fly(60, 0.5, (time) => (time < 0.3 ? 0 : 5000))).toBe(0)
    expect(fly(60, 0.5, (time) => (time < 0.3 ? Number.NaN : 0))).toBe(0)
  })
})
