import { type Signal, signal } from '@preact/signals'
import type { JSX } from 'preact'
import { keySelection } from '../commands/keys.js'
import { save } from '../commands/save.js'
import {
  copySelection,
  deleteSelection,
  duplicateSelection,
  nudge,
  pasteText,
  reorder,
  selectAll,
  selectRow,
  stepToItem,
  touchesSelection,
} from '../commands/selection.js'
import { lookingFrom } from '../script/figures.js'
import { rolling } from '../script/staging.js'
import { toggleRolling } from '../script/stepping.js'
import { snapTime } from '../sequence/snap.js'
import { guides, muted } from '../stage/posed.js'
import { travel } from '../state/editing.js'
import { attempt } from '../state/notices.js'
import {
  duration,
  looping,
  NOTHING,
  page,
  playhead,
  seek,
  selection,
  sequence,
  snapping,
  snapStep,
  togglePlay,
  trial,
} from '../state/view.js'
import { shownRows, zoomBy } from '../timeline/geometry.js'
import { addMenuOpen } from '../timeline/toolbar.js'
import { Modal } from '../ui/ask.js'
import { focusMainField, leaveField } from '../ui/field.js'
import { focusedElement, within } from '../ui/root.js'

export const helpOpen = signal(false)

type Shortcut = readonly [does: string, keys: Readonly<Record<string, () => void>>]

const flip = (state: Signal<boolean>) => (): void => {
  state.value = !state.value
}
const step = (steps: number) => (): void => seek(snapTime(playhead.value + steps * snapStep.value, snapStep.value))

function stepRow(direction: 1 | -1): void {
  const rows = shownRows.value.filter((row) => row.paths.length > 0)
  const current = rows.findIndex(touchesSelection)
  const next = rows[current < 0 ? 0 : current + direction]
  if (next) selectRow(next)
}

const EVERYWHERE: readonly Shortcut[] = [
  ['Save every changed file', { 'Ctrl+S': () => attempt(save()) }],
  ['Undo', { 'Ctrl+Z': () => travel('undo') }],
  ['Redo', { 'Ctrl+Shift+Z': () => travel('redo'), 'Ctrl+Y': () => travel('redo') }],
  ['These shortcuts', { '?': flip(helpOpen) }],
]

const ON_SCRIPT: readonly Shortcut[] = [['Play the script from the caret, or stop', { 'Ctrl+Enter': toggleRolling }]]

const ON_TIMELINE: readonly Shortcut[] = [
  ['Play or pause', { Space: togglePlay }],
  ['Step the playhead', { '←': step(-1), '→': step(1) }],
  ['Step it ten times as far', { 'Shift+←': step(-10), 'Shift+→': step(10) }],
  ['Go to the start, the end', { Home: () => seek(0), End: () => seek(duration.value) }],
  ['Select the previous, the next key', { ',': () => stepToItem(-1), '.': () => stepToItem(1) }],
  ['Select the row above, below', { '↑': () => stepRow(-1), '↓': () => stepRow(1) }],
  ['Select all, nothing', { 'Ctrl+A': selectAll, Escape: () => (selection.value = NOTHING) }],
  ['Add at the playhead', { A: flip(addMenuOpen) }],
  ['Key the selected tracks', { K: keySelection }],
  ['Edit the selection’s details', { Enter: focusMainField }],
  ['Move the selection in time', { 'Alt+←': () => nudge(-snapStep.value), 'Alt+→': () => nudge(snapStep.value) }],
  ['Move a track up, down', { 'Alt+↑': () => reorder(-1), 'Alt+↓': () => reorder(1) }],
  ['Duplicate', { 'Ctrl+D': duplicateSelection }],
  ['Delete', { Delete: deleteSelection, Backspace: deleteSelection }],
  ['Zoom in, out, to fit', { '+': () => zoomBy(1.5), '-': () => zoomBy(1 / 1.5), F: () => zoomBy(0) }],
  ['Snap, loop, handles, mute', { S: flip(snapping), L: flip(looping), G: flip(guides), M: flip(muted) }],
]

