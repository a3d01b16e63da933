import { resolvePath } from '../../../assets/paths.js'
import { CAMERA_PROPERTIES, PLAYER, PLAYER_PROXY, SCREEN, STANDARD_PROPERTIES } from '../../../sequence/names.js'
import { type Json, type JsonObject, listIn, objectAt } from '../json/tree.js'
import { setKey, setKeyOn } from '../sequence/edits.js'
import { relativePath, SOUND_FILE } from '../sequence/file-names.js'
import { bindingsOf, findIn, findTrack, freeName, insertTimed, tidy } from '../sequence/lists.js'
import type { Row } from '../sequence/rows.js'
import { propertyAt, trackValueAt } from '../sequence/values.js'
import { posed } from '../stage/posed.js'
import { edit } from '../state/editing.js'
import { notify } from '../state/notices.js'
import { documentAt, files, listFiles } from '../state/pack.js'
import { clipsOf, findFiles } from '../state/rigs.js'
import { duration, focusedBinding, sequence, sequencePath } from '../state/view.js'
import { ask, type Question } from '../ui/ask.js'
import { focusMainField } from '../ui/field.js'
import type { IconName } from '../ui/icon.js'
import { keyTime } from './keys.js'

const spelled = (path: string): string => relativePath(sequencePath.value ?? '', path)
const roomAfter = (time: number, wanted: number): number => tidy(Math.max(0.1, Math.min(wanted, duration.value - time)))

function addTimed(label: string, list: string, item: JsonObject): void {
  edit(`Add ${label}`, (data) => [insertTimed(data, list, item)])
  focusMainField()
}

/** A new shot gets a camera of its own, which starts from what the viewport shows. */
function addShot(time: number): void {
  const { x, y, zoom } = posed.value.camera
  edit('Add shot', (data) => {
    const binding = freeName('Camera1', bindingsOf(data))
    listIn(data, 'cameras').push({ binding, x: tidy(x, 0), y: tidy(y, 0), zoom: tidy(zoom, 2) })
    return [insertTimed(data, 'shots', { time, camera: binding })]
  })
}

function addTrack(binding: string, property: string, time: number, value?: Json): void {
  edit('Add track', (data) => [
    setKey(data, binding, property, time, value ?? propertyAt(data, binding, property, time)),
  ])
}

function addShip(time: number): void {
  const { x, y } = posed.value.places.get(PLAYER_PROXY) ?? posed.value.places.get(PLAYER) ?? { x: 0, y: 0 }
  if (findIn(sequence.value, 'paths', PLAYER_PROXY)) notify('The ship is already on a path.')
  else
    edit('Add ship', (data) => [
      setKey(data, PLAYER_PROXY, 'x', time, tidy(x, 1)),
      setKey(data, PLAYER_PROXY, 'y', time, tidy(y, 1)),
    ])
}

function bindingQuestion(check?: Question['check']): Question {
  const named = bindingsOf(sequence.value).filter((name) => name !== PLAYER)
  const focused = focusedBinding.value
  return {
    label: 'Binding',
    value: focused === undefined || focused === PLAYER ? PLAYER_PROXY : focused,
    suggestions: [...new Set([PLAYER_PROXY, ...named])],
    hint: 'PlayerProxy is the player’s ship. Any new name stands for the level’s entity of that name.',
    check: (name) =>
      name === PLAYER ? 'Player is the real pawn and cannot be moved. Use PlayerProxy.' : check?.(name),
  }
}

const FIRST_VALUES: Readonly<Record<string, Json>> = { number: 0, colour: '#ffffff', boolean: true, text: 'text' }

async function askTrack(time: number): Promise<void> {
  const standard = [...new Set([...STANDARD_PROPERTIES.keys(), ...CAMERA_PROPERTIES])]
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
  const taken = (name: string): unknown =>
    findIn(data, 'paths', name) ?? findTrack(data, name, 'x') ?? findTrack(data, name, 'y')
  const question = bindingQuestion((name) =>
    taken(name) ? 'Its position is keyed already. Delete those tracks first.' : undefined,
  )
  const [binding] = (await ask('Add a motion path', [question])) ?? []
  if (!binding) return
  const { x, y } = posed.value.places.get(binding) ?? posed.value.camera
  const points = [
    [-400, 120],
    [-200, -60],
    [0, 0],
  ].map(([dx, dy]) => [Math.round(x + dx), Math.round(y + dy)])
  const orient = findIn(data, 'cameras', binding) || findTrack(data, binding, 'rotation') ? undefined : true
  const start = Math.min(time, tidy(duration.value - roomAfter(0, 0.5)))
  const keys = [
    { time: start, value: 0, ease: 'ease-out' },
    { time: tidy(start + roomAfter(start, 3)), value: 1 },
  ]
  addEntry('path', 'paths', { binding, points, orient, keys })
}

