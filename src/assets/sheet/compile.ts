import { folded } from '../../common/names.js'
import { Part, partBase } from '../../rig/channels.js'
import { type Clip, type EventRule, ONE_SHOT_DEFAULTS, type RigDefinition } from '../../rig/definition.js'
import type { RigRole } from '../../rig/port.js'
import { compileRig } from '../rig/compile.js'
import type { RigData } from '../rig/schema.js'
import { standInData } from '../rig/source.js'
import type { Sheet, SheetClip } from './sheet.js'

export { misfits } from './fit.js'

/** Milliseconds. A time that rounding left just short of a frame's start shows that frame. */
const ROUNDING = 1e-6
const EVENTS = ['activated', 'xpGained', 'levelUp', 'damaged'] as const
const CONDITIONS = ['combat', 'blocked'] as const
/** Seconds for which a reaction's clip shows at least, if it loops. A face of one frame would be missed otherwise. */
const REACTION_SECONDS = 0.4
const MOOD_SECONDS = 1.2

/** A rig file that names a `sheet`. The sheet's clips drive the first part that shows one of its frames. */
export function compileRigWithSheet(data: RigData, file: string, sheet: Sheet): RigDefinition {
  const names = new Set(sheet.frames.map(({ name }) => name))
  const part = data.parts.findIndex(({ frame }) => frame !== undefined && names.has(frame))
  const targets = Int32Array.from(part < 0 ? [] : [partBase(part) + Part.frame])
  const clips = new Map(sheet.clips.map((clip) => [clip.name, compileClip(clip, sheet.durations, targets)]))
  return compileRig(data, file, { frames: sheet.frames, clips, pixelArt: sheet.pixelArt })
}

/** A sheet by itself: its states and reactions come from the names of its clips. */
export function compileSheet(file: string, sheet: Sheet, role: RigRole): RigDefinition {
  if (sheet.unplayable) throw new Error(`${file}: ${sheet.unplayable}`)
  const byKey = new Map(sheet.clips.map((clip) => [folded(clip.name), clip] as const).reverse())
  const stateOf = (key: string, priority: number): NonNullable<RigData['states']>[string] => {
    const clip = byKey.get(key)
    return { [clip?.length === null ? 'loop' : 'enter']: clip?.name, priority, fade: 0, exclusive: key === 'blocked' }
  }
  const conditions = CONDITIONS.filter((on) => byKey.has(on))
  const states = Object.fromEntries(['idle', ...conditions].map((key, priority) => [key, stateOf(key, priority)]))
  const reactions = conditions.map((on) => ({ on, state: on }))
  const data = { ...standInData(role, { frame: sheet.frames[0].name }), states, reactions }
  const rig = compileRigWithSheet(data, file, sheet)
  // By name it could be a later frame, where two share one.
  rig.rest[partBase(0) + Part.frame] = 0

  const clipAt = (key: string): Clip | null => rig.clips.get(byKey.get(folded(key))?.name as string) ?? null
  const rule = (on: EventRule['on'], key: string, seconds: number): EventRule[] => {
    const clip = clipAt(key)
    if (!clip) return []
    const named = on === 'named'
    const laps = clip.loop && !named ? Math.ceil(seconds / clip.duration) : 1
    const shot = { ...ONE_SHOT_DEFAULTS, clips: [{ ...clip, duration: clip.duration * laps }], fadeIn: 0, fadeOut: 0 }
    const match = { on, name: named ? key : null, during: null, skill: null, atLeast: -Infinity, strength: null }
    return [
      {
        ...shot,
        ...match,
        hold: named && clip.loop ? Math.max(seconds, clip.duration) : undefined,
        talk: clipAt(`talk-${key}`),
      },
    ]
  }
  const events = [
    ...EVENTS.flatMap((on) => rule(on, on, REACTION_SECONDS)),
    ...[...byKey.keys()].filter((key) => key !== 'idle').flatMap((key) => rule('named', key, MOOD_SECONDS)),
  ]
  return { ...rig, standIn: 'sheet', events, talk: clipAt('talk'), mouth: clipAt('mouth') }
}

function compileClip({ frames, length }: SheetClip, durations: readonly number[], targets: Int32Array): Clip {
  let lap = 0
  const ends = frames.map((frame) => {
    lap += durations[frame]
    return lap
  })
  const last = (length ?? frames.length) - 1
  const total = Math.floor(last / frames.length) * lap + ends[last % frames.length]
  const sampler = {
    time: 0,
    values: new Float64Array(1),
    update(): void {
      const time = Math.max(0, sampler.time * 1000) + ROUNDING
      const inLap = time % lap
      let step = 0
      if (length !== null && time >= total) step = last % frames.length
      else while (inLap >= ends[step]) step++
      sampler.values[0] = frames[step]
    },
  }
  return { duration: total / 1000, loop: length === null, targets, sampler }
}
