import { type Json, type JsonObject, listIn, objectAt, objectsIn } from '../../../assets/json-edit/tree.js'
import {
  AXES,
  CAMERA_3D_PROPERTIES,
  CAMERA_PROPERTIES,
  PLAYER,
  PLAYER_PROXY,
  SCREEN,
  STANDARD_PROPERTIES,
} from '../../../sequence/names.js'
import type { Place } from '../../../sequence/types.js'
import { centreOfView } from '../sequence/camera.js'
import { setKey, setKeyOn } from '../sequence/edits.js'
import { bindingsOf, findIn, findTrack, freeName, insertTimed, removeWhere, tidy } from '../sequence/lists.js'
import { isAxis } from '../sequence/places.js'
import { pointOf } from '../sequence/recording.js'
import type { Row } from '../sequence/rows.js'
import { propertyAt, trackValueAt } from '../sequence/values.js'
import { walkingClips } from '../sequence/walking.js'
import { gameBindings, posed } from '../stage/posed.js'
import { filesOfKind, knotsOf, openAllFiles, rigsFor } from '../state/catalog.js'
import { edit } from '../state/editing.js'
import { notify } from '../state/notices.js'
import { clipsOf } from '../state/rigs.js'
import { focusedBinding, sequence, sequencePath, showText, subtitleFile } from '../state/view.js'
import { ask, type Question } from '../ui/ask.js'
import { focusMainField } from '../ui/field.js'
import type { IconName } from '../ui/icon.js'
import { viewHeight } from '../viewport/projection.js'
import { firstKnot } from './create.js'
import { chooseFiles } from './import.js'
import { fromOrigin, keyTime, lengthFrom } from './keys.js'
import {
  placeNested,
  placeProp,
  placeSound,
  placeSubtitles,
  placeVideo,
  placeWait,
  spelled,
  takenBindings,
} from './place.js'
import { addFadeIn, addLetterbox } from './screen.js'
import { addShotOf } from './use-view.js'

/** In heights of the screen, from where its binding stands. */
const FIRST_PATH = [
  [-0.55, 0.17],
  [-0.28, -0.08],
  [0, 0],
]
const PATH_SIZE_3D = 5

/** Where the stage has a binding, as the file would spell it. */
function placeInFile(binding: string): Place | undefined {
  const place = posed.value.places.get(binding)
  return place && fromOrigin(sequence.value ?? {}, place)
}

function addTimed(label: string, list: string, item: JsonObject): void {
  if (edit(`Add ${label}`, (data) => [insertTimed(data, list, item)])) focusMainField()
}

/** A new shot gets a camera of its own, which starts from what the viewport shows. */
function addShot(time: number): void {
  edit('Add shot', (data) => [addShotOf(data, posed.value.camera, time)])
}

function addTrack(binding: string, property: string, time: number, value?: Json): void {
  const standing = isAxis(property) ? placeInFile(binding)?.[property] : undefined
  edit('Add track', (data) => [
    setKey(data, binding, property, time, value ?? standing ?? propertyAt(data, binding, property, time)),
  ])
}

function addShip(time: number): void {
  const place = placeInFile(PLAYER_PROXY) ?? placeInFile(PLAYER) ?? { x: 0, y: 0 }
  if (findIn(sequence.value, 'paths', PLAYER_PROXY)) notify('The ship is already on a path.')
  else
    edit('Add ship', (data) =>
      Object.entries(place).map(([axis, value]) => setKey(data, PLAYER_PROXY, axis, time, value)),
    )
}

/** `unfit` are the bindings that cannot take what is being added. */
function bindingQuestion(unfit: readonly unknown[] = [], check?: Question['check']): Question {
  const fits = (name: string | undefined): name is string =>
    name !== undefined && name !== PLAYER && !unfit.includes(name)
  const focused = focusedBinding.value
  return {
    label: 'Binding',
    value: fits(focused) ? focused : PLAYER_PROXY,
    suggestions: [...new Set([PLAYER_PROXY, ...[...bindingsOf(sequence.value), ...gameBindings.value].filter(fits)])],
    hint: 'PlayerProxy is the player’s ship. Any new name stands for the level’s entity of that name.',
    check(name) {
      if (name === PLAYER) return 'Player is the real pawn and cannot be moved. Use PlayerProxy.'
      return fits(name) ? check?.(name) : `${name} cannot take this.`
    },
  }
}

