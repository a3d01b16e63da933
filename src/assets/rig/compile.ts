import { mixingsOf, PART_CHANNELS, partBase, STAGE_CHANNELS } from '../../rig/channels.js'
import {
  type Clip,
  type ConditionRule,
  DEFAULT_BACKDROP,
  DEFAULT_CAMERA,
  type EventRule,
  nameKey,
  ONE_SHOT_DEFAULTS,
  type Picture,
  type RigDefinition,
  type State,
} from '../../rig/definition.js'
import { parseColor } from '../../sequence/color.js'
import { compileTracks } from '../../sequence/tracks.js'
import { compileParts } from './compile-parts.js'
import type { ReactionData, RigData } from './schema.js'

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

/** The data must have passed every check. */
export function compileRig(data: RigData, file: string, sheet: SheetContent = NO_SHEET): RigDefinition {
  const { frames, ...parts } = compileParts(data, file, sheet.frames)
  const clips = new Map([...sheet.clips, ...compileClips(data, frames)])
  const states = compileStates(data, clips)
  const events: EventRule[] = []
  const conditions: ConditionRule[] = []
  for (const rule of data.reactions ?? []) {
    const { on, reason = null, state } = rule
    if (on === 'combat' || on === 'blocked') conditions.push({ on, reason, state: pick(states, state)[0] })
    else events.push(compileEvent(on, rule, clips, states))
  }
  return {
    ...parts,
    file,
    kind: data.kind,
    images: [...new Set(parts.pictures.flatMap((picture) => picture.image ?? []))],
    density: data.density ?? 1,
    pixelArt: data.pixelArt ?? sheet.pixelArt,
    talk: clips.get('talk') ?? null,
    mouth: clips.get('mouth') ?? null,
    mixings: mixingsOf(data.parts.length),
    clips,
    states: [...states.values()],
    initial: pick(states, data.initial ?? 'idle')[0],
    events,
    conditions,
    camera: { ...DEFAULT_CAMERA, ...data.camera },
    seat: data.parts.findIndex((part) => part.name === data.seat),
    backdrop: data.backdrop ? parseColor(data.backdrop) : DEFAULT_BACKDROP,
  }
}

function pick<Value>(named: ReadonlyMap<string, Value>, names: string | readonly string[] = []): Value[] {
  return [names].flat().flatMap((name) => named.get(name) ?? [])
}

function compileClips(data: RigData, frames: ReadonlyMap<string, number>): Clips {
  const parts = new Map(data.parts.map((part, index) => [part.name, index]))
  const clips = new Map<string, Clip>()
  for (const [name, { duration, loop = false, tracks = [] }] of Object.entries(data.clips ?? {})) {
    const targets = Int32Array.from(tracks, ({ binding, property }) => {
      const part = parts.get(binding)
      const offset = (STAGE_CHANNELS.get(binding) ?? PART_CHANNELS).get(property)?.offset ?? 0
      return part === undefined ? offset : partBase(part) + offset
    })
    // A pose is all numbers, so a frame's name becomes its index among the pictures.
    const numeric = tracks.map(({ property, keys }) => {
      if (property !== 'frame') return { keys }
      return {
        keys: keys.map(({ time, value }) => ({ time, value: frames.get(`${value}`) ?? -1, ease: 'hold' as const })),
      }
    })
    clips.set(name, { duration, loop, targets, sampler: compileTracks(numeric).createSampler() })
  }
  return clips
}

function compileStates(data: RigData, clips: Clips): States {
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
    name: rule.name === undefined ? null : nameKey(rule.name),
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
