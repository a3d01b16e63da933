import { InputSuppression } from '../../src/components/holds.js'
import { PlaybackState } from '../../src/components/playback.js'
import { coreOf } from '../../src/create.js'
import type { Core } from '../../src/systems/core.js'
import { notify } from '../../src/systems/notify.js'
import { undisturbed } from '../../src/systems/perform.js'
import { previewSceneOf } from '../../src/systems/portrait/state.js'
import { needsOf } from '../../src/systems/scene/files.js'
import { Awaited } from '../../src/systems/scene/ticket.js'
import { entityOf } from '../../src/systems/world/actors.js'
import { type EntityTree, walkEntity, walkWorld } from '../../src/systems/world/walk.js'
import type { Host } from '../../src/testing/host.js'
import { EXCLUSIONS } from './exclusions.js'

/** These are replaced and never changed, so each is hashed once. */
const IMMUTABLE = new Set(['definition', 'map', 'builtIn', 'binding', 'holds'])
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
  const core = coreOf(host.cradl)
  undisturbed(core, () => notify(core, 'beforeSave'))
  const known = Array.from(host.entities, ([name, actor]) => [entityOf(core, actor), name] as const)
  entityNames = new Map(known)
  const whole = new Bag()
  const hosts = known.flatMap(([entity]) => (entity === undefined ? [] : walkEntity(core.ecs, entity)))
  for (const tree of [...walkWorld(core.ecs), ...hosts.filter(({ rows }) => rows.length > 0)]) {
    mixTree(core, tree)
    whole.add()
  }
  for (const item of sideFactsOf(host, core)) {
    restart(0)
    mix(item)
    whole.add()
  }
  return (whole.high >>> 0) * 2 ** 21 + (whole.low >>> 11)
}

function mixTree(core: Core, { rows, parts }: EntityTree): void {
  const bag = new Bag()
  for (const [{ name }, row] of rows) {
    const fields = row as unknown as Record<string, unknown>
    restart(idOf(name))
    for (const field in fields) {
      const reduce = EXCLUSIONS[name]?.[field]
      mixField(field, reduce ? reduce(fields[field] as never, fields, core) : fields[field])
    }
    bag.add()
  }
  for (const part of parts) {
    mixTree(core, part)
    bag.add()
  }
  restart(bag.low)
  mixCode(bag.high)
}

/** Of the events that are yet to be published, the invariants read these kinds. */
const CHECKED_EVENTS = ['cue', 'introEnded', 'cutsceneEnded']

function sideFactsOf({ loader, traps, camera, commands }: Host, core: Core): unknown[] {
  const { ecs, mail, gate, settings } = core
  const { cockpit, pilot } = previewSceneOf(core)
  const scenes = ecs
    .query(PlaybackState)
    .map(({ entity }) => [ecs.has(entity, Awaited), needsOf(core, entity).map(({ load }) => load?.status)])
  const pending = CHECKED_EVENTS.map((type) => mail.pending.some(({ event }) => event.type === type))
  const newestHoldLast = ecs.query(InputSuppression).map(({ owner, reason }) => [owner, reason])
  return [
    [scenes, pending, newestHoldLast, settings, gate.deferred.length, camera, cockpit.rig !== null, pilot.rig !== null],
    ...loader.live.map(({ path, status, script }) => [path, status, status === 'pending' && script.result]),
    commands.state,
    ...traps.armed.map(({ callback, step }) => [callback, step?.do]),
  ]
}
