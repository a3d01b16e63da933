import type { SaveData } from 'cradl'

const KEY = 'emberwick'

/** The game saves where things stand. CRADL saves the story, what has been seen, and any scene that is playing. */
export interface Save {
  map: string
  places: Record<string, Record<string, { x: number; y: number }>>
  scenes: SaveData
}

export function readSave(): Save | undefined {
  return JSON.parse(localStorage.getItem(KEY) ?? 'null') ?? undefined
}

export function writeSave(save: Save | null): void {
  localStorage.setItem(KEY, JSON.stringify(save))
}
