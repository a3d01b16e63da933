import { expect, it } from 'vitest'
import { Repertoire } from '../../src/adapters/host/repertoire.ts'

const picks = (names, headings = [0, 90, 180, 270]) =>
  headings.map((heading) => {
    const { name, mirrored } = Repertoire.of(names).headed('walk', heading)
    return mirrored ? `<${name}` : name
  })

it.each([
  [['walk-right', 'walk-down', 'walk-left', 'walk-up']],
  [['walk_right', 'walk_down', 'walk_left', 'walk_up']],
  [['WalkRight', 'WalkDown', 'WalkLeft', 'WalkUp']],
  [['east run', 'south run', 'west run', 'north run']],
  [['right', 'down', 'left', 'up']],
])('picks each of %s by heading', (names) => {
  expect(picks(['idle-left', ...names.toReversed()])).toEqual(names)
})

it('mirrors a sheet that faces one way', () => {
  expect(picks(['walk'])).toEqual(['walk', 'walk', '<walk', 'walk'])
  expect(picks(['walk-left'], [0, 180])).toEqual(['<walk-left', 'walk-left'])
  expect(picks(['walk-side', 'walk-front', 'walk-back'])).toEqual([
    'walk-side',
    'walk-front',
    '<walk-side',
    'walk-back',
  ])
})

it('has diagonals, and without them prefers the side view', () => {
  expect(picks(['walk-up', 'walk-right', 'walk-upright'], [-45, 225, -10])).toEqual([
    'walk-upright',
    '<walk-upright',
    'walk-right',
  ])
  expect(picks(['walk-up', 'walk-right'], [-45, -46])).toEqual(['walk-right', 'walk-up'])
})

it('takes a solid’s walk by any usual name, and never its sidestep', () => {
  expect(Repertoire.of(['WalkLeft', 'Running', 'Armature|Walking']).plain('walk')).toBe('Armature|Walking')
  expect(Repertoire.of(['WalkLeft']).plain('walk')).toBeUndefined()
})
