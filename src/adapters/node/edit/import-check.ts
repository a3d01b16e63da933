import { parse } from 'jsonc-parser'
import { readDocument } from '../../../assets/document.js'
import { ContentError } from '../../../assets/fault.js'
import { isRecord } from '../../../assets/fields.js'
import { isSheet, NATIVE_ASEPRITE } from '../../../assets/rig/source.js'
import { decodeText } from '../../../assets/text.js'
import { kindOf } from '../../../assets/validate/file-kind.js'
import { mediaProblem } from '../../../assets/validate/media-kind.js'
import { START_BYTES } from './check.js'
import { IMAGE_FILE, SOUND_FILE, TEXT_FILE, VIDEO_FILE } from './protocol.js'

export type ImportKind = 'picture' | 'rig' | 'sound' | 'video' | 'subtitles' | 'story' | 'sequence'

const MAX_PICTURE_BYTES = 32 * 2 ** 20
// biome-ignore lint/suspicious/noControlCharactersInRegex: WebM's signature starts with one.
const VIDEO = /^(.{4}ftyp|\x1aE\xdf\xa3.*V_(VP[89]|AV1|MPEG))/s
// biome-ignore lint/suspicious/noControlCharactersInRegex: no file system takes them.
const BAD_NAME = /^\.|[\x00-\x1f/\\:*?"<>|]/

function refuse(cause: string): never {
  throw new Error(cause)
}

function kindOfText(name: string, bytes: Uint8Array): ImportKind {
  const text = decodeText(bytes, name)
  if (text.trim() === '') refuse('is empty')
  if (text.includes('\0')) refuse('is not text saved as UTF-8')
  if (/\.ink$/i.test(name)) return 'story'
  if (/\.(vtt|srt)$/i.test(name)) return text.includes('-->') ? 'subtitles' : refuse('has no timed line in it')
  const data = parse(text)
  if (isSheet(data)) return 'rig'
  if (isRecord(data) && 'inkVersion' in data) return 'story'
  const kind = kindOf(readDocument(text, name).data)
  return kind === 'rig' || kind === 'sequence'
    ? kind
    : refuse('is not a sprite sheet, a rig, a sequence or a compiled story')
}

function kindOfMedia(name: string, bytes: Uint8Array): ImportKind {
  const start = bytes.subarray(0, START_BYTES)
  if (VIDEO_FILE.test(name) && VIDEO.test(Buffer.from(start).toString('latin1'))) return 'video'
  if (!IMAGE_FILE.test(name) && !SOUND_FILE.test(name)) refuse('is not a video (MP4 or WebM)')
  const picture = IMAGE_FILE.test(name)
  if (picture && bytes.length > MAX_PICTURE_BYTES)
    refuse(`is larger than the limit of ${MAX_PICTURE_BYTES / 2 ** 20} MB for a picture`)
  const problem = mediaProblem(start, name, picture ? 'image' : 'sound')
  return problem ? refuse(problem) : picture ? 'picture' : 'sound'
}

/** What a file is, by its name and its content alike. Throws why it cannot be taken in, worded to follow its name. */
export function importKindOf(name: string, bytes: Uint8Array): ImportKind {
  if (BAD_NAME.test(name)) refuse('has a name that is hidden, or that not every system allows')
  if (NATIVE_ASEPRITE.test(name))
    refuse('is Aseprite’s own file. Export a sprite sheet with JSON data, and bring both files')
  if ([IMAGE_FILE, SOUND_FILE, VIDEO_FILE].some((kind) => kind.test(name))) return kindOfMedia(name, bytes)
  if (!TEXT_FILE.test(name)) refuse('is not a picture, a sprite sheet, a sound, a video, a subtitle file or a story')
  try {
    return kindOfText(name, bytes)
  } catch (error) {
    throw error instanceof ContentError ? new Error(`cannot be read: ${error.faults[0].cause}`) : error
  }
}
