/** A track, from a flat list of times and values. */
export function track(binding: string, property: string, ...keys: (number | string | boolean)[]) {
  const times = keys.filter((_, index) => index % 2 === 0)
  return { binding, property, keys: times.map((time, index) => ({ time, value: keys[index * 2 + 1] })) }
}

export const clip = (duration: number, ...tracks: object[]) => ({ duration, tracks })

export const DEATH = 'Pilot.Preview.Block.Death'

/** A pilot with every reaction. */
export const pilot = {
  version: 1,
  kind: 'pilot',
  image: 'pilot.svg',
  frames: {
    torso: [0, 0, 140, 110],
    head: [148, 0, 90, 100],
    open: [0, 118, 56, 20],
    shut: [64, 118, 56, 20],
    fist: [128, 118, 32, 32],
  },
  parts: [
    { name: 'torso', frame: 'torso', pivot: [70, 110], y: 130 },
    { name: 'head', parent: 'torso', frame: 'head', pivot: [45, 92], y: -100, depth: -6 },
    { name: 'eyes', parent: 'head', frame: 'open', y: -44, depth: -3 },
    { name: 'fist', parent: 'torso', frame: 'fist', x: 50, y: -20, depth: -90 },
  ],
  clips: {
    breathe: clip(4, track('torso', 'scaleY', 0, 1, 2, 1.02, 4, 1)),
    blink: clip(3, track('eyes', 'frame', 0, 'open', 2.8, 'shut', 2.9, 'open')),
    lean: clip(1, track('head', 'y', 0, 20)),
    enter: clip(0.5, track('torso', 'y', 0, 300, 0.3, 0)),
    nod: clip(1, track('head', 'x', 0, 0, 0.25, 20, 1, 0)),
    cheer: clip(1, track('fist', 'y', 0, 0, 0.25, -150, 1, 0)),
    flinch: clip(1, track('head', 'rotation', 0, 0, 0.25, -40, 1, 0), track('eyes', 'frame', 0, 'shut')),
    eject: clip(0.8, track('torso', 'y', 0, 0, 0.8, -400)),
  },
  states: {
    idle: { loop: ['breathe', 'blink'] },
    combat: { loop: ['breathe', 'blink', 'lean'], priority: 1, fade: 0.2 },
    ejected: { enter: 'eject', exit: 'enter', priority: 2, exclusive: true, fade: 0.1 },
  },
  reactions: [
    { on: 'activated', play: 'enter' },
    { on: 'xpGained', play: 'nod' },
    { on: 'levelUp', play: 'cheer', priority: 2 },
    { on: 'damaged', play: 'flinch', priority: 1, strength: { full: 40, least: 0.25 } },
    { on: 'combat', state: 'combat' },
    { on: 'blocked', reason: DEATH, state: 'ejected' },
  ],
}

/** A cockpit in flat colours, with a red light in combat. */
export const cockpit = {
  version: 1,
  kind: 'cockpit',
  seat: 'seat',
  parts: [
    { name: 'space', box: [400, 400], tint: '#102040', depth: 4000, lit: false },
    { name: 'star', box: [8, 8], x: -90, y: -100, tint: '#00ffff', depth: 3600, lit: false },
    { name: 'chair', box: [130, 220], y: 30, tint: '#606060', depth: 30 },
    { name: 'seat' },
    {
      name: 'dash',
      image: 'grid.svg',
      depth: -60,
      corners: [
        [-60, 84, 40],
        [60, 84, 40],
        [120, 128, -40],
        [-120, 128, -40],
      ],
    },
    { name: 'button', parent: 'dash', box: [6, 6], tint: '#ff00ff', depth: -1, lit: false },
    { name: 'lever', box: [8, 8], x: -100, y: 40, tint: '#00ff00', depth: -150, lit: false },
  ],
  clips: { alarm: clip(1, track('Light', 'color', 0, '#ff4040')), jolt: clip(1, track('Camera', 'x', 0, 20)) },
  states: { idle: {}, alert: { loop: 'alarm', fade: 0.1 } },
  reactions: [
    { on: 'combat', state: 'alert' },
    { on: 'damaged', play: 'jolt', atLeast: 100 },
  ],
}
