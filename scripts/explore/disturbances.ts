import { Tags } from '../../src/common/tags.js'
import type { Host } from '../../src/testing/host.js'
import type { Step } from '../../src/testing/steps.js'
import { content } from './stage.js'

const travel: Step[] = [
  { do: 'arrive', level: 'dock', via: 'travel' },
  { do: 'arrive', level: 'belt', via: 'travel' },
  { do: 'arrive', level: 'dock', via: 'direct' },
]
const pawn: Step[] = [{ do: 'possess' }, { do: 'visualsApplied' }, { do: 'removePawn', recycle: true }]
const death: Step[] = [{ do: 'die' }, { do: 'respawn' }]
const transport: Step[] = [{ do: 'skip' }, { do: 'pause' }, { do: 'resume' }]
const swaps: Step[] = [
  { do: 'setLoadout', loadout: 'dart' },
  { do: 'setLoadout', loadout: 'tug' },
]
const cutscenes: Step[] = [
  { do: 'play', cutscene: 'ambush' },
  { do: 'play', cutscene: 'aside', tag: 'Cinematic.Aside' },
]
const background: Step[] = [
  { do: 'play', cutscene: 'gate', bindings: { Gate: 'gate' } },
  { do: 'play', cutscene: 'patrol' },
  { do: 'stop', cutscene: 'patrol' },
  { do: 'stop' },
]
const talk: Step[] = [
  { do: 'play', cutscene: 'parley' },
  { do: 'play', cutscene: 'talk' },
  { do: 'advance' },
  { do: 'choose', index: 0 },
  { do: 'signal', name: 'open' },
]
/** `haggle` is waited for, and `battle` is gameplay. Until they are given, each is reported and passed. */
export const COMMANDS: Step[] = [
  { do: 'command', name: 'haggle', seconds: 1 },
  { do: 'command', name: 'battle', seconds: 1, gameplay: true },
]
const skit: Step = { do: 'play', cutscene: 'skit' }
const language: Step = { do: 'setLanguage', language: 'fr' }
const reload: Step = { do: 'reload' }
const world: Step[] = [{ do: 'emptyWorld' }, { do: 'resetWorld' }, { do: 'callFrom', in: 'observer', step: travel[1] }]
const seeks: Step[] = [
  { do: 'seek', time: 0 },
  { do: 'seek', time: 9 },
]
// A host's holds borrow the runtime's own tags, since those are the ones that could be confused.
const loading: Step[] = [
  { do: 'holdLoading', reason: Tags.LevelIntro },
  { do: 'releaseLoading', reason: Tags.LevelIntro },
]
const holds: Step[] = [
  { do: 'beginCinematic', tag: Tags.LevelIntro, outlastsTravel: true },
  { do: 'endCinematic', tag: Tags.LevelIntro },
  { do: 'suppressAmbience', category: Tags.Music, reason: Tags.LevelIntro },
  { do: 'releaseAmbience', reason: Tags.LevelIntro },
  { do: 'holdFade', reason: Tags.LevelIntro },
  { do: 'releaseFade', reason: Tags.LevelIntro },
]
const portrait: Step[] = [
  { do: 'setPilot', pilot: 'ida' },
  { do: 'setPilot', pilot: null },
  { do: 'showPreview' },
  { do: 'hidePreview' },
  { do: 'loseCapture' },
  { do: 'acknowledgeCapture' },
]
const throwIn = (...callbacks: string[]): Step[] => callbacks.map((callback) => ({ do: 'throw', in: callback }))

