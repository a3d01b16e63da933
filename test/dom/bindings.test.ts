import { DEFAULT_INPUT_MAP } from 'cradl'
import { controlLabel, findConflicts, rebind, unbind } from 'cradl/dom'
import { expect, it } from 'vitest'

const fire = { context: 'gameplay', action: 'fire' }

it('finds no conflict in the default map, where skip and fire share a key', () => {
  expect(findConflicts(DEFAULT_INPUT_MAP)).toEqual([])
})

it.each([
  ['key:KeyW', { context: 'gameplay', action: 'moveUp' }],
  ['key:Escape', { context: 'system', action: 'pause' }],
])('reports firing on %s as a conflict, until the other action gives it up', (control, other) => {
  const map = rebind(DEFAULT_INPUT_MAP, { ...fire, control })
  expect(findConflicts(map)).toEqual([{ control, actions: expect.arrayContaining([fire, other]) }])
  expect(findConflicts(unbind(map, { ...other, control }))).toEqual([])
})

it('replaces a control in its place, and leaves the given map alone', () => {
  const before = structuredClone(DEFAULT_INPUT_MAP)
  const map = rebind(DEFAULT_INPUT_MAP, { ...fire, control: 'key:KeyF', replace: 'key:Space' })
  expect(map.gameplay.fire.controls).toEqual(['key:KeyF', ...before.gameplay.fire.controls.slice(1)])
  expect(DEFAULT_INPUT_MAP).toEqual(before)
})

it.each([
  [{ ...fire, control: 'F' }, '"F" is not a control'],
  [{ ...fire, action: 'toString', control: 'key:KeyF' }, 'has no action "toString". It has: moveLeft'],
  [{ ...fire, context: 'menu', control: 'key:KeyF' }, 'has no context "menu"'],
])('refuses %j', (change, message) => {
  expect(() => rebind(DEFAULT_INPUT_MAP, change)).toThrow(message)
})

it.each([
  ['key:KeyW', 'Z'],
  ['key:KeyD', 'D'],
  ['key:Digit1', '1'],
  ['key:ControlLeft', 'Left Ctrl'],
  ['pointer:2', 'Right click'],
  ['pad:9', 'Start'],
  ['pad:axis1-', 'Left stick ↑'],
  ['touch:fire', 'Fire'],
])('labels %s as %s on an AZERTY keyboard', (control, label) => {
  expect(controlLabel(control, new Map(Object.entries({ KeyW: 'z', Digit1: '&' })))).toBe(label)
})
