import { ensure } from '../../common/maps.js'
import { valueTypeOf } from '../../sequence/channels.js'
import type { SequenceData, SequenceSource, ValueType } from '../../sequence/data.js'
import { is3dPath, PLAYER, pathProperties, QUATERNION_PROPERTIES } from '../../sequence/names.js'
import { type Placement, placementsOf } from '../../sequence/placements.js'
import { TIME_SLACK } from '../../sequence/timeline.js'
import type { Fault } from '../fault.js'
import { didYouMean, unlessMany } from '../nearest.js'
import { resolvePath } from '../paths.js'
import { RESERVED_BINDINGS } from './check.js'
import { describeType, pastDuration } from './check-keys.js'
import { PLAYER_IS_FIXED } from './check-tracks.js'
import { isNumber, itemsOf, type Loose, quote, seconds } from './entries.js'
import type { NamedFile, SequenceFile } from './file.js'
import type { Library } from './library.js'
import { LIMITS, TOO_DEEP, TOO_MANY_PLACEMENTS, tooManyKeys } from './limits.js'

export interface LinkedSource extends SequenceSource {
  readonly file: SequenceFile
  readonly nested: readonly LinkedSource[]
}

/** Cycles, limits, and nested files that run past the end. It tolerates faulty and missing files. */
export function checkStructure(library: Library): Fault[] {
  const { files, rootPath } = library
  const root = files.get(rootPath)
  if (!root) return []
  const faults = new Map<NamedFile, Fault>()
  let placements = 0
  let keys = root.keys + library.linesOf(root).length
  /** False once a limit is passed, which ends the walk. */
  const visit = (file: SequenceFile, trail: readonly string[]): boolean => {
    for (const named of file.nested) {
      const child = files.get(named.path)
      const refuse = (cause: string): false => {
        faults.set(named, named.fault(cause))
        return false
      }
      if (++placements > LIMITS.placements) return refuse(TOO_MANY_PLACEMENTS)
      if (!child) continue
      if (trail.includes(named.path)) {
        refuse(`a cycle of nested sequences: ${[...trail.slice(trail.indexOf(named.path)), named.path].join(' -> ')}`)
        continue
      }
      keys += child.keys + library.linesOf(child).length
      if (keys > LIMITS.keys) return refuse(tooManyKeys(keys))
      if (trail.length > LIMITS.depth) return refuse(TOO_DEEP)
      const overrun = overrunOf(file.data, named.index, child.data)
      if (overrun) refuse(overrun)
      if (!visit(child, [...trail, named.path])) return false
    }
    return true
  }
  visit(root, [rootPath])
  return [...faults.values()]
}

function overrunOf({ sequences, duration }: Loose, index: number, child: Loose): string | undefined {
  const { time, rate = 1 } = itemsOf(sequences)[index] as Loose
  if (!isNumber(duration) || !isNumber(time) || !isNumber(rate) || !isNumber(child.duration)) return undefined
  const end = time + child.duration / rate
  if (rate <= 0 || time > duration || end <= duration + TIME_SLACK) return undefined
  return `it ends too late: ${pastDuration(seconds(end), duration)}`
}

/** The files must be free of faults. */
export function link(library: Library, path: string): LinkedSource {
  const file = library.files.get(path) as SequenceFile
  const resolved = new Map<string, string>()
  const resolve = (relative: string): string => resolvePath(path, relative)
  return {
    file,
    data: file.data as unknown as SequenceData,
    nested: file.nested.map((named) => link(library, named.path)),
    subtitles: library.linesOf(file),
    resolve: (relative) => ensure(resolved, relative, resolve),
  }
}

/** What only shows once nested files share their bindings. Each fault is at the entry that placed the file. */
export function* checkSharing(root: LinkedSource): Generator<Fault> {
  if (root.nested.length === 0) return
  const types = new Map<string, ValueType>()
  const rigs = new Map<string, string>()
  for (const placement of placementsOf(root)) {
    const { entry, source } = placement
    const causes = new Set([...clashesOf(placement, types, rigs)])
    if (!entry) continue
    const { document } = entry.parent.source.file
    for (const cause of causes) {
      yield document.locate({ path: ['sequences', entry.index], cause: `in ${source.file.document.file}, ${cause}` })
    }
    const renames = entry.parent.source.data.sequences?.[entry.index].bindings ?? []
    const used = renames.length > 0 ? entitiesOf(source) : new Set<string>()
    for (const [index, { from }] of renames.entries()) {
      if (used.has(from)) continue
      const cause = `${source.file.document.file} has no entity or prop ${quote(from)}${didYouMean(from, unlessMany(used))}`
      yield document.locate({ path: ['sequences', entry.index, 'bindings', index, 'from'], cause })
    }
  }
}

function* clashesOf(
  { source, nameOf }: Placement<LinkedSource>,
  types: Map<string, ValueType>,
  rigs: Map<string, string>,
): Generator<string> {
  const { tracks = [], paths = [], rotations = [], clips = [], props = [], cameras = [] } = source.data
  const ownCameras = new Set(cameras.map(({ binding }) => binding))
  for (const { binding } of [...tracks, ...paths, ...rotations, ...clips]) {
    if (!ownCameras.has(binding) && nameOf(binding) === PLAYER) {
      yield `${quote(binding)} is driven, and is renamed to ${PLAYER}. ${PLAYER_IS_FIXED}`
    }
  }
  const driven = [
    ...tracks.map((track) => [track.binding, track.property, valueTypeOf(track)] as const),
    ...paths.flatMap((path) =>
      pathProperties(path.orient, is3dPath(path)).map((name) => [path.binding, name, 'number'] as const),
    ),
    ...rotations.flatMap(({ binding }) => QUATERNION_PROPERTIES.map((name) => [binding, name, 'number'] as const)),
  ]
  for (const [binding, property, type] of driven) {
    if (ownCameras.has(binding)) continue
    const pair = JSON.stringify([nameOf(binding), property])
    const earlier = types.get(pair) ?? type
    types.set(pair, earlier)
    if (earlier === type) continue
    yield `${quote(property)} of ${quote(binding)} is ${describeType(type)}, but elsewhere ${describeType(earlier)}`
  }
  for (const { binding, rig } of props) {
    const [name, path] = [nameOf(binding), source.resolve(rig)]
    const earlier = rigs.get(name) ?? path
    rigs.set(name, earlier)
    if (RESERVED_BINDINGS.includes(name)) yield `the prop ${quote(binding)} is renamed to ${name}, a reserved name`
    if (earlier !== path) yield `the prop ${quote(name)} is ${path}, but elsewhere ${earlier}. Rename one in "bindings"`
  }
}

/** The entity bindings of a file and of those nested in it, by that file's names for them. */
function entitiesOf(root: LinkedSource): Set<string> {
  const names = new Set<string>()
  for (const { source, nameOf } of placementsOf(root)) {
    const { tracks = [], paths = [], rotations = [], clips = [], props = [], cameras = [] } = source.data
    const ownCameras = new Set(cameras.map(({ binding }) => binding))
    const { origin, videos = [] } = source.data
    const driven = [...tracks, ...paths, ...rotations, ...clips, ...props, ...videos].map(({ binding }) => binding)
    const marks = [origin, ...paths.flatMap(({ points }) => points.filter((point) => typeof point === 'string'))]
    for (const name of [...driven, ...marks, ...cameras.flatMap(({ follow, lookAt }) => [follow, lookAt])]) {
      if (name !== undefined && !ownCameras.has(name)) names.add(nameOf(name))
    }
  }
  return names
}
