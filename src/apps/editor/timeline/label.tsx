import { useComputed } from '@preact/signals'
import type { JSX } from 'preact'
import { formatPlace } from '../../../assets/document.js'
import type { JsonObject } from '../../../assets/json-edit/tree.js'
import { addToRow } from '../commands/add.js'
import { selectRow } from '../commands/selection.js'
import { tidy } from '../sequence/lists.js'
import type { Row } from '../sequence/rows.js'
import { trackValueAt } from '../sequence/values.js'
import { faultAt } from '../state/faults.js'
import { playhead } from '../state/view.js'
import { Button } from '../ui/controls.js'
import { Icon } from '../ui/icon.js'
import { collapsed } from './geometry.js'
import { pressLabel } from './gestures.js'

function Reading({ track }: { track: JsonObject }): JSX.Element {
  const value = trackValueAt(track, playhead.value)
  return <span class="reading">{String(typeof value === 'number' ? tidy(value, 2) : value)}</span>
}

function Fold({ binding }: { binding: string }): JSX.Element {
  const folded = useComputed(() => collapsed.value.has(binding)).value
  const toggle = (): void => {
    const next = new Set(collapsed.value)
    if (!next.delete(binding)) next.add(binding)
    collapsed.value = next
  }
  return (
    <Button
      class={folded ? 'fold' : 'fold open'}
      icon="chevron"
      label={`${folded ? 'Unfold' : 'Fold'} ${binding}`}
      onClick={toggle}
    />
  )
}

function addLabel(row: Row): string {
  if (row.kind === 'binding') return `Add a track to ${row.label}`
  return row.track ? `Key ${row.binding} ${row.label}` : `Add to ${row.kind}`
}

export function Label({ row }: { row: Row }): JSX.Element {
  const fault = row.paths.map((path) => faultAt(formatPlace(path))).find(Boolean)
  const add = (): void => {
    if (row.kind === 'binding') selectRow(row)
    addToRow(row)
  }
  return (
    <div class="label">
      {row.kind === 'binding' && <Fold key={row.label} binding={row.label} />}
      <div class="name" title={fault ?? row.label} onPointerDown={(event) => pressLabel(event, row)}>
        {row.kind !== 'tracks' && row.kind !== 'rotations' && (
          <Icon name={row.kind === 'binding' ? (row.role ?? 'level') : row.kind} />
        )}
        <span>{row.label}</span>
        {fault && <Icon name="warning" />}
        {row.track && <Reading track={row.track} />}
      </div>
      <Button icon={row.track ? 'key' : 'plus'} label={addLabel(row)} onClick={add} />
    </div>
  )
}
