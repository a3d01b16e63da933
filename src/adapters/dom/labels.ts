import type { CradlCore } from '../../cradl.js'
import { deviceOf } from './controls.js'

/** What is printed on each physical key, such as `KeyW` → `z` on AZERTY. */
export interface KeyLayout {
  get(code: string): string | undefined
}

const KEYS = new Map(
  Object.entries({
    ArrowLeft: '←',
    ArrowRight: '→',
    ArrowUp: '↑',
    ArrowDown: '↓',
    Escape: 'Esc',
    Backquote: '`',
    Minus: '-',
    Equal: '=',
    BracketLeft: '[',
    BracketRight: ']',
    Backslash: '\\',
    Semicolon: ';',
    Quote: "'",
    Comma: ',',
    Period: '.',
    Slash: '/',
  }),
)
const MOUSE_BUTTONS = ['Click', 'Middle click', 'Right click', 'Mouse 4', 'Mouse 5']
const PAD_BUTTONS = [
  ...['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start', 'L3', 'R3'],
  ...['D-pad ↑', 'D-pad ↓', 'D-pad ←', 'D-pad →', 'Home'],
]
const STICK = new Map(
  Object.entries({ left: 'Stick ←', right: 'Stick →', up: 'Stick ↑', down: 'Stick ↓', skip: 'Tap' }),
)

/** Asks the browser what the player's keys say. Where it will not tell, labels are those of a US keyboard. */
export async function loadKeyLayout(): Promise<KeyLayout> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<KeyLayout> } }
  return (await keyboard?.getLayoutMap().catch(() => undefined)) ?? new Map()
}

/** A short English name for a control, such as `W`, `Right click` or `Left stick ↑`. */
export function controlLabel(control: string, layout?: KeyLayout): string {
  const device = deviceOf(control)
  const name = control.slice(device.length + 1)
  if (device === 'key') return keyLabel(name, layout)
  if (device === 'pointer') return MOUSE_BUTTONS[Number(name)] ?? `Mouse ${name}`
  if (device === 'pad') return padLabel(name)
  return (device === 'touch' ? STICK.get(name) : undefined) ?? name.charAt(0).toUpperCase() + name.slice(1)
}

function keyLabel(code: string, layout: KeyLayout | undefined): string {
  // The digit row is known by its digits, even where they take Shift.
  const printed = code.startsWith('Digit') ? code.slice(5) : layout?.get(code)?.trim()
  if (printed) return printed === 'ß' ? printed : printed.toUpperCase()
  return (
    KEYS.get(code) ??
    code
      .replace(/^Key/, '')
      .replace(/^(.+)(Left|Right)$/, '$2$1')
      .replace('Control', 'Ctrl')
      .replace(/([a-z])([A-Z\d])/g, '$1 $2')
  )
}

function padLabel(name: string): string {
  const [, number, sign] = /^axis(\d+)([+-])$/.exec(name) ?? []
  if (!number) return PAD_BUTTONS[Number(name)] ?? `Button ${name}`
  const axis = Number(number)
  if (axis > 3) return `Axis ${axis} ${sign}`
  return `${axis < 2 ? 'Left' : 'Right'} stick ${(axis % 2 ? '↑↓' : '←→')[sign === '-' ? 0 : 1]}`
}

/** The device last used or, before any, the likeliest. */
export function currentDevice({ input }: CradlCore): string {
  return input.device ?? (matchMedia('(pointer: coarse)').matches ? 'touch' : 'key')
}

/** The first of the controls that is on the device last used, else the first of all. */
export function onCurrentDevice(cradl: CradlCore, controls: readonly string[]): string | undefined {
  const device = currentDevice(cradl)
  return controls.find((control) => deviceOf(control) === device) ?? controls[0]
}

/** The label to show in a prompt for the action, on the device last used. Null if the action is unbound. */
export function promptFor(cradl: CradlCore, context: string, action: string, layout?: KeyLayout): string | null {
  const control = onCurrentDevice(cradl, cradl.input.map[context]?.[action]?.controls ?? [])
  return control === undefined ? null : controlLabel(control, layout)
}
