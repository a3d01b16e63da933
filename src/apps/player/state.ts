import { effect, signal } from '@preact/signals'
import type { ContentPack } from 'cradl'
import type { Fault } from 'cradl/content'

/** What the server says about the pack that it serves. */
export interface PackInfo {
  readonly name: string
  readonly file: string
  readonly faults: readonly Fault[]
  readonly warnings: readonly Fault[]
}

export interface Choice {
  readonly level: string | null
  readonly ship: string | null
  readonly pilot: string | null
  readonly language: string | null
}

export interface Note {
  readonly id: number
  readonly kind: 'cue' | 'ended' | 'problem'
  readonly text: string
}

const KEPT_NOTES = 5

export const choice = signal<Choice>({ level: null, ship: null, pilot: null, language: null })
export const menuOpen = signal(true)
export const notes = signal<readonly Note[]>([])
export const faults = signal<readonly Fault[]>([])
export const warnings = signal<readonly Fault[]>([])

/** Copies of the install's state, so that the page redraws only what changed. */
export const shown = {
  hud: signal(false),
  level: signal<string | null>(null),
  position: signal('0, 0'),
  alive: signal(true),
  inCombat: signal(false),
  muted: signal(false),
  /** The ids of the cutscenes that run. */
  running: signal<readonly string[]>([]),
  /** The signal that a playback waits for. */
  signal: signal<string | undefined>(undefined),
}

export async function fetchPackInfo(): Promise<PackInfo> {
  const response = await fetch('pack.json').catch(() => {
    throw new Error('The server has stopped. Run cradl play again.')
  })
  if (!response.ok) throw new Error(await response.text())
  const info: PackInfo = await response.json()
  faults.value = info.faults
  warnings.value = info.warnings
  return info
}

export function note(kind: Note['kind'], text: string): void {
  const others = notes.value.filter((other) => other.text !== text)
  notes.value = [...others, { id: (notes.value.at(-1)?.id ?? 0) + 1, kind, text }].slice(-KEPT_NOTES)
}

export function choose(change: Partial<Choice>): void {
  choice.value = { ...choice.value, ...change }
}

/** What is wanted, where the pack has it, and otherwise the pack's first. */
export function validChoice(content: ContentPack, wanted: Partial<Choice>): Choice {
  const { levels, loadouts = {}, pilots = {}, languages = {} } = content
  const known = (key: keyof Choice, table: object): string | undefined =>
    Object.keys(table).find((id) => id === wanted[key])
  const orFirst = (key: keyof Choice, table: object): string | null =>
    known(key, table) ?? Object.keys(table)[0] ?? null
  return {
    level: orFirst('level', levels),
    ship: orFirst('ship', loadouts),
    pilot: orFirst('pilot', pilots),
    language: known('language', languages) ?? null,
  }
}

/** Keeps the choice in the address, so that it outlasts a reload. */
export function keepChoiceInUrl(content: ContentPack): void {
  choice.value = validChoice(content, Object.fromEntries(new URLSearchParams(location.search)))
  effect(() => {
    const chosen = Object.entries(choice.value).filter(([, id]) => id !== null)
    history.replaceState(null, '', `?${new URLSearchParams(chosen)}`)
  })
}
