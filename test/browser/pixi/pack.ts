import { clip, cockpit, pilot, track } from '../../rig/samples.js'

const rig = (kind: string, parts: object[], more: object = {}) => ({ version: 1, kind, parts, ...more })
const ship = (kind: string, tint: string) =>
  rig(kind, [{ name: 'hull', box: [20, 20], tint }], { clips: { swell: clip(1, track('hull', 'scale', 0, 2)) } })

const cell = (at: number) => ({ frame: { x: at * 4, y: 0, w: 4, h: 4 }, duration: 250 })
/** Red, green, blue and yellow frames that touch. */
export const walker = {
  frames: { a: cell(0), b: cell(1), c: cell(2), d: cell(3) },
  animations: { walk: ['b', 'c', 'd'] },
  meta: { image: 'walker.png', size: { w: 16, h: 4 }, scale: 1 },
}
const flight = {
  version: 1,
  duration: 0.5,
  tracks: [track('PlayerProxy', 'x', 0, 20, 0.5, 60), track('PlayerProxy', 'y', 0, 20)],
  cameras: [{ binding: 'Wide', x: 60, y: 30, zoom: 1.5 }],
  shots: [{ time: 0, camera: 'Wide' }],
}

/** The JSON files, by path. Their images are in fixtures/. */
export const files: Record<string, object> = {
  'mara.json': pilot,
  // The rest pose is far from the idle one, so a frame drawn before posing cannot pass for a posed one.
  'still-a.json': rig('pilot', [{ name: 'body', image: 'pilot.svg', x: 90 }], {
    clips: { idle: clip(1, track('body', 'x', 0, -90)) },
  }),
  'still-b.json': rig(
    'pilot',
    [
      { name: 'body', image: 'stripes.svg', scale: 0.3, y: 90 },
      { name: 'badge', image: 'half-red.png', parent: 'body', scale: 4 },
    ],
    { clips: { idle: clip(1, track('body', 'y', 0, -90)) } },
  ),
  'stripes.json': rig('pilot', [{ name: 'card', image: 'stripes.svg' }]),
  'bitmap.json': rig('pilot', [{ name: 'card', image: 'half-red.png' }], { density: 2 }),
  'poked.json': rig('pilot', [
    { name: 'body', box: [40, 40], tint: '#0000ff' },
    { name: 'badge', parent: 'body', image: 'left-half.png', x: 60, scale: 36 },
  ]),
  'lost.json': rig('pilot', [{ name: 'body', image: 'no such file.svg' }]),
  'corrupt.json': rig('pilot', [{ name: 'body', image: 'cut-short.svg' }]),
  'overhang.json': { ...pilot, frames: { ...pilot.frames, head: [200, 0, 90, 100] } },
  'cockpit.json': cockpit,
  'zoomed.json': { ...cockpit, camera: { x: -90, y: -100, size: 16 } },
  'glow.json': rig('cockpit', [
    { name: 'wall', box: [300, 300], tint: '#400000', depth: 50 },
    { name: 'glow', box: [300, 300], tint: '#004000', depth: -50, blend: 'add' },
  ]),
  'ship.json': ship('ship', '#00ff00'),
  'buoy.json': ship('prop', '#0000ff'),
  'intro.json': {
    version: 1,
    duration: 2,
    props: [{ binding: 'Buoy', rig: 'buoy.json' }],
    clips: [
      { time: 1, binding: 'PlayerProxy', clip: 'swell' },
      { time: 1, binding: 'Escort', clip: 'swell' },
    ],
    tracks: [
      track('PlayerProxy', 'x', 0, 300),
      track('Buoy', 'x', 0, 420),
      track('Buoy', 'y', 0, 60),
      { ...track('Gate', 'x', 0, 360), keep: true },
      track('Gate', 'y', 0, 180),
      track('Gate', 'rotation', 0, 90),
      track('Gate', 'scale', 0, 2),
      track('Gate', 'alpha', 0, 0.5),
      track('Gate', 'tint', 0, '#ff0000'),
      track('Lamp', 'visible', 0, false),
    ],
  },
  'filmed.json': {
    version: 1,
    duration: 2,
    cameras: [{ binding: 'Close', x: 400, y: 100, zoom: 2, shake: 10 }],
    shots: [{ time: 0, camera: 'Close' }],
    tracks: [track('Screen', 'letterbox', 0, 1), track('Screen', 'fade', 0, 0, 1, 0, 1.1, 0.5, 1.9, 0.5, 2, 0)],
  },
  'walker.json': walker,
  'resized.json': { ...walker, meta: { ...walker.meta, size: { w: 32, h: 8 } } },
  'stroll.json': {
    version: 1,
    duration: 2,
    props: [{ binding: 'Walker', rig: 'walker.json' }],
    clips: [{ time: 0, binding: 'Walker', clip: 'walk' }],
    tracks: [
      track('Walker', 'x', 0, 100.5, 2, 103.3),
      track('Walker', 'y', 0, 60.5),
      track('Walker', 'scale', 0, 9.3),
      track('Walker', 'rotation', 0, 0, 2, 40),
    ],
  },
  'step.json': { version: 1, duration: 1, clips: [{ time: 0, binding: 'Guard', clip: 'walk' }] },
  'door.json': {
    version: 1,
    duration: 1,
    props: [{ binding: 'Light', rig: 'buoy.json' }],
    tracks: [track('Door', 'y', 0, 20, 1, 120), track('Light', 'x', 0, 200), track('Light', 'y', 0, 20, 1, 120)],
  },
  'screening.json': {
    version: 1,
    duration: 1,
    videos: [{ time: 0, video: 'film.webm', binding: 'Tv', width: 40 }],
    tracks: [track('Tv', 'x', 0, 100), track('Tv', 'y', 0, 50)],
  },
  'flight.json': flight,
  'misspelt.json': { version: 1, duration: 2, clips: [{ time: 0, binding: 'PlayerProxy', clip: 'swel' }] },
}

const PILOTS = ['mara', 'still-a', 'still-b', 'stripes', 'bitmap', 'poked', 'lost', 'corrupt', 'overhang']
const asPilot = (visuals: string) => ({ name: visuals, icon: 'grid.svg', slot: 'Modifier.Pilot', visuals })
const asLoadout = (cockpit?: string) => ({ visuals: 'ship.json', cockpit })

export const content = {
  version: 1,
  levels: { void: {}, harbor: { intro: { sequence: 'intro.json' } } },
  cutscenes: {
    filmed: { sequence: 'filmed.json' },
    misspelt: { sequence: 'misspelt.json' },
    ...Object.fromEntries(
      ['stroll', 'step', 'door', 'screening'].map((id) => [id, { sequence: `${id}.json`, holds: [] }]),
    ),
    blended: { sequence: 'flight.json', exit: { blend: 0.5 } },
    cut: { sequence: 'flight.json', exit: 'cut' as const },
  },
  loadouts: {
    kestrel: asLoadout('cockpit.json'),
    zoomed: asLoadout('zoomed.json'),
    glow: asLoadout('glow.json'),
    custom: asLoadout('cockpit.card'),
    bare: asLoadout(),
  },
  pilots: { ...Object.fromEntries(PILOTS.map((id) => [id, asPilot(`${id}.json`)])), custom: asPilot('pilot.card') },
}
