import { walkComponents } from '../../src/components/walk.js'
import { syncWorld } from '../../src/systems/world/sync-world.js'
import type { Host } from '../../src/testing/host.js'
import { type FullRuntime, fullRuntimeOf } from '../../src/testing/invariants/full-runtime.js'
import { EXCLUSIONS, UNORDERED } from './exclusions.js'

/** These are replaced and never changed, so each is hashed once. */
const IMMUTABLE = new Set(['settings', 'map', 'builtIn', 'binding', 'holds'])
const digests = new WeakMap<object, number>()
const wordIds = new Map<string, number>()
const bits = new Int32Array(new Float64Array(1).buffer)
const float = new Float64Array(bits.buffer)
let entityNames = new Map<unknown, string>()
let low = 0
let high = 0

function mixCode(code: number): void {
  low = Math.imul(low ^ code, 0x85ebca6b)
  low ^= low >>> 13
  high = Math.imul(high + code + low, 0xc2b2ae35)
  high ^= high >>> 16
}

function idOf(word: string): number {
  const id = wordIds.get(word) ?? 0x100001 + wordIds.size
  if (id === 0x100001 + wordIds.size) wordIds.set(word, id)
  return id
}

function mix(value: unknown): void {
  if (typeof value === 'boolean') mixCode(value ? -2 : -3)
  else if (typeof value === 'string') mixCode(idOf(value))
  else if (typeof value === 'number') {
    float[0] = value + 0
    mixCode(bits[1] ^ Math.imul(bits[0], 0x9e3779b1))
  } else if (value == null) mixCode(-7)
  else if (Symbol.iterator in (value as object)) {
    for (const item of value as Iterable<unknown>) mix(item)
    mixCode(-9)
  } else for (const field in value) mixField(field, (value as Record<string, unknown>)[field])
}

function mixField(field: string, value: unknown): void {
  // An id says nothing. A host's entity goes by its name, and ours by the components that share it.
  if (field === 'entity') mix(value === null ? null : (entityNames.get(value) ?? true))
  else if (typeof value === 'object' && value !== null && IMMUTABLE.has(field)) {
    if (!digests.has(value)) digests.set(value, idOf(JSON.stringify(value)))
    mixCode(digests.get(value) as number)
  } else mix(value)
}

function restart(seed: number): void {
  low = 0x9e3779b9 ^ seed
  high = 0x7f4a7c15
}

/** Sums digests whose order cannot matter. */
class Bag {
  low = 0
  high = 0

  add(): void {
    mixCode(1)
    this.low = (this.low + low) | 0
    this.high = (this.high + high) | 0
  }
}

/**
 * A 53-bit digest of a game. It takes every field of every component, by the walk that saving uses, but for those in
 * exclusions.ts; then how far each load has got, and the host's own traps.
 */
export function fingerprint(host: Host): number {
  const runtime = fullRuntimeOf(host.cradl)
  syncWorld(runtime)
  for (const hooks of runtime.hooks) hooks.beforeSave?.()
  entityNames = new Map(Array.from(host.entities, ([name, entity]) => [entity, name]))
  const entities = new Map<number, Bag>()
  walkComponents(runtime.tableList, (name, row, index) => {
    const fields = row as unknown as Record<string, unknown>
    const reductions = EXCLUSIONS[name]
    restart(idOf(name))
    mixCode(UNORDERED.has(name) ? 0 : index)
    for (const field in fields) {
      const reduce = reductions?.[field]
      mixField(field, reduce ? reduce(fields[field] as never, fields, runtime) : fields[field])
    }
    const bag = entities.get(row.entity) ?? new Bag()
    entities.set(row.entity, bag)
    bag.add()
  })
  const whole = new Bag()
  for (const entity of entities.values()) {
    restart(entity.low)
    mixCode(entity.high)
    whole.add()
  }
  for (const item of sideFactsOf(host, runtime)) {
    restart(0)
    mix(item)
    whole.add()
  }
  return (whole.high >>> 0) * 2 ** 21 + (whole.low >>> 11)
}

function sideFactsOf({ loader, traps, camera }: Host, { bySerial, orphans, deferred, scene }: FullRuntime): unknown[] {
  const playbacks = Array.from(bySerial.values(), ({ assets }) => [
    assets.sequence !== null,
    [...assets.rigs, ...assets.sounds].map(({ load }) => load?.status),
  ])
  return [
    [playbacks, orphans.size, deferred.length, camera, scene.cockpit.rig !== null, scene.pilot.rig !== null],
    ...loader.live.map(({ path, status, script }) => [path, status, status === 'pending' && script.result]),
    ...traps.armed.map(({ callback, step }) => [callback, step?.do]),
  ]
}
