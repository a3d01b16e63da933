import type { JSX } from 'preact'
import { type Fault, formatFault } from '../../../assets/fault.js'
import { showFault } from '../shell/faults.js'
import { playablePack } from '../stage/content.js'
import { problems } from '../stage/report.js'
import { faults as packFaults } from '../state/faults.js'
import { packDocument } from '../state/pack.js'
import { showText } from '../state/view.js'
import { Icon } from '../ui/icon.js'

/** Why the picture is not that of the files as they stand. */
export function Trouble({ faults = [] }: { faults?: readonly Fault[] }): JSX.Element | null {
  const [fault] = [...playablePack.value.faults, ...faults]
  const text = fault ? `Not updated: ${formatFault(fault)}` : problems.value[0]
  if (!text) return null
  const show = (): void => {
    // A problem in loading has no place, but the check of the pack has found the same file at fault.
    const found = fault ?? packFaults.value.find(({ file }) => text.includes(file)) ?? packFaults.value[0]
    if (found) showFault(found)
    else showText(packDocument.path)
  }
  return (
    <button type="button" class="trouble" title={text} onClick={show}>
      <Icon name="warning" />
      <span>{text}</span>
    </button>
  )
}
