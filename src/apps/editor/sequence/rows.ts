import { formatPlace } from '../../../assets/document.js'
import { isObject, type Json, type JsonObject, numberOr, type Path, textOr } from '../../../assets/json-edit/tree.js'
import { ensure } from '../../../common/maps.js'
import { PLAYER_PROXY, SCREEN } from '../../../sequence/names.js'
import { fileName } from './file-names.js'
import { bindingsOf, KEYED_LISTS, type Kind, type ListName, timeOf } from './lists.js'

/** Something that stands at a time. */
export interface Item {
  readonly path: Path
  readonly place: string
  readonly data: JsonObject
  readonly time: number
  /** Undefined for an instant, and for what runs as long as its file. */
  readonly length?: number
  readonly label: string
}

export type Role = 'camera' | 'ship' | 'prop' | 'level' | 'screen'

/** One line of the timeline. */
export interface Row {
  readonly id: string
  /** The list that the row shows, or `binding` for the heading of a binding's rows. */
  readonly kind: Exclude<Kind, 'keys' | 'cameras' | 'props'> | 'binding'
  readonly label: string
  readonly binding?: string
  readonly role?: Role
  /** What selecting the row selects. */
  readonly paths: readonly Path[]
  /** The track or path that the row shows. */
  readonly track?: JsonObject
  readonly items: readonly Item[]
}

type Entry = { readonly path: Path; readonly data: JsonObject }

function entriesOf(list: Json | undefined, path: Path): Entry[] {
  const entries = Array.isArray(list) ? list.map((data, index) => ({ path: [...path, index], data })) : []
  return entries.filter((entry): entry is typeof entry & Entry => isObject(entry.data))
}

function itemOf({ path, data }: Entry, label: string, length = data.duration): Item {
  return {
    path,
    place: formatPlace(path),
    data,
    time: timeOf(data),
    label,
    length: typeof length === 'number' ? length : undefined,
  }
}

/** Items that last until the next one, unless they say otherwise. */
function spansOf(entries: Entry[], duration: number, labelOf: (data: JsonObject) => string): Item[] {
  return entries
    .toSorted((a, b) => timeOf(a.data) - timeOf(b.data))
    .map((entry, index, all) => {
      const end = all[index + 1] ? timeOf(all[index + 1].data) : duration
      return itemOf(entry, labelOf(entry.data), numberOr(entry.data.duration, Math.max(0, end - timeOf(entry.data))))
    })
}

const keyedRows = new WeakMap<JsonObject, Row>()
const KEYED_LABELS: Readonly<Record<string, string>> = { paths: 'path', rotations: 'rotation' }

/** The same row for the same track, so that a drag lays out and draws only the tracks that it changes. */
function keyedRow(binding: string, { path, data: track }: Entry): Row {
  const [id, cached] = [formatPlace(path), keyedRows.get(track)]
  if (cached?.id === id) return cached
  const row: Row = {
    id,
    kind: path[0] as (typeof KEYED_LISTS)[number],
    label: KEYED_LABELS[path[0]] ?? textOr(track.property),
    binding,
    track,
    paths: [path],
    items: entriesOf(track.keys, [...path, 'keys']).map((key) => itemOf(key, '')),
  }
  keyedRows.set(track, row)
  return row
}

/** A sound or a video may list several files, and is known by the first. */
export function firstFile(files: Json | undefined): string {
  return textOr(Array.isArray(files) ? files[0] : files)
}

function waitLabel({ story, knot, signal }: JsonObject): string {
  return story === undefined ? `signal ${textOr(signal)}` : textOr(knot, fileName(textOr(story)))
}

/** Lays a sequence out as rows. It takes a file that is partly wrong, so that faults can be seen and mended. */
export function rowsOf(data: JsonObject): Row[] {
  const duration = numberOr(data.duration, 0)
  const entries = (list: ListName): Entry[] => entriesOf(data[list], [list])
  const byBinding = (list: ListName): ((binding: string) => Entry[]) => {
    const groups = new Map<string, Entry[]>()
    for (const entry of entries(list)) ensure(groups, textOr(entry.data.binding), () => []).push(entry)
    return (binding) => groups.get(binding) ?? []
  }
  const [cameras, props, clips] = (['cameras', 'props', 'clips'] as const).map(byBinding)
  const [tracks, paths, rotations] = KEYED_LISTS.map(byBinding)
  const waits = entries('waits').map((entry) => itemOf(entry, waitLabel(entry.data)))

  const lane = (kind: Row['kind'], label: string, items: Item[], id: string = kind, binding?: string): Row => ({
    id,
    kind,
    label,
    binding,
    items,
    paths: items.map((item) => item.path),
  })
  const fileRows = (list: 'sounds' | 'videos' | 'sequences', field: string): Row[] =>
    entries(list).map((entry) => {
      const item = itemOf(entry, fileName(firstFile(entry.data[field])))
      return lane(list, item.label, [item], item.place)
    })
  const bindingRows = (binding: string): Row[] => {
    const children = [...paths(binding), ...rotations(binding), ...tracks(binding)].map((entry) =>
      keyedRow(binding, entry),
    )
    const played = spansOf(clips(binding), duration, (clip) => textOr(clip.clip))
    if (played.length > 0) children.push(lane('clips', 'clips', played, `clips/${binding}`, binding))
    const declared = [...cameras(binding), ...props(binding)].map(({ path }) => path)
    if (declared.length + children.length === 0) return []
    const special = binding === SCREEN ? 'screen' : binding === PLAYER_PROXY ? 'ship' : 'level'
    const role = cameras(binding).length > 0 ? 'camera' : props(binding).length > 0 ? 'prop' : special
    const all = [...declared, ...children.flatMap((child) => child.paths)]
    return [
      { id: `binding/${binding}`, kind: 'binding', label: binding, binding, role, paths: all, items: [] },
      ...children,
    ]
  }

  return [
    lane(
      'shots',
      'Shots',
      spansOf(entries('shots'), duration, (shot) => textOr(shot.camera, 'Game camera')),
    ),
    lane(
      'subtitles',
      'Subtitles',
      entries('subtitles').map((entry) => itemOf(entry, textOr(entry.data.text))),
    ),
    lane(
      'cues',
      'Cues',
      entries('cues').map((entry) => itemOf(entry, textOr(entry.data.name))),
    ),
    ...(waits.length > 0 ? [lane('waits', 'Waits', waits)] : []),
    ...fileRows('sounds', 'sound'),
    ...fileRows('videos', 'video'),
    ...fileRows('sequences', 'sequence'),
    ...bindingsOf(data).flatMap(bindingRows),
  ]
}
