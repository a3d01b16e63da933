import { computed, effect, signal } from '@preact/signals'
import type { Fault } from 'cradl/content'
import { formatPlace } from '../../../assets/document.js'
import type { Path } from '../../../assets/json-edit/tree.js'
import { server } from '../server.js'
import { diskRevision, workspace } from './pack.js'
import { sequenceDocument, sequencePath } from './view.js'

const QUIET_MILLISECONDS = 200

/** What `cradl validate` would say of the pack if everything were saved. */
export const faults = signal<readonly Fault[]>([])
export const warnings = signal<readonly Fault[]>([])
export const checking = signal(true)

const placesInSequence = computed(() => {
  const causes = new Map<string, string[]>()
  for (const { file, place, cause } of faults.value) {
    if (file !== sequencePath.value) continue
    // A fault shows on everything that holds it: the key, and the key's track.
    for (const { index } of `${place}.`.matchAll(/[.[]/g)) {
      const holder = place.slice(0, index)
      if (!causes.get(holder)?.push(cause)) causes.set(holder, [cause])
    }
  }
  return causes
})

/** The causes of the faults at or under a place in the open sequence, or undefined if it has none. */
export function faultAt(place: string): string | undefined {
  return placesInSequence.value.get(place)?.slice(0, 5).join('\n')
}

export function faultsUnder(file: string, path: Path): Fault[] {
  const place = formatPlace(path)
  const holds = (other: string): boolean => other.startsWith(place) && /^($|[.[])/.test(other.slice(place.length))
  return faults.value.filter((fault) => fault.file === file && (place === '' || holds(fault.place)))
}

export function checkContinually(): void {
  effect(() => {
    void diskRevision.value
    const drafts = workspace.dirty.value.map(({ path, text }) => [path, text.value] as const)
    const files = sequencePath.value && sequenceDocument.value?.text.value ? [sequencePath.value] : []
    let current = true
    checking.value = true
    const timer = setTimeout(async () => {
      const found = await server.check({ drafts, files }).catch(() => undefined)
      if (!current || !found) return
      faults.value = found.faults
      warnings.value = found.warnings
      checking.value = false
    }, QUIET_MILLISECONDS)
    return () => {
      current = false
      clearTimeout(timer)
    }
  })
}
