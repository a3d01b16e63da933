import type { CradlCore, SaveData } from 'cradl'

const KEY = 'emberwick'

/** The game saves where things stand, and the bag. CRADL saves the story, what has been seen, and any scene that is playing. */
export interface Save {
  map: string
  places: Record<string, Record<string, { x: number; y: number }>>
  bag?: string[]
  scenes: SaveData
}

/** Brings back CRADL's part, and gives the rest. A save that cannot be read is set aside, and a new game starts. */
export function loadSave(cradl: Pick<CradlCore, 'restore'>): Save | undefined {
  const text = localStorage.getItem(KEY) ?? 'null'
  try {
    const save: Save | null = JSON.parse(text)
    if (save) cradl.restore(save.scenes)
    return save ?? undefined
  } catch (error) {
    console.warn('The save cannot be loaded.', error)
    localStorage.setItem(`${KEY}-unreadable`, text)
  }
}

export function writeSave(save: Save | null): void {
  localStorage.setItem(KEY, JSON.stringify(save))
}
