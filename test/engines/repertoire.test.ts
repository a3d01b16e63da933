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

it.each([
  [['Running_A', 'Walking_Backwards', 'Walking_A', 'Walking_B', 'Jump_Idle', 'Idle'], 'Walking_A', 'Idle'],
  [['Crouch_Idle_Loop', 'Idle_Loop', 'Walk_Formal_Loop', 'Walk_Loop'], 'Walk_Loop', 'Idle_Loop'],
  [['Fox_Bite', 'Fox_Idle01', 'Fox_WalkForward'], 'Fox_WalkForward', 'Fox_Idle01'],
  [['Walk_2', 'Walk', 'idle_a', 'Idle'], 'Walk', 'Idle'],
  [['drop_running', 'jump_idle', 'Walk_Attack'], undefined, undefined],
])('finds the walk and the idle among %s', (names, walk, idle) => {
  const repertoire = Repertoire.of(names)
  expect([repertoire.plain('walk'), repertoire.plain('idle')]).toEqual([walk, idle])
  expect(repertoire.isWalk(walk ?? names[0])).toBe(walk !== undefined)
})

it('picks by heading among clips that all begin with their owner’s name', () => {
  const names = ['hero-walk-right', 'hero-walk-down', 'hero-walk-left', 'hero-walk-up']
  expect(picks(['hero-attack-left', ...names])).toEqual(names)
})
