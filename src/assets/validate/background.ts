import { PLAYER_PROXY } from '../../sequence/names.js'
import type { Sequence } from '../../sequence/types.js'
import type { JsonDocument } from '../document.js'
import type { Fault } from '../fault.js'
import { isBackground } from '../pack-checks.js'
import { select, selectValues } from '../select.js'

/** Checks that no cutscene in the background does what only the foreground may. */
export function backgroundFaults(pack: JsonDocument, sequenceAt: (written: string) => Sequence | undefined): Fault[] {
  return selectValues(pack.data, 'cutscenes.*').flatMap(({ path, value }) => {
    const [named] = isBackground(value) ? select(value, 'sequence') : []
    const sequence = named && sequenceAt(named.text)
    if (!sequence) return []
    const deeds = [
      ...(sequence.bindings.includes(PLAYER_PROXY) ? [`names ${PLAYER_PROXY}`] : []),
      ...(sequence.fadesScreen ? ['fades the screen'] : []),
    ]
    return deeds.map((deed) =>
      pack.locate({
        path: [...path, 'holds'],
        cause: `${named.text} ${deed}, which a cutscene in the background may not do. Add "input" to its holds`,
      }),
    )
  })
}
