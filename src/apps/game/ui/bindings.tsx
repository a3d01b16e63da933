import { Tags } from 'cradl'
import { type ActionRef, controlLabel } from 'cradl/dom'
import type { VNode } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { bindingsOf } from '../save/options.js'
import { type Exchange, exchange, listedControl } from './exchange.js'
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

function noteOn({ swapped, robbed }: Exchange, label: string): string {
  const namesOf = (actions: readonly string[]): string =>
    ROWS.flatMap(({ action, name }) => (actions.includes(action) ? name : [])).join(' and ')
  if (namesOf(swapped)) return `${label} was in use: swapped with ${namesOf(swapped)}.`
  return namesOf(robbed) && `${label} no longer works for ${namesOf(robbed)}.`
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
      const result = exchange(cradl.input.map, waiting.row, control)
      saves.change({ bindings: bindingsOf(result.map) })
      setNote(noteOn(result, controlLabel(control, layout)))
    })
    return () => asking.abort()
  }, [waiting])

  return (
    <>
      {ROWS.map((row) => (
        <div key={row.action} class="row binding">
          {row.name}
          {DEVICES.map(({ device, name, ask }) => {
            const control = listedControl(cradl.input.map, row, device)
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
