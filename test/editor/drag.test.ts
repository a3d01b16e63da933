import { expect, it, onTestFinished, vi } from 'vitest'
import { drag } from '../../src/apps/editor/ui/drag.js'

it('follows the finger that began it, and no other', () => {
  const page = new EventTarget()
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page))
  vi.stubGlobal('requestAnimationFrame', () => {})
  onTestFinished(() => vi.unstubAllGlobals())
  const finger = (type, pointerId, clientX) => Object.assign(new Event(type), { pointerId, clientX, clientY: 0 })
  const heard = []
  drag(finger('pointerdown', 1, 0), { move: (dx) => heard.push(dx), end: () => heard.push('end') })
  for (const event of [
    ['pointermove', 2, 300],
    ['pointerup', 2, 300],
    ['pointermove', 1, 20],
    ['pointerup', 1, 20],
  ])
    page.dispatchEvent(finger(...event))
  expect(heard).toEqual([20, 'end'])
})