const FIRST_VALUES: Readonly<Record<string, Json>> = { number: 0, colour: '#ffffff', boolean: true, text: 'text' }

async function askTrack(time: number): Promise<void> {
  const standard = [...new Set([...STANDARD_PROPERTIES.keys(), ...CAMERA_PROPERTIES, ...CAMERA_3D_PROPERTIES])]
  const [binding, property, type] =
    (await ask('Add a property track', [
      bindingQuestion(),
      { label: 'Property', suggestions: standard },
      {
        label: 'Values',
        choices: Object.keys(FIRST_VALUES),
        hint: 'For a property of your own. The standard ones have their type.',
      },
    ])) ?? []
  if (!binding) return
  const known = standard.includes(property) || findTrack(sequence.value ?? {}, binding, property)
  addTrack(binding, property, time, known ? undefined : FIRST_VALUES[type])
}

async function askPath(time: number): Promise<void> {
  const data = sequence.value ?? {}
  const positionOf = (file: JsonObject, name: string): (JsonObject | undefined)[] =>
    AXES.map((axis) => findTrack(file, name, axis))
  // A lone key only stands it somewhere, and the path, which ends there, takes its place.
  const taken = (name: string): unknown =>
    findIn(data, 'paths', name) ?? positionOf(data, name).find((track) => objectsIn(track?.keys).length > 1)
  const question = bindingQuestion([SCREEN], (name) =>
    taken(name) ? 'Its position is keyed already. Delete those tracks first.' : undefined,
  )
  const [binding] = (await ask('Add a motion path', [question])) ?? []
  if (!binding) return
  const { camera } = posed.value
  const { x, y, z } = placeInFile(binding) ?? fromOrigin(data, centreOfView(camera))
  // It comes in from the left of what the camera shows.
  const size = z === undefined ? viewHeight() / camera.zoom : PATH_SIZE_3D
  const points = FIRST_PATH.map(([dx, dy]) =>
    pointOf(z === undefined ? { x: x + dx * size, y: y + dy * size } : { x: x + dx * size, y, z: z + dy * size }),
  )
  const walks = walkingClips(clipsOf(binding))
  // A walker faces its way by its clips, and a camera by its roll. Turning the game's own flat sprite would tilt it.
  const isSprite = z === undefined && gameBindings.value.includes(binding)
  const staysLevel = walks.walk || isSprite || findIn(data, 'cameras', binding) || findTrack(data, binding, 'rotation')
  const orient = staysLevel ? undefined : true
  const keys = [
    { time, value: 0, ease: 'ease-out' },
    { time: tidy(time + lengthFrom(time, 3)), value: 1 },
  ]
  edit('Add path', (file) => {
    const [path, standing] = [{ binding, points, orient, ...walks, keys }, positionOf(file, binding)]
    removeWhere(file.tracks, (track) => standing.includes(track))
    listIn(file, 'paths').push(path)
    return [path]
  })
}

async function askClip(time: number): Promise<void> {
  const cameras = objectsIn(sequence.value?.cameras).map(({ binding }) => binding)
  const [binding] = (await ask('Play a rig’s clip', [bindingQuestion([SCREEN, ...cameras])])) ?? []
  if (binding) addClip(binding, time)
}

function addClip(binding: string, time: number): void {
  addTimed('clip', 'clips', { time, binding, clip: clipsOf(binding)[0] ?? 'idle' })
}

async function askFile(title: string, missing: string, find: () => string[], ...more: Question[]): Promise<string[]> {
  await openAllFiles()
  const choices = find()
  if (choices.length === 0) notify(`The pack has no ${missing}. Drop one on the editor.`, 'bad')
  return (choices.length > 0 && (await ask(title, [{ label: 'File', choices }, ...more]))) || []
}

async function askSound(time: number): Promise<void> {
  const [file, channel] = await askFile('Add a sound', 'sound', () => filesOfKind('sound'), {
    label: 'Channel',
    choices: ['sfx', 'music'],
  })
  if (file) placeSound(file, time, channel)
}

