import { effect, signal } from '@preact/signals'
import type { ContentPack } from 'cradl'
import type { Fault } from 'cradl/content'

/** What the server says about the pack that it serves. */
export interface PackInfo {
  readonly name: string
  readonly file: string
  readonly faults: readonly Fault[]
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

/** Copies of the install's state, so that the page redraws only what changed. */
export const shown = {
  hud: signal(false),
  level: signal<string | null>(null),
  position: signal('0, 0'),
  alive: signal(true),
  inCombat: signal(false),
  muted: signal(false),
}

export async function fetchPackInfo(): Promise<PackInfo> {
  const response = await fetch('pack.json')
  if (!response.ok) throw new Error(await response.text())
  const info: PackInfo = await response.json()
  faults.value = info.faults
  return info
}

export function note(kind: Note['kind'], text: string): void {
  const others = notes.value.filter((other) => other.text !== text)
  notes.value = [...others, { id: (notes.value.at(-1)?.id ?? 0) + 1, kind, text }].slice(-KEPT_NOTES)
}

export function choose(change: Partial<Choice>): void {
  choice.value = { ...choice.value, ...change }
}

/** Keeps the choice in the address, so that it outlasts a reload after an edit. */
export function keepChoiceInUrl({ levels, loadouts = {}, pilots = {}, languages = {} }: ContentPack): void {
  const query = new URLSearchParams(location.search)
  const asked = (key: keyof Choice, table: object): string | undefined =>
    Object.keys(table).find((id) => id === query.get(key))
  const orFirst = (key: keyof Choice, table: object): string | null =>
    asked(key, table) ?? Object.keys(table)[0] ?? null
  choice.value = {
    level: orFirst('level', levels),
    ship: orFirst('ship', loadouts),
    pilot: orFirst('pilot', pilots),
    language: asked('language', languages) ?? null,
  }
  effect(() => {
    const chosen = Object.entries(choice.value).filter(([, id]) => id !== null)
    history.replaceState(null, '', `?${new URLSearchParams(chosen)}`)
  })
}
