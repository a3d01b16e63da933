import { folded } from '../../common/names.js'
import { type JsonDocument, readDocument } from '../document.js'
import { ContentError, type Fault } from '../fault.js'
import { didYouMean } from '../nearest.js'
import { fileError } from '../text.js'
import { numberedRuns, splitTags, whyUnplayable } from './frame-names.js'
import { isSheet } from './is-sheet.js'
import { readSheetFile, type SheetFile } from './read-file.js'
import { MOST_FRAMES, type TagData } from './schema.js'
import type { Sheet, SheetClip } from './sheet.js'

const PIXEL_ART_TOOLS = /aseprite|libresprite|piskel|pixelorama/i
const MOST_CLIPS = 2000

/** Reads a sprite sheet and those linked to it. Throws a `ContentError`. */
export function readSheet(document: JsonDocument, text: string, readText: (path: string) => string): Sheet {
  const first = readFile(document, text)
  return joinFiles([first, ...first.linked.map((path) => readLinked(path, readText(path)))])
}

/** As `readSheet`, for files that arrive later. */
export async function fetchSheet(
  document: JsonDocument,
  text: string,
  readText: (path: string) => Promise<string>,
): Promise<Sheet> {
  const first = readFile(document, text)
  const linked = await Promise.all(first.linked.map(async (path) => readLinked(path, await readText(path))))
  return joinFiles([first, ...linked])
}

function readFile(document: JsonDocument, text: string): SheetFile {
  if (isSheet(document.data)) return readSheetFile(document, text)
  throw fileError(document.file, 'this is not a sprite sheet: the JSON that Aseprite or TexturePacker exports')
}

function readLinked(path: string, text: string): SheetFile {
  return readFile(readDocument(text, path), text)
}

function joinFiles(files: readonly SheetFile[]): Sheet {
  const { file } = files[0].document
  const frames = files.flatMap((one) => one.frames)
  if (frames.length > MOST_FRAMES)
    throw fileError(file, `with those linked it has ${frames.length} frames, and the limit is ${MOST_FRAMES}`)
  const count = files.reduce(
    (sum, one) => sum + (one.meta.frameTags?.length ?? 0) + Object.keys(one.animations).length,
    0,
  )
  if (count > MOST_CLIPS) throw fileError(file, `it has ${count} tags and animations, and the limit is ${MOST_CLIPS}`)

  const indices = new Map(frames.map(({ name }, index) => [name, index] as const).reverse())
  const faults: Fault[] = []
  const clips = new Map<string, SheetClip>()
  // Aseprite lets two tags share a name, and each file of a multi-pack repeats the animations.
  const add = (clip: SheetClip): void => void (clips.has(clip.name) || clips.set(clip.name, clip))
  let first = 0
  let unplayable: string | undefined
  for (const { document, meta, animations, frames: own } of files) {
    unplayable ??= whyUnplayable(own, Boolean(meta.frameTags?.length))
    const split = splitTags(own)
    meta.frameTags?.forEach((tag, at) => {
      const run = split.get(tag.name)
      const cause = run ? undefined : tagProblem(tag, own.length)
      if (cause) faults.push(document.locate({ path: ['meta', 'frameTags', at, 'to'], cause }))
      else
        add(
          clipOfTag(
            tag,
            (run ?? range(tag)).map((frame) => first + frame),
          ),
        )
    })
    for (const [name, written] of Object.entries(animations)) {
      const names = written.map(String)
      const unknown = names.findIndex((frame) => !indices.has(frame))
      if (unknown >= 0) {
        const cause = `there is no frame ${JSON.stringify(names[unknown])}${didYouMean(names[unknown], indices.keys())}`
        faults.push(document.locate({ path: ['animations', name, unknown], cause }))
      } else if (names.length > 0) {
        add({ name, frames: names.map((frame) => indices.get(frame) as number), length: null })
      }
    }
    first += own.length
  }
  if (faults.length > 0) throw new ContentError(faults)
  if (clips.size === 0) {
    for (const [name, run] of [...numberedRuns(frames)].slice(0, MOST_CLIPS)) add({ name, frames: run, length: null })
    if (![...clips.keys()].some((name) => folded(name) === 'idle'))
      add({ name: 'idle', frames: [...frames.keys()], length: null })
  }
  return {
    pages: files.flatMap((one) => one.pages),
    frames,
    durations: files.flatMap((one) => one.durations),
    clips: [...clips.values()],
    unplayable,
    pixelArt: PIXEL_ART_TOOLS.test(`${files[0].meta.app}`) || null,
  }
}

function tagProblem({ name, from, to }: TagData, frames: number): string | undefined {
  if (to < from) return `the tag ${JSON.stringify(name)} ends before it starts`
  if (to < frames) return undefined
  return `the tag ${JSON.stringify(name)} runs to frame ${to}, but the last is ${frames - 1}. Export all frames, the empty ones too`
}

function range({ from, to }: TagData): number[] {
  return Array.from({ length: to - from + 1 }, (_, step) => from + step)
}

function clipOfTag({ name, direction = 'forward', repeat }: TagData, pass: number[]): SheetClip {
  if (direction.endsWith('reverse')) pass.reverse()
  const bounces = direction.startsWith('pingpong') && pass.length > 1
  const passes = Number(repeat ?? 0)
  return {
    name,
    frames: bounces ? [...pass, ...pass.slice(1, -1).reverse()] : pass,
    // As in Aseprite, each way of a ping-pong counts as one repeat, and the frame at a turn shows once.
    length: passes === 0 ? null : bounces ? passes * (pass.length - 1) + 1 : passes * pass.length,
  }
}