/** Each list is one disturbance. Its steps touch different components, and taken singly they would multiply the states. */
const bundles: Step[][] = [
  [
    ...holds.filter((_, index) => index % 2 === 0),
    { do: 'hideHud', reason: Tags.LevelIntro },
    { do: 'blockFeed', reason: Tags.DeathBlock },
    { do: 'hold', input: true, hud: true, ambience: true, reason: Tags.LevelIntro },
  ],
  [
    ...holds.filter((_, index) => index % 2 === 1),
    { do: 'showHud', reason: Tags.LevelIntro },
    { do: 'unblockFeed', reason: Tags.DeathBlock },
    { do: 'releaseHold', hold: Tags.LevelIntro },
    { do: 'releaseControls' },
    { do: 'stopMoving' },
    { do: 'releasePreload', cutscene: 'aside' },
  ],
  [
    { do: 'setVolume', channel: 'main', volume: 0.5 },
    { do: 'setMuted', channel: 'music', muted: true },
    { do: 'reportXp', skill: 'mining', amount: 1 },
    { do: 'reportLevelUp', skill: 'mining', level: 2 },
    { do: 'reportDamage', amount: 1 },
    { do: 'reportStatus', tag: Tags.InCombat, present: true },
    { do: 'react', name: 'smile' },
    { do: 'reportProblem', message: 'noted' },
    { do: 'setAutoAdvance', on: true },
    { do: 'selectChoice', index: 1 },
    { do: 'setRate', rate: 2 },
    { do: 'awaitEnd' },
    { do: 'playMusic', sound: 'tense.wav' },
    { do: 'removeAmbience', id: 'hum' },
  ],
  [
    { do: 'configure', settings: { fadeOutSeconds: 0, minLoadingSeconds: 0 } },
    { do: 'setInputMap', map: { gameplay: { fire: { controls: ['key:Space'] } } } },
    { do: 'moveTo', x: 1, y: 1 },
    { do: 'addAmbience', source: { id: 'hum', category: 'Ambience.Bed', sound: 'hum.wav' } },
    { do: 'setContent', pack: content },
    { do: 'preload', cutscene: 'aside' },
    { do: 'setStoryVariable', story: 'main.ink', name: 'trusted', value: true },
  ],
  [...COMMANDS, skit],
  [
    { do: 'awaitCommand', id: 'main.ink#t0#0' },
    { do: 'settleCommand', id: 'main.ink#t0#0' },
  ],
  [{ do: 'setPilot', pilot: null }, { do: 'setLoadout', loadout: null }, { do: 'hidePreview' }],
  [{ do: 'setPilot', pilot: 'ida' }, { do: 'showPreview' }, { do: 'loseCapture' }, { do: 'acknowledgeCapture' }],
  [
    { do: 'possess', entity: 'spare' },
    { do: 'recast', bindings: { Gate: 'spare' } },
    { do: 'bind', entity: 'gate', name: 'Gate' },
  ],
  [{ do: 'unpossess' }, { do: 'forget', entity: 'pawn' }, { do: 'unbind', entity: 'gate' }],
  throwIn('listener', 'release', 'rig', 'poseOf'),
  throwIn('loader', 'observer'),
]
const others: Step[] = [
  { do: 'reset' },
  { do: 'play', cutscene: 'talk', restart: true },
  { do: 'play', cutscene: 'radio' },
  { do: 'removeEntity', entity: 'gate', recycle: true },
  { do: 'setControl', control: 'key:Space', value: 1 },
]

/** A step, or a few in a row. */
export type Disturbance = Step | readonly Step[]

/** Between them, these make every action. */
export const EVERYTHING: readonly Disturbance[] = [
  ...[travel, pawn, death, transport, swaps, cutscenes, background, talk, world, seeks, loading, others].flat(),
  language,
  reload,
  ...bundles,
]

export const EVERY_STEP: readonly Step[] = [...EVERYTHING.flat(), { do: 'arrive', level: 'gulf', via: 'menu' }]

/** Parts of the whole that are small enough to follow further. Each has the loads' steps too. */
export const THEMES: Readonly<Record<string, readonly Disturbance[]>> = {
  'travel, skip, pause, death': [travel, transport, death].flat(),
  'travel, pawn, swaps': [travel, pawn, swaps].flat(),
  'travel, loading holds, swaps': [travel, loading, swaps].flat(),
  'cutscenes, skip, pause, seek': [cutscenes, transport, seeks, travel.slice(0, 1)].flat(),
  "a host's holds, skip": [holds, transport.slice(0, 1), travel.slice(0, 1)].flat(),
  'background, stop, skip, reload': [background, transport.slice(0, 1), reload, travel.slice(0, 1)].flat(),
  'conversations, skip, death, language, reload': [
    talk,
    transport.slice(0, 1),
    death,
    language,
    reload,
    travel.slice(2),
  ].flat(),
  'directions, skip, stop, travel, reload': [[...COMMANDS, skit], transport[0], { do: 'stop' }, travel[1], reload],
  'portrait, swaps': [portrait, swaps, travel.slice(0, 1)].flat(),
}

/** The given ones, and every way in which a pending load can go. A trap that is set is not set again. */
export function disturbancesOf({ loader, traps }: Host, given: readonly Disturbance[]): Step[][] {
  const fates = [...new Set(loader.pending)].flatMap((path) =>
    (['finishLoad', 'failLoad', 'hangLoad'] as const).map((fate) => ({ do: fate, path })),
  )
  const isSet = (step: Step): boolean => traps.armed.some((trap) => trap.callback === step.in)
  return [...given, ...fates].map((one): Step[] => [one].flat()).filter((steps) => !steps.some(isSet))
}
