import { ensure } from '../../common/maps.js'
import { valueTypeOf } from '../../sequence/channels.js'
import type { SequenceData, TrackData } from '../../sequence/data.js'
import { PLAYER, PLAYER_PROXY, SCREEN } from '../../sequence/names.js'
import { checkDocument, readDocument } from '../document.js'
import { isRecord } from '../fields.js'
import { checkTrack } from '../sequence/check-tracks.js'
import { faultsFrom } from '../sequence/entries.js'
import { LIMITS, tooManyKeys } from '../sequence/limits.js'
import { trackSchema } from '../sequence/schema.js'
import { checkShape } from '../shape.js'
import { fileError } from '../text.js'
import { convertKeys, type Note } from './keys.js'
import { type NoteOn, nameOf, propsOf, type TheatreProp } from './props.js'
import { stateSchema, type TheatreSheet } from './state.js'
import { ALPHA, COLOR, DEGREES_AS_RADIANS, type Lane, laneOf, NUMBER } from './values.js'

export interface TheatreImport {
  /** By sheet id. */
  readonly sequences: ReadonlyMap<string, SequenceData>
  /** Whatever was left out or changed, one line each. */
  readonly notes: readonly string[]
}

export interface ImportOptions {
  /** Turns each static value into a track of one key. */
  readonly statics?: boolean
  /** Turns `rotation.x`, `.y` and `.z` from degrees, as Threlte and angular-three key them, into three.js's radians. */
  readonly degrees?: boolean
}

const THEATRE_DEFAULT_LENGTH = 10
const ROTATION = /^rotation\.[xyz]$/
/** Ten whole turns in radians, or a modest turn in degrees. */
const SUSPECT_ANGLE = 20 * Math.PI
const NO_CAMERAS = new Map<string, number>()

/** Converts a Theatre.js project state. Throws a `ContentError` when the text is not one. */
export function importTheatre(text: string, file: string, options: ImportOptions = {}): TheatreImport {
  const document = readDocument(text, file)
  if (!isRecord(document.data) || !('sheetsById' in document.data)) {
    throw fileError(file, 'this is not a project state exported by Theatre.js 0.4 or later: it has no "sheetsById"')
  }
  const sequences = new Map<string, SequenceData>()
  const notes = new Set<string>()
  for (const [id, sheet] of Object.entries(checkDocument(document, stateSchema).sheetsById)) {
    const name = `sheet ${JSON.stringify(id)}`
    const note: NoteOn = (subject, what) => notes.add(`${name}: ${subject}: ${what}`)
    const sequence = convertSheet(sheet ?? {}, options, note, (count) => {
      throw fileError(file, `${name} would have ${tooManyKeys(count)}`)
    })
    if (sequence) sequences.set(id, sequence)
    else notes.add(`${name}: left out: it has no tracks`)
  }
  return { sequences, notes: [...notes] }
}

function convertSheet(
  sheet: TheatreSheet,
  options: ImportOptions,
  note: NoteOn,
  overflow: (count: number) => never,
): SequenceData | undefined {
  const { tracked, statics } = propsOf(sheet, note)
  if (tracked.length === 0) return undefined
  let duration = sheet.sequence?.length ?? THEATRE_DEFAULT_LENGTH
  if (!(duration > 0 && duration <= LIMITS.magnitude)) {
    note('length', `${duration} is no duration, so it is ${THEATRE_DEFAULT_LENGTH}`)
    duration = THEATRE_DEFAULT_LENGTH
  }
  const props = options.statics ? [...tracked, ...statics] : tracked
  const objects = new Set(props.map(({ object }) => object))
  const taken = new Set<string>()
  const tracks: TrackData[] = []
  const alphas: [TheatreProp, Lane, string][] = []
  let count = 0

  const add = (prop: TheatreProp, lane: Lane, wanted: string): void => {
    const noteProp: Note = (what) => note(nameOf(prop), what)
    const keys = convertKeys(prop.frames, lane, duration, noteProp)
    const track = fitTrack({ binding: prop.object, property: wanted, keys }, lane, objects, noteProp)
    if (!track) return
    const property = freeName(wanted, (name) => taken.has(JSON.stringify([track.binding, name])))
    if (property !== wanted) noteProp(`renamed to ${JSON.stringify(property)}, since another prop has its name`)
    taken.add(JSON.stringify([track.binding, property]))
    tracks.push({ ...track, property })
    count += keys.length + 1
    if (count > LIMITS.keys) overflow(count)
  }

  for (const whole of props) {
    const usable = usableKeys(whole, duration, (what) => note(nameOf(whole), what))
    if (!usable) continue
    const { prop, lane } = usable
    const property = prop.path.join('.')
    const isAngle = lane === NUMBER && ROTATION.test(property)
    add(prop, isAngle && options.degrees ? DEGREES_AS_RADIANS : lane, property)
    if (isAngle && !options.degrees && prop.frames.some(({ value }) => Math.abs(Number(value)) > SUSPECT_ANGLE)) {
      note('rotations', 'they look like degrees, and three.js takes radians. --degrees converts them')
    }
    if (lane !== COLOR || prop.frames.every(({ value }) => ALPHA.read(value) === 1)) continue
    note(nameOf(prop), `its alpha is a track of its own, ${property}.a`)
    alphas.push([prop, ALPHA, `${property}.a`])
  }
  // Last, so that a real prop keeps its name in a clash.
  for (const alpha of alphas) add(...alpha)
  if (!options.statics) noteStatics(statics, note)
  return tracks.length > 0 ? { version: 1, duration, tracks } : undefined
}

