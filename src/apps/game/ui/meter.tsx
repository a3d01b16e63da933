import type { VNode } from 'preact'

interface MeterProps {
  readonly name: string
  readonly value: number
  readonly max: number
  readonly tone?: 'teal' | 'amber' | 'coral'
}

export function Meter({ name, value, max, tone = 'teal' }: MeterProps): VNode {
  return <meter class={tone} aria-label={name} value={value} max={max} />
}
