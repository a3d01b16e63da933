import type { Container } from 'pixi.js'
import type { BindingPose } from '../../sequence/types.js'

const UNSCALED = { x: 1, y: 1 }

function numberOf(values: BindingPose, property: string, otherwise: number): number {
  const value = values.get(property)
  return typeof value === 'number' ? value : otherwise
}

/** Sets the standard properties that the sequence drives, and leaves the rest. */
export function applyValues(container: Container, values: BindingPose): void {
  container.position.set(numberOf(values, 'x', container.x), numberOf(values, 'y', container.y))
  container.angle = numberOf(values, 'rotation', container.angle)
  const scale = numberOf(values, 'scale', 1)
  const base = typeof values.get('scale') === 'number' ? UNSCALED : container.scale
  container.scale.set(scale * numberOf(values, 'scaleX', base.x), scale * numberOf(values, 'scaleY', base.y))
  container.alpha = Math.max(0, Math.min(1, numberOf(values, 'alpha', container.alpha)))
  container.tint = Math.max(0, Math.min(0xffffff, Math.round(numberOf(values, 'tint', container.tint))))
  const visible = values.get('visible')
  if (typeof visible === 'boolean') container.visible = visible
}
