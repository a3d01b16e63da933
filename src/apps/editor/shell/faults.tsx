import { batch, signal } from '@preact/signals'
import type { Fault } from 'cradl/content'
import type { JSX } from 'preact'
import { objectAt, type Path } from '../../../assets/json-edit/tree.js'
import { select } from '../commands/selection.js'
import { INK_FILE, showScript } from '../script/place.js'
import { ALL_LISTS } from '../sequence/lists.js'
import { checking, faults, warnings } from '../state/faults.js'
import { open, page, seek, sequence, showText } from '../state/view.js'
import { Button } from '../ui/controls.js'
import { Icon } from '../ui/icon.js'
import { sequenceEntries } from './sidebar.js'

const MAX_LISTED = 200
const listOpen = signal(false)

/** The key, track or other thing of a sequence that holds a place. */
function holderOf(place: string): Path | undefined {
  const [, list, index, key] = /^(\w+)\[(\d+)\](?:\.keys\[(\d+)\])?/.exec(place) ?? []
  if (!ALL_LISTS.some((name) => name === list)) return undefined
  return key === undefined ? [list, Number(index)] : [list, Number(index), 'keys', Number(key)]
}

/** Goes to a fault: on the timeline if it is of something there, and otherwise in the file's text. */
export function showFault(fault: Fault): void {
  const holder = holderOf(fault.place)
  const entry = sequenceEntries.value.find(({ path }) => path === fault.file)
  if (entry && holder) open(entry.subject, entry.level)
  const thing = entry && holder && objectAt(sequence.value, holder)
  if (!thing) {
    if (page.value === 'script' && INK_FILE.test(fault.file)) showScript({ file: fault.file, line: fault.line ?? 1 })
    else showText(fault.file, fault.line ?? 1)
    return
  }
  batch(() => {
    page.value = 'sequence'
    select([holder])
    if (typeof thing.time === 'number') seek(thing.time)
  })
}

const count = (amount: number, noun: string): string => `${amount || 'No'} ${noun}${amount === 1 ? '' : 's'}`

export function FaultsButton(): JSX.Element {
  const [bad, doubtful] = [faults.value.length, warnings.value.length]
  return (
    <div aria-busy={checking.value} class="verdict">
      <Button
        class={bad > 0 ? 'bad' : doubtful > 0 ? 'doubtful' : 'good'}
        icon={bad + doubtful > 0 ? 'warning' : 'check'}
        worded
        label={
          (bad > 0 ? count(bad, 'fault') : 'Files valid') + (doubtful > 0 ? `, ${count(doubtful, 'warning')}` : '')
        }
        tip="What cradl validate says of the pack, unsaved edits included"
        pressed={listOpen.value}
        onClick={() => (listOpen.value = !listOpen.value)}
      />
    </div>
  )
}

export function FaultList(): JSX.Element | null {
  if (!listOpen.value) return null
  const all = [...faults.value, ...warnings.value]
  return (
    <section class="fault-list" aria-label="Faults">
      {all.length === 0 && <p class="hint">The pack and every file that it names are valid.</p>}
      {all.slice(0, MAX_LISTED).map((fault, index) => (
        <button
          key={`${fault.file} ${fault.line} ${fault.place} ${fault.cause}`}
          type="button"
          class={index < faults.value.length ? 'bad' : 'doubtful'}
          onClick={() => showFault(fault)}
        >
          <Icon name="warning" />
          <code>
            {fault.file}
            {fault.line !== undefined && `:${fault.line}:${fault.column}`} {fault.place}
          </code>
          <span>{fault.cause}</span>
        </button>
      ))}
      {all.length > MAX_LISTED && <p class="hint">And {all.length - MAX_LISTED} more, which cradl validate lists.</p>}
    </section>
  )
}
