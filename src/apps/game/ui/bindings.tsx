import { type InputMap, Tags } from 'cradl'
import { type ActionRef, controlLabel, findConflicts, rebind, unbind } from 'cradl/dom'
import type { VNode } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { bindingsOf } from '../save/options.js'
import { Button } from './menu.js'
import { useServices } from './services.js'

const ROWS: readonly (ActionRef & { readonly name: string })[] = [
  { context: 'gameplay', action: 'moveUp', name: 'Up' },
  { context: 'gameplay', action: 'moveDown', name: 'Down' },
  { context: 'gameplay', action: 'moveLeft', name: 'Left' },
  { context: 'gameplay', action: 'moveRight', name: 'Right' },
  { context: 'gameplay', action: 'fire', name: 'Fire' },
  { context: 'gameplay', action: 'dash', name: 'Dash' },
  { context: 'gameplay', action: 'use', name: 'Use' },
  { context: 'system', action: 'pause', name: 'Pause' },
  { context: Tags.LevelIntro, action: 'skip', name: 'Skip' },
]

const DEVICES = [
  { device: 'key', name: 'keyboard', ask: 'Press a key' },
  { device: 'pad', name: 'gamepad', ask: 'Press a button' },
] as const

interface Cell {
  readonly row: (typeof ROWS)[number]
  readonly device: 'key' | 'pad'
}

function controlOf(map: InputMap, { row, device }: Cell): string | undefined {
  return map[row.context][row.action].controls.find((control) => control.startsWith(`${device}:`))
}

/** Binds the control. An action that already had it is given the old one in exchange, so that none is left without. */
function exchange(map: InputMap, cell: Cell, control: string): { map: InputMap; others: string[] } {
  const old = controlOf(map, cell)
  let changed = rebind(map, { ...cell.row, control, replace: old })
  const rivals = (findConflicts(changed).find((conflict) => conflict.control === control)?.actions ?? []).filter(
    ({ action }) => action !== cell.row.action,
  )
  for (const rival of rivals) {
    changed = old
      ? rebind(changed, { ...rival, control: old, replace: control })
      : unbind(changed, { ...rival, control })
  }
  return {
    map: changed,
    others: ROWS.filter((row) => rivals.some(({ action }) => action === row.action)).map(({ name }) => name),
  }
}

export function Bindings(): VNode {
  const { game, saves, input, layout } = useServices()
  const { cradl } = game
  const [waiting, setWaiting] = useState<Cell | null>(null)
  const [note, setNote] = useState('')

  useLayoutEffect(() => {
    if (!waiting) return undefined
    const asking = new AbortController()
    input.capture({ devices: [waiting.device], action: waiting.row, signal: asking.signal }).then((control) => {
      if (asking.signal.aborted) return
      setWaiting(null)
      if (!control) return
      const { map, others } = exchange(cradl.input.map, waiting, control)
      saves.change({ bindings: bindingsOf(map) })
      setNote(others.length ? `${controlLabel(control, layout)} was in use: swapped with ${others.join(' and ')}.` : '')
    })
    return () => asking.abort()
  }, [waiting])

  return (
    <>
      {ROWS.map((row) => (
        <div key={row.action} class="row binding">
          {row.name}
          {DEVICES.map(({ device, name, ask }) => {
            const control = controlOf(cradl.input.map, { row, device })
            const asked = waiting?.row === row && waiting.device === device
            const label = asked ? ask : control ? controlLabel(control, layout) : 'None'
            return (
              <button
                key={device}
                type="button"
                class={asked ? 'primary' : undefined}
                aria-label={`${row.name}, ${name}: ${label}`}
                onClick={() => setWaiting({ row, device })}
              >
                {label}
              </button>
            )
          })}
        </div>
      ))}
      <div class="row binding">
        <span role="status">{note}</span>
        <Button onClick={() => saves.change({ bindings: {} })}>Reset controls</Button>
      </div>
    </>
  )
}
