import type { InputMap } from '../../components/input.js'

export interface ActionRef {
  readonly context: string
  readonly action: string
}

/** One control that would drive several actions at once. */
export interface Conflict {
  readonly control: string
  readonly actions: readonly ActionRef[]
}

/**
 * Lists the controls bound to actions that are live together: two in one context, or one in `system` and one
 * anywhere else. Skip and fire may share a key, since their contexts take turns.
 */
export function findConflicts(map: InputMap): Conflict[] {
  const uses = new Map<string, ActionRef[]>()
  for (const [context, actions] of Object.entries(map)) {
    for (const [action, { controls }] of Object.entries(actions)) {
      for (const control of new Set(controls)) uses.set(control, [...(uses.get(control) ?? []), { context, action }])
    }
  }
  return [...uses]
    .map(([control, all]) => ({ control, actions: all.filter((one) => all.some((other) => clash(one, other))) }))
    .filter(({ actions }) => actions.length > 0)
}

function clash(one: ActionRef, other: ActionRef): boolean {
  return one !== other && (one.context === other.context || one.context === 'system' || other.context === 'system')
}

/** Returns a map in which the action has the control too, in the place of `replace` if it had that. */
export function rebind(
  map: InputMap,
  change: ActionRef & { readonly control: string; readonly replace?: string },
): InputMap {
  const { control, replace } = change
  if (!/^[^:]+:.+$/.test(control)) throw new Error(`"${control}" is not a control. Write device:name, as in key:KeyW.`)
  return withControls(map, change, (controls) => [
    ...new Set([...controls.map((old) => (old === replace ? control : old)), control]),
  ])
}

/** Returns a map in which the action lacks the control. */
export function unbind(map: InputMap, change: ActionRef & { readonly control: string }): InputMap {
  return withControls(map, change, (controls) => controls.filter((old) => old !== change.control))
}

function withControls(
  map: InputMap,
  { context, action }: ActionRef,
  edit: (controls: readonly string[]) => string[],
): InputMap {
  const actions = pick(map, context, 'The input map has no context')
  const binding = pick(actions, action, `The context "${context}" has no action`)
  return { ...map, [context]: { ...actions, [action]: { ...binding, controls: edit(binding.controls) } } }
}

function pick<Value>(record: Readonly<Record<string, Value>>, key: string, complaint: string): Value {
  if (Object.hasOwn(record, key)) return record[key]
  throw new Error(`${complaint} "${key}". It has: ${Object.keys(record).join(', ') || 'none'}.`)
}
