import { PLAYER, PLAYER_PROXY } from '../../../sequence/names.js'
import { type JsonObject, objectsIn, textOr } from '../json/tree.js'
import { JSON_FILE, relativePath, SOUND_FILE } from '../sequence/file-names.js'
import { bindingsOf, findIn, type Kind } from '../sequence/lists.js'
import { typeOfTrack } from '../sequence/values.js'
import { files } from '../state/pack.js'
import { clipsOf } from '../state/rigs.js'
import { sequence, sequencePath } from '../state/view.js'
import type { FieldSpec } from '../ui/field.js'

type Specs = Readonly<Record<string, FieldSpec>>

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

function file(label: string, pattern: RegExp): FieldSpec {
  const suggestions = files.value
    .filter((path) => pattern.test(path))
    .map((path) => relativePath(sequencePath.value ?? '', path))
  return words(label, { suggestions })
}

function entities(): string[] {
  return [...new Set([PLAYER_PROXY, PLAYER, ...bindingsOf(sequence.value)])].filter(
    (name) => !findIn(sequence.value, 'cameras', name),
  )
}

const time = seconds('Time')
const keep = flag('Keep', 'Hands the final value to the game when the sequence ends or is skipped')
const binding = (): FieldSpec =>
  words('Binding', { suggestions: [...new Set([PLAYER_PROXY, ...bindingsOf(sequence.value)])] })

/** The fields of each kind of thing, by key. `entry` is the first selected one, or for a key its track. */
export const SPECS: Readonly<Record<Kind, { readonly title: string; fields(entry: JsonObject): Specs }>> = {
  keys: {
    title: 'Key',
    fields: (track) => ({
      time,
      value: { label: track.points ? 'Progress' : 'Value', type: typeOfTrack(track), main: true },
    }),
  },
  tracks: { title: 'Track', fields: () => ({ binding: binding(), property: words('Property', { main: true }), keep }) },
  paths: {
    title: 'Path',
    fields: () => ({
      binding: binding(),
      points: { label: 'Points', type: 'json' },
      orient: flag('Face along', 'Turns the binding to face along the path'),
      keep,
    }),
  },
  cameras: {
    title: 'Camera',
    fields: () => ({
      follow: words('Follow', {
        optional: true,
        suggestions: entities(),
        tip: 'A binding to ride with. x and y are then offsets from it',
      }),
      lookAt: words('Look at', {
        optional: true,
        suggestions: entities(),
        tip: 'A binding to centre on, as far as the look weight says',
      }),
      shakeRate: factor('Shake rate', 14, 'Changes of direction a second'),
      seed: factor('Shake seed', 0),
    }),
  },
  props: { title: 'Prop', fields: () => ({ rig: file('Rig', JSON_FILE) }) },
  shots: {
    title: 'Shot',
    fields: () => ({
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
      speaker: words('Speaker', { optional: true }),
      time,
      duration: seconds('Duration'),
      id: words('Id', { optional: true, tip: 'Names the line for translations' }),
    }),
  },
  sounds: {
    title: 'Sound',
    fields: () => ({
      sound: file('File', SOUND_FILE),
      time,
      channel: choice('Channel', { sfx: 'sfx', music: 'music' }),
      gain: factor('Gain', 1),
      duration: seconds('Cut after', { optional: true }),
      id: words('Id', { optional: true, tip: 'Names the sound, so that a language can supply its own file' }),
    }),
  },
  cues: {
    title: 'Cue',
    fields: () => ({
      name: words('Name', { main: true }),
      time,
      onSkip: choice('On skip', { drop: 'Drop it', fire: 'Fire it anyway' }),
      payload: { label: 'Payload', type: 'json', optional: true, tip: 'Any JSON, handed to the game with the cue' },
    }),
  },
  sequences: {
    title: 'Nested sequence',
    fields: () => ({
      sequence: file('File', JSON_FILE),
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
