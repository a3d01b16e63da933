import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { inkSource } from '../../src/adapters/ink/source.js'
import { parsePack } from '../../src/assets/pack-read.js'
import type { Settings } from '../../src/components/settings.js'
import { Host, type HostOptions } from '../../src/testing/host.js'
import type { Scenario, TimedStep } from '../../src/testing/scenario.js'
import type { Step } from '../../src/testing/steps.js'

/** A power of two, so that sums of ticks are exact and equal states compare equal. */
export const TICK = 0.5

export const SETTINGS: Partial<Settings> = {
  minLoadingSeconds: 3 * TICK,
  loadTimeoutSeconds: 3 * TICK,
  fadeOutSeconds: TICK,
  fadeInSeconds: TICK,
  ambienceFadeSeconds: TICK,
  musicCrossfadeSeconds: TICK,
  minPlaceholderSeconds: TICK,
  maxTickSeconds: TICK,
  textSpeed: 4 / TICK,
}

const pathOf = (file: string): string => fileURLToPath(new URL(`pack/${file}`, import.meta.url))
export const files = (file: string): string => readFileSync(pathOf(file), 'utf8')
export const PACK_PATH = pathOf('content.json')
export const content = parsePack(files('content.json'))
export const stories = inkSource

/** Every load takes a tick, so that each can be caught while it is pending. */
export const loads = Object.fromEntries(
  [
    'dock-intro.json',
    'plain.json',
    'reward.json',
    'main.ink',
    'dart.json',
    'tug.json',
    'dart-cockpit.json',
    'ida.json',
    'hail.wav',
    'hail-fr.wav',
  ].map((path) => [path, { ticks: 1 }]),
)

/** A step, or a tick. */
export type Move = Step | 'tick'

const ARRIVAL: Move[] = [
  { do: 'setLoadout', loadout: 'dart' },
  { do: 'setPilot', pilot: 'ida' },
  { do: 'bind', entity: 'gate', name: 'Gate' },
  { do: 'arrive', level: 'dock', via: 'menu' },
]

/** Left alone, the first passes through every phase into gameplay, and the second waits until its deadline. */
export const OPENINGS: readonly Move[][] = [[...ARRIVAL, { do: 'possess' }, { do: 'visualsApplied' }], ARRIVAL]

/** A game that shares its world has the first, and one with an engine's adapter the second. */
export const INSTALLS = ['installCradl', 'createCradl'] as const

export function newHost(options: Partial<HostOptions> = {}): Host {
  return new Host({ content, files, loads, settings: SETTINGS, stories, ...options })
}

export function play(host: Host, moves: readonly Move[]): Host {
  for (const move of moves) {
    if (move === 'tick') host.tick(TICK)
    else host.apply(move)
  }
  return host
}

export function scenarioOf(moves: readonly Move[], content: string, meta: unknown): Scenario {
  const steps: TimedStep[] = []
  let at = 0
  for (const move of moves) {
    if (move === 'tick') at += TICK
    else steps.push({ at, ...move })
  }
  const seconds = moves.at(-1) === 'tick' ? at : at + TICK
  return { version: 1, content, meta, settings: SETTINGS, hz: 1 / TICK, seconds, loads, steps }
}
