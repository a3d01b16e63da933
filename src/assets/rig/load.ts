import { folded } from '../../common/names.js'
import { mixingsOf } from '../../rig/channels.js'
import {
  type Clip,
  type ConditionRule,
  DEFAULT_CAMERA,
  type EventRule,
  ONE_SHOT_DEFAULTS,
  type Picture,
  type RigDefinition,
  type State,
} from '../../rig/definition.js'
import type { FlatChannels } from '../../sequence/flat.js'
import { Sampler } from '../../sequence/sampler.js'
import { loadChannels } from '../../sequence/table.js'
import type { ReactionData, RigData } from './schema.js'

export interface FlatClip {
  readonly name: string
  readonly duration: number
  readonly loop: boolean
  readonly targets: readonly number[]
  readonly channels: FlatChannels
}

/** A rig file with its parts and keys compiled, as plain data. A build writes it, so that a game needs no compiler. */
export interface FlatRig
  extends Pick<RigData, 'density' | 'pixelArt' | 'states' | 'initial' | 'reactions' | 'camera'>,
    Pick<RigDefinition, 'file' | 'kind' | 'pictures' | 'parts' | 'parentsFirst' | 'seat' | 'backdrop'> {
  readonly rest: ArrayLike<number>
  readonly clips: readonly FlatClip[]
}

type Clips = ReadonlyMap<string, Clip>
type States = ReadonlyMap<string, State>

const STATE_FADE = 0.25
const LEAST_STRENGTH = 0.25

/** What a rig takes from a sprite sheet. */
export interface SheetContent {
  readonly frames: readonly Picture[]
  readonly clips: Clips
  readonly pixelArt: boolean | null
}

const NO_SHEET: SheetContent = { frames: [], clips: new Map(), pixelArt: false }

export function loadRig(data: FlatRig, sheet: SheetContent = NO_SHEET): RigDefinition {
  const { file, kind, pictures, parts, parentsFirst, seat, backdrop } = data
  const clips = new Map(sheet.clips)
  for (const { name, duration, loop, targets, channels } of data.clips) {
    clips.set(name, { duration, loop, targets: new Int32Array(targets), sampler: new Sampler(loadChannels(channels)) })
  }
  const states = compileStates(data, clips)
  const events: EventRule[] = []
  const conditions: ConditionRule[] = []
  for (const rule of data.reactions ?? []) {
    const { on, reason = null, state } = rule
    if (on === 'combat' || on === 'blocked') conditions.push({ on, reason, state: pick(states, state)[0] })
    else events.push(compileEvent(on, rule, clips, states))
  }
  return {
    file,
    kind,
    pictures,
    parts,
    parentsFirst,
    rest: new Float64Array(data.rest),
    images: [...new Set(pictures.flatMap((picture) => picture.image ?? []))],
    density: data.density ?? 1,
    pixelArt: data.pixelArt ?? sheet.pixelArt,
    talk: clips.get('talk') ?? null,
    mouth: clips.get('mouth') ?? null,
    mixings: mixingsOf(parts.length),
    clips,
    states: [...states.values()],
    initial: pick(states, data.initial ?? 'idle')[0],
    events,
    conditions,
    camera: { ...DEFAULT_CAMERA, ...data.camera },
    seat,
    backdrop,
  }
}

function pick<Value>(named: ReadonlyMap<string, Value>, names: string | readonly string[] = []): Value[] {
  return [names].flat().flatMap((name) => named.get(name) ?? [])
}

function compileStates(data: FlatRig, clips: Clips): States {
  const states = new Map<string, State>()
  const written: NonNullable<RigData['states']> = data.states ?? { idle: { loop: 'idle' } }
  for (const [name, { loop, enter, exit, fade = STATE_FADE, priority = 0, exclusive = false }] of Object.entries(
    written,
  )) {
    states.set(name, {
      name,
      loop: pick(clips, loop),
      enter: pick(clips, enter)[0] ?? null,
      exit: exit === undefined ? null : { ...ONE_SHOT_DEFAULTS, clips: pick(clips, exit), priority, fadeIn: 0 },
      fade,
      priority,
      exclusive,
    })
  }
  return states
}

function compileEvent(on: EventRule['on'], rule: ReactionData, clips: Clips, states: States): EventRule {
  return {
    on,
    name: rule.name === undefined ? null : folded(rule.name),
    hold: rule.hold,
    clips: pick(clips, rule.play),
    during: rule.during === undefined ? null : pick(states, rule.during),
    skill: rule.skill ?? null,
    atLeast: rule.atLeast ?? -Infinity,
    strength: rule.strength ? { least: LEAST_STRENGTH, ...rule.strength } : null,
    priority: rule.priority ?? ONE_SHOT_DEFAULTS.priority,
    replaces: rule.mix === 'replace',
    // Fading an entrance in would show the pilot seated before the clip has taken them away.
    fadeIn: rule.fadeIn ?? (on === 'activated' ? 0 : ONE_SHOT_DEFAULTS.fadeIn),
    fadeOut: rule.fadeOut ?? ONE_SHOT_DEFAULTS.fadeOut,
  }
}