const KEY_NAMES: Readonly<Record<string, string>> = {
  ' ': 'Space',
  '=': '+',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
}

function chordOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  // Which signs take Shift depends on the keyboard's layout.
  const shifted = shiftKey && (key.length > 1 || /\p{L}/u.test(key))
  const name = KEY_NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key)
  return `${ctrlKey || metaKey ? 'Ctrl+' : ''}${altKey ? 'Alt+' : ''}${shifted ? 'Shift+' : ''}${name}`
}

const TYPING = 'input:not([type=checkbox], [type=color]), textarea, .cm-content'

function timelineListens(event: Event): boolean {
  return (
    page.value === 'sequence' && sequence.value !== undefined && !trial.value && !within(event, `${TYPING}, dialog`)
  )
}

function onKeyDown(event: KeyboardEvent): void {
  if (within(event, 'dialog') || !event.key) return
  const chord = chordOf(event)
  const held = chord.startsWith('Ctrl+')
  if (chord === 'Escape' && (trial.value || rolling.value || lookingFrom.value)) {
    trial.value = lookingFrom.value = null
    rolling.value = false
    return
  }
  // A field keeps its own undo. The text page shares the editor's.
  if (within(event, TYPING) && chord !== 'Ctrl+S' && !(held && within(event, '.cm-content'))) return
  if (!held && chord !== 'Escape' && within(event, 'select')) return
  if ((chord === 'Space' || chord === 'Enter') && within(event, 'button, input')) return
  const shortcuts = [
    ...EVERYWHERE,
    ...(timelineListens(event) ? ON_TIMELINE : page.value === 'script' ? ON_SCRIPT : []),
  ]
  const run = shortcuts.find(([, keys]) => Object.hasOwn(keys, chord))?.[1][chord]
  if (!run) return
  event.preventDefault()
  run()
}

function onCopy(event: ClipboardEvent): void {
  const text = timelineListens(event) && getSelection()?.isCollapsed !== false ? copySelection() : undefined
  if (text === undefined) return
  event.preventDefault()
  event.clipboardData?.setData('text/plain', text)
  if (event.type === 'cut') deleteSelection()
}

export function listenForShortcuts(): void {
  addEventListener('keydown', onKeyDown)
  document.addEventListener('copy', onCopy)
  document.addEventListener('cut', onCopy)
  document.addEventListener(
    'paste',
    (event) => timelineListens(event) && pasteText(event.clipboardData?.getData('text/plain') ?? ''),
  )
  // What was typed belongs to the thing that was selected, so it is committed before a press can select another.
  addEventListener('pointerdown', (event) => within(event, '.field, .timecode, dialog') || leaveField(), {
    capture: true,
  })
  addEventListener('beforeunload', leaveField)
  // A clicked button would keep the focus, and take the next Space for itself.
  addEventListener('click', (event) => event.detail > 0 && focusedElement('button:not(dialog *, .menu *)')?.blur())
}

export function Help(): JSX.Element | null {
  if (!helpOpen.value) return null
  const rows = [...EVERYWHERE, ...ON_SCRIPT, ...ON_TIMELINE].map(([does, keys]) => [does, Object.keys(keys)] as const)
  return (
    <Modal title="Shortcuts" onClose={() => (helpOpen.value = false)}>
      <dl class="shortcuts">
        {[...rows, ['Copy, cut, paste at the playhead', ['Ctrl+C', 'Ctrl+X', 'Ctrl+V']] as const].map(
          ([does, keys]) => (
            <div key={does}>
              <dt>{does}</dt>
              <dd>
                {keys.map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dd>
            </div>
          ),
        )}
      </dl>
      <p class="hint">
        On a Mac, Ctrl is ⌘. While dragging, Alt turns snapping off, Shift keeps to one axis, and Escape cancels.
      </p>
    </Modal>
  )
}
