import type { InputMap } from 'cradl'
import { type ActionRef, findConflicts, rebind, unbind } from 'cradl/dom'

export interface Exchange {
  readonly map: InputMap
  /** The actions that were given the old control for the one that they lost. */
  readonly swapped: readonly string[]
  /** Those that only lost it. */
  readonly robbed: readonly string[]
}

/** The one control that the settings show for an action on a device. */
export function listedControl(map: InputMap, { context, action }: ActionRef, device: string): string | undefined {
  return map[context][action].controls.find((control) => control.startsWith(`${device}:`))
}

/**
 * Binds the control. An action that listed it is given the old one in exchange. One that had it as a spare only loses
 * it, since nothing would show the player what had come in its place.
 */
export function exchange(before: InputMap, target: ActionRef, control: string): Exchange {
  const [device] = control.split(':')
  const old = listedControl(before, target, device)
  let map = rebind(before, { ...target, control, replace: old })
  const swapped: string[] = []
  const robbed: string[] = []
  for (const rival of findConflicts(map).find((conflict) => conflict.control === control)?.actions ?? []) {
    if (rival.action === target.action) continue
    const swaps = old !== undefined && listedControl(before, rival, device) === control
    map = swaps ? rebind(map, { ...rival, control: old, replace: control }) : unbind(map, { ...rival, control })
    const list = swaps ? swapped : robbed
    list.push(rival.action)
  }
  return { map, swapped, robbed }
}
