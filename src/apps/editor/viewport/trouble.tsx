import type { JSX } from 'preact'
import { type Fault, formatFault } from '../../../assets/fault.js'
import { showFault } from '../shell/faults.js'
import { playablePack } from '../stage/content.js'
import { problems } from '../stage/report.js'
import { Icon } from '../ui/icon.js'

/** Why the picture is not that of the files as they stand. */
export function Trouble({ faults = [] }: { faults?: readonly Fault[] }): JSX.Element | null {
  const [fault] = [...playablePack.value.faults, ...faults]
  const text = fault ? `Not updated: ${formatFault(fault)}` : problems.value[0]
  if (!text) return null
  return (
    <button type="button" class="trouble" title={text} onClick={() => fault && showFault(fault)}>
      <Icon name="warning" />
      <span>{text}</span>
    </button>
  )
}