async function askVideo(time: number): Promise<void> {
  const [file] = await askFile('Add a video', 'video', () => filesOfKind('video'))
  if (file) await placeVideo(file, time)
}

async function askSubtitleFile(): Promise<void> {
  const [file] = await askFile('Use a subtitle file', 'WebVTT or SRT file', () => filesOfKind('subtitles'))
  if (file) placeSubtitles(file)
}

async function askProp(): Promise<void> {
  const taken = takenBindings()
  const name: Question = {
    label: 'Name',
    value: freeName('Prop1', taken),
    check: (text) => (taken.includes(text) ? 'That name is taken.' : undefined),
  }
  const [file, binding] = await askFile('Add a prop', 'prop rig, sprite sheet or picture', () => rigsFor('prop'), name)
  if (file) placeProp(file, binding)
}

async function askNested(time: number): Promise<void> {
  const [file] = await askFile('Nest a sequence', 'other sequence', () =>
    filesOfKind('sequence').filter((path) => path !== sequencePath.value),
  )
  if (file) placeNested(file, time)
}

async function askWait(time: number): Promise<void> {
  await openAllFiles()
  const talks = filesOfKind('story').flatMap((file) =>
    [...new Set([firstKnot(file), ...knotsOf(file)])].map(
      (knot) => [knot ? `${file}: ${knot}` : file, { story: spelled(file), knot }] as const,
    ),
  )
  const waits = new Map<string, JsonObject>([...talks, ['A signal from the game', { signal: 'ready' }]])
  const [choice] = (await ask('Stop the playhead', [{ label: 'Wait for', choices: [...waits.keys()] }])) ?? []
  const wait = waits.get(choice ?? '')
  if (wait && placeWait(wait, time) && wait.signal) focusMainField()
}

function addSubtitle(time: number): void {
  if (subtitleFile.value !== undefined) showText(subtitleFile.value)
  else addTimed('subtitle', 'subtitles', { time, duration: lengthFrom(time, 2), text: 'New line' })
}

export interface Addition {
  readonly label: string
  readonly icon: IconName
  add(time: number): void
}

/** Everything that a sequence can hold, as the Add menu lists it. */
export const ADDITIONS = {
  shots: { label: 'Shot', icon: 'shots', add: addShot },
  subtitles: { label: 'Subtitle', icon: 'subtitles', add: addSubtitle },
  cues: { label: 'Cue', icon: 'cues', add: (time) => addTimed('cue', 'cues', { time, name: 'cue' }) },
  waits: { label: 'Wait…', icon: 'waits', add: askWait },
  sounds: { label: 'Sound…', icon: 'sounds', add: askSound },
  videos: { label: 'Video…', icon: 'videos', add: askVideo },
  ship: { label: 'Player’s ship', icon: 'ship', add: addShip },
  props: { label: 'Prop…', icon: 'prop', add: askProp },
  tracks: { label: 'Property track…', icon: 'tracks', add: askTrack },
  paths: { label: 'Motion path…', icon: 'paths', add: askPath },
  clips: { label: 'Rig clip…', icon: 'clips', add: askClip },
  fade: { label: 'Fade in', icon: 'screen', add: addFadeIn },
  letterbox: { label: 'Letterbox', icon: 'screen', add: addLetterbox },
  sequences: { label: 'Nested sequence…', icon: 'sequences', add: askNested },
  subtitleFile: { label: 'Lines from a file…', icon: 'subtitles', add: askSubtitleFile },
  file: { label: 'From your computer…', icon: 'import', add: chooseFiles },
} satisfies Record<string, Addition>

/** Adds one more of what a row holds. */
export function addToRow(row: Row, time = keyTime()): void {
  if (row.kind === 'clips') addClip(row.binding ?? '', time)
  else if (row.kind === 'binding') void askTrack(time)
  else if (row.kind !== 'tracks' && row.kind !== 'paths' && row.kind !== 'rotations') void ADDITIONS[row.kind].add(time)
  else {
    edit('Add key', (data) => {
      const track = objectAt(data, row.paths[0])
      return track && [setKeyOn(track, time, trackValueAt(track, time))]
    })
  }
}
