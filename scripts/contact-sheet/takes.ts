import { type Cradl, Tags } from 'cradl'

/** One reaction, brought about as a host would. */
export interface Take {
  /** Null for the entrance, which is under way as soon as the portrait shows. */
  readonly act: ((cradl: Cradl) => void) | null
  /** How long there is something to see. */
  readonly seconds: number
  /** The moment that the contact sheet shows. */
  readonly still: number
}

export const TAKES = {
  idle: { act: () => {}, seconds: 14, still: 0.1 },
  entrance: { act: null, seconds: 2.2, still: 1.4 },
  xp: { act: (cradl) => cradl.reportXp('Skill.Mining', 10), seconds: 1.2, still: 0.5 },
  'level-up': { act: (cradl) => cradl.reportLevelUp('Skill.Mining', 2), seconds: 2.4, still: 1.1 },
  'light hit': { act: (cradl) => cradl.reportDamage(8), seconds: 0.6, still: 0.22 },
  'heavy hit': { act: (cradl) => cradl.reportDamage(50), seconds: 1.1, still: 0.16 },
  combat: { act: (cradl) => cradl.reportStatus(Tags.InCombat, true), seconds: 1.4, still: 1.4 },
  jammed: { act: (cradl) => cradl.blockFeed('Pilot.Preview.Block.Jammer'), seconds: 3, still: 0.7 },
  eject: { act: (cradl) => cradl.setAlive(false), seconds: 1.6, still: 0.9 },
} satisfies Record<string, Take>

const named = (name: string, still = 0.7): Omit<Take, 'seconds'> => ({ act: (cradl) => cradl.react(name), still })

export const MOODS: Record<string, Omit<Take, 'seconds'>> = {
  speaking: { act: (cradl) => cradl.previewScene.pilot.rig?.speak?.(0.8), still: 0.3 },
  ...Object.fromEntries(['happy', 'sad', 'angry', 'surprised', 'worried'].map((name) => [name, named(name)])),
  poke: named('poke', 0.15),
}

/** A speed that sways a cockpit fully, and how long after setting off the sway is greatest. */
export const SWAY = { speed: 600, peak: 0.35 }