/** A prop whose type was changed in code keeps its old keys. The export does not name the type, so most keys decide. */
function usableKeys(prop: TheatreProp, duration: number, note: Note): { prop: TheatreProp; lane: Lane } | undefined {
  const counts = new Map<Lane | undefined, number>()
  for (const { value } of prop.frames) counts.set(laneOf(value), (counts.get(laneOf(value)) ?? 0) + 1)
  counts.delete(undefined)
  const lane = [...counts].sort((a, b) => b[1] - a[1])[0]?.[0]
  if (!lane) return void note('left out: its values are not numbers, colours, booleans, strings or assets')
  const frames = prop.frames.filter(({ value }) => laneOf(value) === lane)
  const strays = prop.frames.length - frames.length
  if (strays > 0) note(`left out: ${strays} of its keys, whose values are not of type ${lane.type}`)
  const outside = frames.filter(({ position }) => position < 0 || position > duration).length
  if (outside > 0) note(`cut to the sheet's length of ${duration} s, outside which lie ${outside} of its keys`)
  return { prop: { ...prop, frames }, lane }
}

/** Makes a track acceptable where Theatre's names mean something else here. */
function fitTrack(plain: TrackData, lane: Lane, objects: ReadonlySet<string>, note: Note): TrackData | undefined {
  const [fault] = checkShape(plain, trackSchema).faults
  if (fault) return void note(`left out: its ${fault.path.at(-1)} ${fault.cause}`)
  const objectionTo = (track: TrackData): string | undefined =>
    faultsFrom((report) => checkTrack({ ...track }, undefined, NO_CAMERAS, report))[0]?.cause
  const accept = (binding: string): TrackData | undefined => {
    const { property, keys } = plain
    const typed = { binding, property, type: lane.type, keys }
    const candidates = valueTypeOf(plain) === lane.type ? [{ binding, property, keys }, typed] : [typed]
    return candidates.find((track) => !objectionTo(track))
  }
  const fitted = accept(plain.binding)
  if (fitted) return fitted
  const binding = freeName(plain.binding === PLAYER ? PLAYER_PROXY : `${SCREEN}Object`, (name) => objects.has(name))
  const reason = plain.binding === PLAYER ? `no track may move ${PLAYER}` : objectionTo(plain)
  note(`moved to the binding ${binding}: ${reason}`)
  return accept(binding)
}

export function freeName(wanted: string, isTaken: (name: string) => boolean): string {
  let name = wanted
  for (let suffix = 2; isTaken(name); suffix++) name = `${wanted}-${suffix}`
  return name
}

function noteStatics(statics: readonly TheatreProp[], note: NoteOn): void {
  const names = new Map<string, Set<string>>()
  for (const { object, path } of statics) ensure(names, object, () => new Set()).add(path.join('.'))
  for (const [object, props] of names) {
    note(JSON.stringify(object), `static values left out (--static keeps them): ${[...props].join(', ')}`)
  }
}
