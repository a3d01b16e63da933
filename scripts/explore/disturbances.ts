import { Tags } from '../../src/common/tags.js'
import type { Host } from '../../src/testing/host.js'
import type { Step } from '../../src/testing/steps.js'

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
  { do: 'hideHud', reason: Tags.LevelIntro },
  { do: 'showHud', reason: Tags.LevelIntro },
  { do: 'configure', settings: { fadeOutSeconds: 0, minLoadingSeconds: 0 } },
  { do: 'possess', entity: 'spare' },
  { do: 'unpossess' },
  { do: 'setLoadout', loadout: null },
  { do: 'setLanguage', language: 'fr' },
  { do: 'bind', entity: 'gate', name: 'Gate' },
  { do: 'unbind', entity: 'gate' },
  { do: 'removeEntity', entity: 'gate', recycle: true },
  { do: 'setRate', rate: 2 },
  { do: 'setInputMap', map: { gameplay: { fire: { controls: ['key:Space'] } } } },
  { do: 'setControl', control: 'key:Space', value: 1 },
  { do: 'releaseControls' },
  { do: 'moveTo', x: 1, y: 1 },
  { do: 'stopMoving' },
  { do: 'addAmbience', source: { id: 'hum', category: 'Ambience.Bed', sound: 'hum.wav' } },
  { do: 'removeAmbience', id: 'hum' },
  { do: 'playMusic', sound: 'tense.wav' },
  { do: 'setVolume', channel: 'main', volume: 0.5 },
  { do: 'setMuted', channel: 'music', muted: true },
  { do: 'blockFeed', reason: Tags.DeathBlock },
  { do: 'unblockFeed', reason: Tags.DeathBlock },
  { do: 'reportXp', skill: 'mining', amount: 1 },
  { do: 'reportLevelUp', skill: 'mining', level: 2 },
  { do: 'reportDamage', amount: 1 },
  { do: 'reportStatus', tag: Tags.InCombat, present: true },
  { do: 'reportProblem', message: 'noted' },
]
const throws = ['listener', 'loader', 'release', 'rig', 'poseOf', 'observer'].map(
  (callback): Step => ({ do: 'throw', in: callback }),
)

export const EVERYTHING: readonly Step[] = [
  travel,
  pawn,
  death,
  transport,
  swaps,
  cutscenes,
  seeks,
  loading,
  holds,
  portrait,
  others,
  throws,
].flat()

/** Parts of the whole that are small enough to follow until no new state appears. Each has the loads' steps too. */
export const THEMES: Readonly<Record<string, readonly Step[]>> = {
  'travel, skip, pause, death': [travel, transport, death].flat(),
  'travel, pawn, swaps': [travel, pawn, swaps].flat(),
  'travel, loading holds, swaps': [travel, loading, swaps].flat(),
  'cutscenes, skip, pause, seek': [cutscenes, transport, seeks, travel.slice(0, 1)].flat(),
  "a host's holds, skip": [holds, transport.slice(0, 1), travel.slice(0, 1)].flat(),
  'portrait, swaps': [portrait, swaps, travel.slice(0, 1)].flat(),
}

/** The given steps, and every way in which a pending load can go. A trap that is set is not set again. */
export function disturbancesOf({ loader, traps }: Host, steps: readonly Step[]): Step[] {
  const fates = [...new Set(loader.pending)].flatMap((path) =>
    (['finishLoad', 'failLoad', 'hangLoad'] as const).map((fate) => ({ do: fate, path })),
  )
  return [...steps.filter((step) => !traps.armed.some((trap) => trap.callback === step.in)), ...fates]
}
