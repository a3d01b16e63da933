import type { FaultAtPath } from '../fault.js'
import { type FoundRecord, select, selectRecords } from '../select.js'
import type { Loose } from '../sequence/entries.js'
import { keysOf, type SheetNames, selectNames, unknownNames } from './names.js'

const ONE_SHOT_KEYS = ['play', 'during', 'priority', 'mix', 'fadeIn', 'fadeOut']
const AMOUNT_KEYS = [...ONE_SHOT_KEYS, 'atLeast', 'strength']

/** What each kind of rule may say. It must say the first. */
const RULE_KEYS: ReadonlyMap<unknown, readonly string[]> = new Map([
  ['combat', ['state']],
  ['blocked', ['state', 'reason']],
  ['activated', ONE_SHOT_KEYS],
  ['named', [...ONE_SHOT_KEYS, 'name', 'hold']],
  ['damaged', AMOUNT_KEYS],
  ['xpGained', [...AMOUNT_KEYS, 'skill']],
  ['levelUp', [...AMOUNT_KEYS, 'skill']],
])
const EVERY_RULE_KEY = new Set([...RULE_KEYS.values()].flat())

/** The faults in the states and reactions. It passes over whatever has the wrong shape. */
export function checkGraph(data: Loose, sheet: SheetNames): FaultAtPath[] {
  const states = data.states === undefined ? new Set(['idle']) : keysOf(data, 'states')
  const clipsNamed = selectNames(data, 'states.*.loop', 'states.*.enter', 'states.*.exit', 'reactions.*.play')
  const statesNamed = [...select(data, 'initial'), ...selectNames(data, 'reactions.*.state', 'reactions.*.during')]
  const faults = [
    ...unknownNames('clip', clipsNamed, new Set([...sheet.clips, ...keysOf(data, 'clips')])),
    ...unknownNames('state', statesNamed, states),
    ...selectRecords(data, 'reactions.*').flatMap(checkRule),
  ]
  if (data.initial === undefined && !states.has('idle')) {
    faults.push({
      path: ['states'],
      cause: 'there is no state "idle" to start in: add one, or name another in "initial"',
    })
  }
  return faults
}

function checkRule({ path, record }: FoundRecord): FaultAtPath[] {
  const allowed = RULE_KEYS.get(record.on)
  if (!allowed) return []
  const strays = Object.keys(record).filter((key) => EVERY_RULE_KEY.has(key) && !allowed.includes(key))
  const faults = strays.map((key) => ({
    path: [...path, key],
    cause: `a rule on "${record.on}" has no use for this. It takes: ${allowed.join(', ')}`,
  }))
  const missing = [allowed[0], ...(record.on === 'named' ? ['name'] : [])].filter((key) => record[key] === undefined)
  return [...missing.map((key) => ({ path, cause: `a rule on "${record.on}" needs "${key}"` })), ...faults]
}
