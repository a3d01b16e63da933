import {
  isObject,
  type Json,
  type JsonObject,
  objectIn,
  objectsIn,
  textOr,
  valueAt,
} from '../../../assets/json-edit/tree.js'
import { resolvePath } from '../../../assets/paths.js'
import { PLAYER, PLAYER_PROXY, SCREEN } from '../../../sequence/names.js'
import { markLocator, setFollow } from '../commands/keys.js'
import { is3dCamera } from '../sequence/camera.js'
import { relativePath } from '../sequence/file-names.js'
import { bindingsOf, findIn, type Kind } from '../sequence/lists.js'
import { numbersOf } from '../sequence/places.js'
import { pointsOf, setPoint } from '../sequence/route.js'
import { typeOfTrack } from '../sequence/values.js'
import { WALK_DIRECTIONS } from '../sequence/walking.js'
import { gameBindings } from '../stage/posed.js'
import { filesOfKind, knotsOf, rigsFor } from '../state/catalog.js'
import { packEntries } from '../state/pack.js'
import { clipsOf } from '../state/rigs.js'
import { sequence, sequencePath } from '../state/view.js'
import type { FieldSpec } from '../ui/field.js'

export interface EntrySpec extends FieldSpec {
  /** For a field that is not simply one key of its entry. */
  readonly access?: {
    read(entry: JsonObject): Json | undefined
    write(entry: JsonObject, value: Json | undefined, file: JsonObject): void
  }
}

type Specs = Readonly<Record<string, EntrySpec>>

const seconds = (label: string, more?: Partial<FieldSpec>): FieldSpec => ({ label, type: 'number', unit: 's', ...more })
const factor = (label: string, fallback: number, tip?: string): FieldSpec => ({
  label,
  type: 'number',
  optional: true,
  fallback,
  tip,
})
const words = (label: string, more?: Partial<FieldSpec>): FieldSpec => ({ label, type: 'string', ...more })
const flag = (label: string, tip: string): FieldSpec => ({
  label,
  type: 'boolean',
  optional: true,
  fallback: false,
  tip,
})

export function choice(label: string, options: Readonly<Record<string, string>>): FieldSpec {
  return { label, type: 'choice', optional: true, fallback: Object.keys(options)[0], options: Object.entries(options) }
}

/** A list of files, of which the browser takes the first that it can play, is edited as JSON. */
function file(label: string, paths: readonly string[], value?: Json): FieldSpec {
  if (Array.isArray(value)) return { label, type: 'json' }
  return words(label, { suggestions: paths.map((path) => relativePath(sequencePath.value ?? '', path)) })
}

/** The names that stand somewhere before the sequence begins. */
export function marks(): string[] {
  const isOwn = (name: string): boolean =>
    name === SCREEN ||
    name === PLAYER_PROXY ||
    ['props', 'videos'].some((list) => findIn(sequence.value, list as 'props', name))
  return entities().filter((name) => !isOwn(name))
}

/** Makes a path's first or last point a mark, or a plain point again where that mark stands. */
function pathEnd(label: string, index: 0 | -1): EntrySpec {
  const access: EntrySpec['access'] = {
    read: (path) => textOr(Array.isArray(path.points) ? path.points.at(index) : '') || undefined,
    write(path, mark) {
      const place = pointsOf(path, markLocator(sequence.value ?? {})).at(index) ?? { x: 0, y: 0 }
      setPoint(path, index, mark ?? numbersOf(place))
    },
  }
  return {
    ...words(label, {
      optional: true,
      suggestions: marks(),
      tip: 'A binding: wherever it stands when the sequence begins',
    }),
    access,
  }
}

/** A field for the clip of all headings, or one for each, since the file gives either. */
function headingClips(path: JsonObject, key: 'walk' | 'idle', label: string): Specs {
  const clip = (name: string): FieldSpec => words(name, { optional: true, suggestions: clipsOf(textOr(path.binding)) })
  const given = path[key]
  const directions = [...new Set([...WALK_DIRECTIONS, ...Object.keys(isObject(given) ? given : {})])]
  const each = directions.map((direction): [string, EntrySpec] => [
    `${key}.${direction}`,
    {
      ...clip(`${label} ${direction}`),
      access: {
        read: (entry) => valueAt(entry, [key, direction]),
        write(entry, value) {
          const clips = objectIn(entry, key)
          clips[direction] = value
          if (Object.values(clips).every((other) => other === undefined)) entry[key] = undefined
        },
      },
    },
  ])
  const asked = key === 'walk' || isObject(path.walk)
  return {
    ...(!isObject(given) && { [key]: clip(label) }),
    ...(isObject(given) || (asked && given === undefined) ? Object.fromEntries(each) : {}),
  }
}

function entities(): string[] {
  return [...new Set([PLAYER_PROXY, PLAYER, ...bindingsOf(sequence.value), ...gameBindings.value])].filter(
    (name) => !findIn(sequence.value, 'cameras', name),
  )
}

const time = seconds('Time')
const keep = flag('Keep', 'Hands the final value to the game when the sequence ends or is skipped')
const binding = (): FieldSpec =>
  words('Binding', { suggestions: [...new Set([PLAYER_PROXY, ...bindingsOf(sequence.value), ...gameBindings.value])] })

const mixing: Specs = {
  channel: choice('Channel', { sfx: 'sfx', music: 'music' }),
  gain: factor('Gain', 1),
  duration: seconds('Cut after', { optional: true }),
  id: words('Id', { optional: true, tip: 'Names it, so that a language can supply its own file' }),
}

