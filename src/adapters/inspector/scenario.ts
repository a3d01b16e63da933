import { type Recording, record } from '../../testing/recorder.js'
import type { Inspected } from './inspected.js'

/** Null for an install that is already in play, which the recorder refuses. */
export function tryToRecord(cradl: Inspected): Recording | null {
  try {
    return record(cradl)
  } catch {
    return null
  }
}

export function saveScenario(recording: Recording): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(new Blob([recording.text()], { type: 'application/json' }))
  link.download = 'scenario.json'
  link.click()
  URL.revokeObjectURL(link.href)
}
