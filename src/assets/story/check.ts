import type { JsonDocument } from '../document.js'
import { ContentError, type Fault } from '../fault.js'
import { filePath, isRecord } from '../fields.js'
import { didYouMean, unlessMany } from '../nearest.js'
import { keysAt, select, selectValues } from '../select.js'
import { type FileSource, lookUp } from '../validate/file-source.js'
import type { StoryEngine, StoryOutline, StoryScript, StoryTag } from './port.js'
import { tagValue } from './tags.js'

export interface StoryReport {
  /** Every story, and every file that one includes. */
  readonly files: string[]
  readonly faults: Fault[]
  readonly warnings: Fault[]
}

export interface StoryCheck extends StoryReport {
  /** The main file of each story that compiled. */
  readonly stories: readonly string[]
  /** By those files. */
  readonly outlines: ReadonlyMap<string, StoryOutline>
  /** The ids of the stories' lines and choices, which a language's `subtitles` and `voices` may name. */
  readonly ids: readonly StoryTag[]
  /** True for those too, and for an id that a story may compute, or may hold in a file that could not be read. */
  mayHaveId(id: string): boolean
}

/** The names that `validate` takes on trust, since they are those of the game's scripts and of their lines. */
export const isOfScript = (name: string): boolean => name.startsWith('script.')

/** A tag of the name that was asked for, with its value as its text. */
function tagsNamed(tags: readonly StoryTag[], name: string): StoryTag[] {
  return tags.flatMap((tag) => {
    const text = tagValue(tag.text, name)
    return text === undefined ? [] : [{ ...tag, text }]
  })
}

/** Reads a story and all that it includes. Undefined, with the faults reported, if it does not compile. */
function compile(root: string, engine: StoryEngine, source: FileSource, report: StoryReport): StoryScript | undefined {
  const folder = root.slice(0, root.lastIndexOf('/') + 1)
  const readText = (path: string): string => {
    // An include is looked up as a web server would, so that letter case counts on every system.
    const { cause } = path.startsWith(folder) ? lookUp(source, root, path.slice(folder.length)) : {}
    if (cause) throw new Error(cause)
    if (!report.files.includes(path)) report.files.push(path)
    return source.readText(path)
  }
  try {
    return engine.compile(root, readText)
  } catch (error) {
    if (error instanceof ContentError) report.faults.push(...error.faults)
    else report.faults.push({ file: root, place: '', cause: (error as Error).message })
    return undefined
  }
}

function checkPlayTags(pack: JsonDocument, tags: readonly StoryTag[], report: StoryReport): void {
  const cutscenes = new Map(selectValues(pack.data, 'cutscenes.*').map(({ path, value }) => [String(path[1]), value]))
  for (const { text, position } of tagsNamed(tags, 'play').filter(({ computed }) => !computed)) {
    if (isOfScript(text)) continue
    const [cutscene, id] = [cutscenes.get(text), JSON.stringify(text)]
    if (!cutscenes.has(text))
      report.faults.push({ ...position, cause: `the pack has no cutscene ${id}${didYouMean(text, cutscenes.keys())}` })
    else if (isRecord(cutscene) && (!Array.isArray(cutscene.holds) || cutscene.holds.includes('input'))) {
      const cause = `${id} holds input, so it waits until the foreground is free. Give it "holds": [] to play it beside this line`
      report.warnings.push({ ...position, cause })
    }
  }
}

/**
 * Compiles each story that the pack's cutscenes and the sequences' waits name, and checks the names that they share.
 * `pack` is undefined for a sequence that is checked alone.
 */
export function checkStories(
  pack: JsonDocument | undefined,
  sequences: readonly JsonDocument[],
  engine: StoryEngine,
  source: FileSource,
): StoryCheck {
  const report: StoryReport = { files: [], faults: [], warnings: [] }
  const scripts = new Map<string, StoryScript | undefined>()
  let allRead = true

  function checkUses(document: JsonDocument, pattern: string): void {
    for (const { path, value } of selectValues(document.data, pattern)) {
      const [[story], [knot]] = [select(value, 'story'), select(value, 'knot')]
      // A path that is malformed is a fault of the shape.
      if (!story || !filePath.safeParse(story.text).success) continue
      const { path: file, cause } = lookUp(source, document.file, story.text)
      if (cause) report.faults.push(document.locate({ path: [...path, 'story'], cause }))
      if (file !== undefined && !scripts.has(file)) scripts.set(file, compile(file, engine, source, report))
      const script = file === undefined ? undefined : scripts.get(file)
      allRead &&= script?.outline !== undefined
      if (!script || !knot || script.hasKnot(knot.text)) continue
      const hint = didYouMean(knot.text, script.outline?.().knots ?? [])
      const unknown = `${story.text} has no knot ${JSON.stringify(knot.text)}${hint}`
      report.faults.push(document.locate({ path: [...path, 'knot'], cause: unknown }))
    }
  }

  if (pack) checkUses(pack, 'cutscenes.*')
  for (const sequence of sequences) checkUses(sequence, 'waits.*')
  const outlines = new Map<string, StoryOutline>()
  for (const [file, script] of scripts) if (script?.outline) outlines.set(file, script.outline())
  report.warnings.push(...[...outlines.values()].flatMap(({ warnings }) => warnings))
  const tags = [...outlines.values()].flatMap((outline) => outline.tags)
  const idTags = tagsNamed(tags, 'id')
  const fixed = idTags.filter(({ computed }) => !computed)
  const ids = new Set(fixed.map(({ text }) => text))
  const mayHaveId = (id: string): boolean =>
    !allRead || ids.has(id) || isOfScript(id) || idTags.some(({ text, computed }) => computed && id.startsWith(text))

  if (pack) {
    checkPlayTags(pack, tags, report)
    for (const id of keysAt(pack.data, 'voices.*').filter((id) => !mayHaveId(id))) {
      const cause = `no story of the pack has a line with the id ${JSON.stringify(id)}${didYouMean(id, unlessMany(ids))}`
      report.faults.push(pack.locate({ path: ['voices', id], cause, inKey: true }))
    }
  }
  const stories = [...scripts].flatMap(([file, script]) => (script ? file : []))
  return { ...report, stories, outlines, ids: fixed, mayHaveId }
}
