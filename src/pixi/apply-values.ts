import type { Container } from 'pixi.js'
import type { BindingPose } from '../sequence/types.js'

function numberOf(values: BindingPose, property: string, otherwise: number): number {
  const value = values.get(property)
  return typeof value === 'number' ? value : otherwise
}

/** Sets the standard properties that the sequence drives, and leaves the rest. */
export function applyValues(container: Container, values: BindingPose): void {
  container.position.set(numberOf(values, 'x', container.x), numberOf(values, 'y', container.y))
  container.angle = numberOf(values, 'rotation', container.angle)
  const scale = numberOf(values, 'scale', 1)
  const base = values.get('scale') === undefined ? container.scale : { x: 1, y: 1 }
  container.scale.set(scale * numberOf(values, 'scaleX', base.x), scale * numberOf(values, 'scaleY', base.y))
  container.alpha = Math.max(0, Math.min(1, numberOf(values, 'alpha', container.alpha)))
  container.tint = Math.max(0, Math.min(0xffffff, Math.round(numberOf(values, 'tint', container.tint))))
  const visible = values.get('visible')
  if (visible !== undefined) container.visible = Boolean(visible)
}
