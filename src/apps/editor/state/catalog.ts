import { IMAGE_FILE, SOUND_FILE, TEXT_FILE, VIDEO_FILE } from '../../../adapters/node/edit/protocol.js'
import { isObject, type JsonObject, valueAt } from '../../../assets/json-edit/tree.js'
import { readRigSource } from '../../../assets/rig/read-source.js'
import { isSheet, type RigSource } from '../../../assets/rig/source.js'
import { kindOf } from '../../../assets/validate/file-kind.js'
import { JSON_FILE } from '../sequence/file-names.js'
import { filesOfStory } from '../story/ink-text.js'
import { titlesIn } from '../story/titles.js'
import { documentAt, files, listFiles, workspace } from './pack.js'

export type FileKind =
  'picture' | 'sheet' | 'rig' | 'sound' | 'video' | 'subtitles' | 'story' | 'sequence' | 'language' | 'pack'

const BY_NAME: readonly (readonly [RegExp, FileKind])[] = [
  [IMAGE_FILE, 'picture'],
  [VIDEO_FILE, 'video'],
  [SOUND_FILE, 'sound'],
  [/\.(vtt|srt)$/i, 'subtitles'],
  [/\.ink$/i, 'story'],
]

/** Telling a kind compares every key with every known one, and the details ask on each move of a drag. */
const knownKinds = new WeakMap<JsonObject, FileKind | undefined>()

/** Undefined for a file of no kind of ours, and for a JSON file until it is open. */
export function kindOfFile(path: string): FileKind | undefined {
  if (!JSON_FILE.test(path)) return BY_NAME.find(([pattern]) => pattern.test(path))?.[1]
  const data = documentAt(path)?.parsed.value
  if (!data) return undefined
  if (!knownKinds.has(data)) knownKinds.set(data, kindOfData(data))
  return knownKinds.get(data)
}

function kindOfData(data: JsonObject): FileKind | undefined {
  if (isSheet(data)) return 'sheet'
  if (data.inkVersion !== undefined) return 'story'
  const kind = data.version === undefined ? undefined : kindOf(data)
  return kind === 'pack' || kind === 'sequence' || kind === 'rig' || kind === 'language' ? kind : undefined
}

export function filesOfKind(...kinds: FileKind[]): string[] {
  // A WebM may be a sound or a video.
  const isSound = (path: string): boolean => kinds.includes('sound') && SOUND_FILE.test(path)
  return files.value.filter((path) => isSound(path) || kinds.some((kind) => kind === kindOfFile(path)))
}

/** The rig files of a role first, and then the sheets and pictures, which serve in any. */
export function rigsFor(role: 'prop' | 'pilot' | 'ship' | 'cockpit'): string[] {
  const own = filesOfKind('rig').filter((path) => documentAt(path)?.data.value?.kind === role)
  return [...own, ...filesOfKind('sheet'), ...filesOfKind('picture')]
}

/** Opens every text file of the pack, so that their kinds, and what they name, are known. */
export async function openAllFiles(): Promise<void> {
  await listFiles()
  await Promise.allSettled(files.value.filter((path) => TEXT_FILE.test(path)).map((path) => workspace.open(path)))
}

/** A rig, sheet or picture as the loader would read it. Undefined while it has a fault, or is not open yet. */
export function rigSourceOf(path: string): RigSource | undefined {
  try {
    return readRigSource(path, (file) => documentAt(file)?.text.value ?? '')
  } catch {
    return undefined
  }
}

const textOf = (path: string): string => documentAt(path)?.text.value ?? ''

/** The knots of a story, in its own file and those that it includes. */
export function knotsOf(path: string): string[] {
  if (JSON_FILE.test(path)) {
    const root = valueAt(documentAt(path)?.data.value, ['root'])
    const named = Array.isArray(root) ? root.at(-1) : undefined
    return Object.keys(isObject(named) ? named : {}).filter((name) => /^[^# ]+$/.test(name))
  }
  const titles = filesOfStory(path, textOf).flatMap((file) => titlesIn(textOf(file)))
  return titles.flatMap(({ name, isFunction }) => (isFunction ? [] : name))
}

/** The ink files that no other includes. */
export function storyRoots(): string[] {
  const stories = filesOfKind('story').filter((file) => /\.ink$/i.test(file))
  const included = stories.flatMap((file) => filesOfStory(file, textOf).slice(1))
  return stories.filter((file) => !included.includes(file))
}
