import type { MediaKind } from '../loader-port.js'
import { isPicture } from '../rig/source.js'

const NAMES = { image: 'an image', sound: 'a sound', video: 'a video' } as const
const FORMATS = {
  image: 'SVG, PNG, JPEG, WebP, GIF or AVIF',
  sound: 'MP3, WAV, Ogg, FLAC, M4A, AAC or WebM',
  video: 'MP4 or WebM',
} as const

/** Each matches a file's first bytes, read as one character a byte. */
const SVG = /^(\xef\xbb\xbf)?\s*(?!<!doctype html|<html)(<[^>]*>[^<]*)*?<(\w+:)?svg[\s>]/i
const BITMAP = /^(\x89PNG|\xff\xd8\xff|GIF8|RIFF.{4}WEBP|.{4}ftypavi[fs])/s
// "\xff\xfe" would pass for an MPEG frame, but starts UTF-16 text.
// biome-ignore lint/suspicious/noControlCharactersInRegex: WebM's signature starts with one.
const SOUND = /^(ID3|\xff[\xe0-\xfd]|RIFF.{4}WAVE|OggS|fLaC|.{4}ftyp|\x1aE\xdf\xa3)/s
/** MP4 and WebM hold sound or video, and their first bytes seldom say which. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: as above.
const VIDEO = /^(.{4}ftyp(?!M4[AB] |avi[fs])|\x1aE\xdf\xa3)/s

function kindOf(start: string): MediaKind | undefined {
  if (BITMAP.test(start) || SVG.test(start)) return 'image'
  return SOUND.test(start) ? 'sound' : undefined
}

function charactersOf(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')
}

/** The kind that a file's name promises. */
export function mediaKindNamed(path: string): MediaKind | undefined {
  if (/\.(mp4|m4v|webm)$/i.test(path)) return 'video'
  if (/\.(mp3|wav|og[ga]|opus|flac|m4a|aac)$/i.test(path)) return 'sound'
  return isPicture(path) ? 'image' : undefined
}

/** Such as "an image", when the bytes start an image or a sound. */
export function describeMedia(bytes: Uint8Array): string | undefined {
  const kind = kindOf(charactersOf(bytes))
  return kind && NAMES[kind]
}

/** What is wrong with using the file as `needed`, worded to follow its name. Browsers go by content, and so does this. */
export function mediaProblem(bytes: Uint8Array, path: string, needed: MediaKind): string | undefined {
  const start = charactersOf(bytes)
  if (start === '') return 'is empty'
  if (start.startsWith('version https://git-lfs')) return 'is a Git LFS pointer. Fetch the file with: git lfs pull'
  if (needed === 'video' && VIDEO.test(start)) return undefined
  const kind = kindOf(start)
  if (kind === undefined) return `is not ${NAMES[needed]} (${FORMATS[needed]})`
  if (kind !== needed) return `is ${NAMES[kind]}, where ${NAMES[needed]} is needed`
  // SVG is the exception: a server tells it by its name.
  if (kind === 'image' && BITMAP.test(start) === /\.svg$/i.test(path)) {
    return BITMAP.test(start) ? 'is named as an SVG, but is a bitmap' : 'is an SVG, so its name must end in ".svg"'
  }
  return undefined
}

export function isOgg(bytes: Uint8Array): boolean {
  return charactersOf(bytes.subarray(0, 4)) === 'OggS'
}