function addEntry(label: string, list: string, entry: JsonObject): void {
  edit(`Add ${label}`, (data) => {
    listIn(data, list).push(entry)
    return [entry]
  })
}

async function askClip(time: number): Promise<void> {
  const [binding] = (await ask('Play a rig’s clip', [bindingQuestion()])) ?? []
  if (binding) addClip(binding, time)
}

function addClip(binding: string, time: number): void {
  addTimed('clip', 'clips', { time, binding, clip: clipsOf(binding)[0] ?? 'idle' })
}

async function askFile(
  title: string,
  missing: string,
  find: () => Promise<string[]>,
  ...more: Question[]
): Promise<string[]> {
  await listFiles()
  const choices = await find()
  if (choices.length === 0) notify(`The pack’s folder has no ${missing}. Put one there first.`, 'bad')
  return (choices.length > 0 && (await ask(title, [{ label: 'File', choices }, ...more]))) || []
}

async function askSound(time: number): Promise<void> {
  const find = async (): Promise<string[]> => files.value.filter((path) => SOUND_FILE.test(path))
  const [file, channel] = await askFile('Add a sound', 'sound file', find, {
    label: 'Channel',
    choices: ['sfx', 'music'],
  })
  if (file) addTimed('sound', 'sounds', { time, sound: spelled(file), channel })
}

async function askProp(): Promise<void> {
  const taken = [PLAYER, PLAYER_PROXY, SCREEN, ...bindingsOf(sequence.value)]
  const name: Question = {
    label: 'Name',
    value: freeName('Prop1', taken),
    check: (text) => (taken.includes(text) ? 'That name is taken.' : undefined),
  }
  const [file, binding] = await askFile('Add a prop', 'prop rig', () => findFiles('prop'), name)
  if (file) addEntry('prop', 'props', { binding, rig: spelled(file) })
}

async function askNested(time: number): Promise<void> {
  const find = async (): Promise<string[]> =>
    (await findFiles('sequence')).filter((path) => path !== sequencePath.value)
  const [file] = await askFile('Nest a sequence', 'other sequence', find)
  if (!file) return
  const end = tidy(time + nestedLength({ sequence: spelled(file) }))
  edit('Add nested sequence', (data) => {
    data.duration = Math.max(duration.value, end)
    return [insertTimed(data, 'sequences', { time, sequence: spelled(file) })]
  })
}

export function nestedLength({ sequence: file, rate }: JsonObject): number {
  const length = documentAt(resolvePath(sequencePath.value ?? '', String(file)))?.data.value?.duration
  return typeof length === 'number' ? length / (typeof rate === 'number' && rate > 0 ? rate : 1) : 0
}

function addFadeIn(time: number): void {
  const end = tidy(Math.min(duration.value, time + 1))
  edit('Add fade', (data) => [setKey(data, SCREEN, 'fade', time, 1), setKey(data, SCREEN, 'fade', end, 0)])
}

export interface Addition {
  readonly label: string
  readonly icon: IconName
  add(time: number): void
}

/** Everything that a sequence can hold, as the Add menu lists it. */
export const ADDITIONS = {
  shots: { label: 'Shot', icon: 'shots', add: addShot },
  subtitles: {
    label: 'Subtitle',
    icon: 'subtitles',
    add: (time) => addTimed('subtitle', 'subtitles', { time, duration: roomAfter(time, 2), text: 'New line' }),
  },
  cues: { label: 'Cue', icon: 'cues', add: (time) => addTimed('cue', 'cues', { time, name: 'cue' }) },
  sounds: { label: 'Sound…', icon: 'sounds', add: askSound },
  ship: { label: 'Player’s ship', icon: 'ship', add: addShip },
  props: { label: 'Prop…', icon: 'prop', add: askProp },
  tracks: { label: 'Property track…', icon: 'tracks', add: askTrack },
  paths: { label: 'Motion path…', icon: 'paths', add: askPath },
  clips: { label: 'Rig clip…', icon: 'clips', add: askClip },
  fade: { label: 'Fade in', icon: 'screen', add: addFadeIn },
  letterbox: { label: 'Letterbox', icon: 'screen', add: (time) => addTrack(SCREEN, 'letterbox', time, 1) },
  sequences: { label: 'Nested sequence…', icon: 'sequences', add: askNested },
} satisfies Record<string, Addition>

/** Adds one more of what a row holds. */
export function addToRow(row: Row, time = keyTime()): void {
  if (row.kind === 'clips') addClip(row.binding ?? '', time)
  else if (row.kind === 'binding') void askTrack(time)
  else if (row.kind !== 'tracks' && row.kind !== 'paths') void ADDITIONS[row.kind].add(time)
  else {
    edit('Add key', (data) => {
      const track = objectAt(data, row.paths[0])
      return track && [setKeyOn(track, time, trackValueAt(track, time))]
    })
  }
}
