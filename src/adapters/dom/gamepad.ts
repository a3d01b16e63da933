import { type Controls, PRESSED } from './controls.js'

export interface Gamepads {
  poll(): void
  /** Makes whatever is down now count for nothing until it has been let go. */
  ignoreHeld(): void
}

/** An axis of an unknown device that is first seen this far out is a pedal or a lever at rest. */
const END_OF_TRAVEL = 0.9

type Values = Map<string, number>

interface Device {
  readonly rest: readonly number[]
  readonly values: Values
}

/** Reports the chosen gamepad, or the one pressed last. Gamepads raise no events, so a control that vanishes is released. */
export function createGamepads(
  controls: Controls,
  index: number | undefined,
  deadZone: number,
  signal: AbortSignal,
): Gamepads {
  let held: Values = new Map()
  let ignored = new Set<string>()
  let devices = new Map<string, Device>()
  let active = ''

  /** Outside the standard layout an axis may be anything, so it counts only where the host has chosen the device. */
  function axesOf(pad: Gamepad, rest: readonly number[]): readonly number[] {
    if (pad.mapping === 'standard') return pad.axes
    if (index === undefined) return []
    return pad.axes.map((value, axis) => (Math.abs(rest[axis]) > END_OF_TRAVEL ? (value - rest[axis]) / 2 : value))
  }

  function read(): Values {
    const before = devices
    devices = new Map()
    for (const pad of listGamepads()) {
      if (!pad?.connected || (index !== undefined && pad.index !== index)) continue
      const key = `${pad.index} ${pad.id}`
      const last = before.get(key)
      const rest = last?.rest ?? [...pad.axes]
      const values = readGamepad({ buttons: pad.buttons, axes: axesOf(pad, rest) }, deadZone)
      devices.set(key, { rest, values })
      for (const [control, value] of values) {
        const pressed = value >= PRESSED && (last?.values.get(control) ?? 0) < PRESSED
        if (pressed || !(before.has(active) || devices.has(active))) active = key
      }
    }
    return devices.get(active)?.values ?? new Map()
  }

  function poll(): void {
    const values = read()
    for (const control of ignored) if (!values.has(control)) ignored.delete(control)
    for (const control of held.keys()) if (!values.has(control)) controls.set(control, 0)
    // A menu's handler may dispose of the adapter in the middle of this.
    for (const [control, value] of values) if (!ignored.has(control) && !signal.aborted) controls.set(control, value)
    held = values
  }

  return {
    poll,
    ignoreHeld() {
      ignored = new Set(read().keys())
    },
  }
}

function listGamepads(): readonly (Gamepad | null)[] {
  try {
    return navigator.getGamepads()
  } catch {
    // It is missing on some plain-HTTP pages, and throws in a frame that is not allowed gamepads.
    return []
  }
}

/** The controls that are past the dead zone, rescaled so that they rise from 0 at its edge. */
function readGamepad(pad: Pick<Gamepad, 'axes' | 'buttons'>, deadZone: number): Values {
  const values: Values = new Map()
  const beyond = (travel: number): number => Math.min(1, (travel - deadZone) / (1 - deadZone))
  const add = (name: string, value: number): void => {
    if (value > 0) values.set(`pad:${name}`, value)
  }
  pad.buttons.forEach((button, number) => {
    if (button.value > deadZone) add(String(number), beyond(button.value))
  })
  pad.axes.forEach((value, axis) => {
    // The zone is round, over both axes of a stick: a square one would snap shallow angles to the nearest axis.
    const tilt = Math.hypot(value, pad.axes[axis ^ 1] ?? 0)
    if (tilt > deadZone) add(`axis${axis}${value < 0 ? '-' : '+'}`, (Math.abs(value) / tilt) * beyond(tilt))
  })
  return values
}
