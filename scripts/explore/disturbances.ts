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
  { do: 'playCutscene', cutscene: 'ambush' },
  { do: 'playCutscene', cutscene: 'aside', tag: 'Cinematic.Aside' },
]
const background: Step[] = [
  { do: 'play', cutscene: 'gate', bindings: { Gate: 'gate' } },
  { do: 'playCutscene', cutscene: 'patrol' },
  { do: 'stopCutscene', cutscene: 'patrol' },
  { do: 'stop' },
]
const talk: Step[] = [
  { do: 'playCutscene', cutscene: 'parley' },
  { do: 'playCutscene', cutscene: 'talk' },
  { do: 'advance' },
  { do: 'choose', index: 0 },
  { do: 'signal', name: 'open' },
]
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
const others: Step[] = [
  { do: 'arrive', level: 'gulf', via: 'menu' },
  { do: 'configure', settings: { fadeOutSeconds: 0, minLoadingSeconds: 0 } },
  { do: 'possess', entity: 'spare' },
  { do: 'unpossess' },
  { do: 'setLoadout', loadout: null },
  language,
  { do: 'playCutscene', cutscene: 'radio' },
  { do: 'hold', input: true, hud: true, ambience: true, reason: Tags.LevelIntro },
  { do: 'releaseHold', hold: Tags.LevelIntro },
  { do: 'preload', cutscene: 'aside' },
  { do: 'recast', bindings: { Gate: 'spare' } },
  { do: 'forget', entity: 'pawn' },
  { do: 'setContent', pack: content },
  { do: 'bind', entity: 'gate', name: 'Gate' },
  { do: 'unbind', entity: 'gate' },
  { do: 'removeEntity', entity: 'gate', recycle: true },
  { do: 'setRate', rate: 2 },
  { do: 'setControl', control: 'key:Space', value: 1 },
  { do: 'removeAmbience', id: 'hum' },
  { do: 'reportStatus', tag: Tags.InCombat, present: true },
]
/** Each list is one disturbance. Its steps touch different components, and taken singly they would multiply the states. */
const bundles: Step[][] = [
  [
    { do: 'setVolume', channel: 'main', volume: 0.5 },
    { do: 'setMuted', channel: 'music', muted: true },
    { do: 'reportXp', skill: 'mining', amount: 1 },
    { do: 'reportLevelUp', skill: 'mining', level: 2 },
    { do: 'reportDamage', amount: 1 },
    { do: 'react', name: 'smile' },
    { do: 'reportProblem', message: 'noted' },
    { do: 'setAutoAdvance', on: true },
    { do: 'setStoryVariable', story: 'main.ink', name: 'trusted', value: true },
  ],
  [
    { do: 'hideHud', reason: Tags.LevelIntro },
    { do: 'blockFeed', reason: Tags.DeathBlock },
  ],
  [
    { do: 'showHud', reason: Tags.LevelIntro },
    { do: 'unblockFeed', reason: Tags.DeathBlock },
    { do: 'releaseControls' },
    { do: 'stopMoving' },
    { do: 'releasePreload', cutscene: 'aside' },
  ],
  [
    { do: 'addAmbience', source: { id: 'hum', category: 'Ambience.Bed', sound: 'hum.wav' } },
    { do: 'playMusic', sound: 'tense.wav' },
  ],
  [
    { do: 'setInputMap', map: { gameplay: { fire: { controls: ['key:Space'] } } } },
    { do: 'moveTo', x: 1, y: 1 },
    { do: 'selectChoice', index: 1 },
  ],
]
const throws = ['listener', 'loader', 'release', 'rig', 'poseOf', 'observer'].map(
  (callback): Step => ({ do: 'throw', in: callback }),
)

/** A step, or a few in a row. */
export type Disturbance = Step | readonly Step[]

export const EVERYTHING: readonly Disturbance[] = [
  travel,
  pawn,
  death,
  transport,
  swaps,
  cutscenes,
  background,
  talk,
  reload,
  world,
  seeks,
  loading,
  holds,
  portrait,
  others,
  throws,
  bundles,
].flat()

export const EVERY_STEP: readonly Step[] = EVERYTHING.flat()

/** Parts of the whole that are small enough to follow until no new state appears. Each has the loads' steps too. */
export const THEMES: Readonly<Record<string, readonly Step[]>> = {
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