/** The fields of each kind of thing, by key. `entry` is the first selected one, or for a key its track. */
export const SPECS: Readonly<Record<Kind, { readonly title: string; fields(entry: JsonObject): Specs }>> = {
  keys: {
    title: 'Key',
    fields: (track) => ({
      time,
      value: {
        label: track.points ? 'Progress' : 'Value',
        type: Array.isArray(valueAt(track, ['keys', 0, 'value'])) ? 'json' : typeOfTrack(track),
        main: true,
      },
    }),
  },
  tracks: { title: 'Track', fields: () => ({ binding: binding(), property: words('Property', { main: true }), keep }) },
  paths: {
    title: 'Path',
    fields: (path) => ({
      binding: binding(),
      points: { label: 'Points', type: 'json' },
      from: pathEnd('Starts at', 0),
      to: pathEnd('Ends at', -1),
      straight: flag('Straight', 'Joins the points by straight lines, and not by a curve'),
      orient: flag('Face along', 'Turns the binding to face along the path'),
      keep,
      ...headingClips(path, 'walk', 'Walk'),
      ...headingClips(path, 'idle', 'Idle'),
    }),
  },
  rotations: { title: 'Rotation', fields: () => ({ binding: binding(), keep }) },
  cameras: {
    title: 'Camera',
    fields: () => ({
      follow: {
        access: { read: ({ follow }) => follow, write: setFollow },
        ...words('Follow', {
          optional: true,
          suggestions: entities(),
          tip: 'A binding to ride with. x and y are then offsets from it',
        }),
      },
      lookAt: words('Look at', {
        optional: true,
        suggestions: entities(),
        tip: 'A binding to centre on, as far as the look weight says',
      }),
      shakeRate: factor('Shake rate', 14, 'Changes of direction a second'),
      seed: factor('Shake seed', 0),
    }),
  },
  props: { title: 'Prop', fields: () => ({ rig: file('Rig', rigsFor('prop')) }) },
  shots: {
    title: 'Shot',
    fields: ({ around }) => ({
      time,
      camera: {
        label: 'Camera',
        type: 'choice',
        options: [
          ...objectsIn(sequence.value?.cameras).map(({ binding }) => [textOr(binding), textOr(binding)] as const),
          [null, 'Game camera'],
        ],
      },
      blend: seconds('Blend', {
        optional: true,
        fallback: 0,
        main: true,
        tip: 'How long the shot before takes to turn into this one. 0 is a cut',
      }),
      ...((around !== undefined ||
        objectsIn(sequence.value?.cameras).some((camera) => is3dCamera(sequence.value ?? {}, camera))) && {
        around: words('Swing round', {
          optional: true,
          suggestions: entities(),
          tip: 'A binding that a blend between 3D cameras circles, where it would cut straight past',
        }),
      }),
    }),
  },
  clips: {
    title: 'Clip',
    fields: (clip) => ({
      clip: words('Clip', { main: true, suggestions: clipsOf(textOr(clip.binding)) }),
      binding: binding(),
      time,
      duration: seconds('Duration', { optional: true, tip: 'By default it plays until the next clip' }),
      rate: factor('Rate', 1),
      offset: seconds('Offset', { optional: true, fallback: 0 }),
    }),
  },
  subtitles: {
    title: 'Subtitle',
    fields: () => ({
      text: { label: 'Text', type: 'lines', main: true },
      speaker: words('Speaker', { optional: true, suggestions: packEntries('speakers').map(({ id }) => id) }),
      time,
      duration: seconds('Duration'),
      id: words('Id', { optional: true, tip: 'Names the line for translations' }),
    }),
  },
  sounds: {
    title: 'Sound',
    fields: ({ sound }) => ({ sound: file('File', filesOfKind('sound'), sound), time, ...mixing }),
  },
  videos: {
    title: 'Video',
    fields: ({ video, binding }) => ({
      video: file('File', filesOfKind('video'), video),
      time,
      binding: words('As a prop', {
        optional: true,
        tip: 'A name for tracks to place it by. Without one it fills the screen',
      }),
      ...(binding !== undefined && {
        width: { label: 'Width', type: 'number', optional: true, tip: 'In world units. By default, its pixels' },
        height: { label: 'Height', type: 'number', optional: true },
      }),
      ...mixing,
    }),
  },
  waits: {
    title: 'Wait',
    fields: ({ story }): Specs =>
      story === undefined
        ? {
            signal: words('Signal', { main: true, tip: 'The playhead waits until the game signals this name' }),
            time,
            timeout: seconds('Give up after', { optional: true }),
          }
        : {
            story: file('Story', filesOfKind('story')),
            knot: words('Knot', {
              optional: true,
              main: true,
              suggestions: knotsOf(resolvePath(sequencePath.value ?? '', textOr(story))),
            }),
            time,
          },
  },
  cues: {
    title: 'Cue',
    fields: () => ({
      name: words('Name', { main: true }),
      time,
      onSkip: choice('On skip', { fire: 'Fire it', drop: 'Drop it' }),
      payload: { label: 'Payload', type: 'json', optional: true, tip: 'Any JSON, handed to the game with the cue' },
    }),
  },
  sequences: {
    title: 'Nested sequence',
    fields: () => ({
      sequence: file('File', filesOfKind('sequence')),
      time,
      rate: factor('Rate', 1),
      bindings: {
        label: 'Bindings',
        type: 'json',
        optional: true,
        tip: 'Renames its bindings: [{ "from": "Ship", "to": "Escort" }]',
      },
    }),
  },
}
