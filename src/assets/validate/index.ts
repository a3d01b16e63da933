import { byPosition, type JsonDocument } from '../document.js'
import { type Fault, formatFault } from '../fault.js'
import { packFaults } from '../pack-read.js'
import { resolvePath } from '../paths.js'
import { countValues, keysAt } from '../select.js'
import { checkStories, type StoryCheck } from '../story/check.js'
import { directionFaults } from '../story/check-directions.js'
import type { StoryEngine } from '../story/port.js'
import type { Signature } from '../story/signature.js'
import { slipsIn } from '../story/tag-checks.js'
import { gatherStrings, untaggable, untagged } from '../strings/gather.js'
import type { TextReader } from '../strings/story-text.js'
import { backgroundFaults } from './background.js'
import { endsWithAny, FileGraph } from './file-graph.js'
import type { FileSource } from './file-source.js'
import { addLanguageFiles, checkLanguages, languageFileFaults } from './languages.js'
import { addNamedFile } from './named-file.js'
import { moodsOf, propClipFaults, proxyClipFaults, type Reached, sequencesOf } from './names.js'
import { SequenceChecks } from './sequences.js'
import { packWarnings, sequenceWarnings } from './warnings.js'

export type { FileSource }

export interface Report {
  /** Every file that was opened, in the order found. */
  readonly files: readonly string[]
  readonly faults: readonly Fault[]
  /** What is allowed, but looks like a slip. */
  readonly warnings: readonly Fault[]
}

export interface ValidateOptions {
  /** The endings of a host's own kinds of rig, such as `.glb`. Such a file need only exist. */
  readonly rigKinds?: readonly string[]
  /** The endings of stories for a host's own engine, such as `.yarn`. Such a file need only exist. */
  readonly storyKinds?: readonly string[]
  /** Compiles the other stories. Without it, they too need only exist. */
  readonly storyEngine?: StoryEngine
  /** The built-in directions. Without them, a story's directions are not checked. */
  readonly directions?: Readonly<Record<string, Signature>>
  /** Reads those stories' lines, to check their ids and translations. */
  readonly readTexts?: TextReader
}

/** Checks files of any kind, and every file that they name. Bad content never throws. */
export function validateFiles(paths: readonly string[], source: FileSource, options: ValidateOptions = {}): Report {
  const graph = new FileGraph(source, options.rigKinds ?? [])
  const engine = engineFor(options)
  for (const written of paths) {
    addNamedFile(resolvePath(written, written.slice(written.lastIndexOf('/') + 1)) || '.', graph, source, engine)
  }
  for (const { kind, document } of graph.accepted.values())
    if (kind === 'pack') addLanguageFiles(document, graph, source)
  const sequences = new SequenceChecks(graph, source)
  const inPacks = new Set<JsonDocument>()

  function addStories(pack: JsonDocument | undefined, waiting: readonly JsonDocument[]): StoryCheck {
    const stories = checkStories(pack, waiting, engine, source)
    for (const file of stories.files) graph.opened.add(file)
    graph.report(stories.faults, stories.warnings)
    return stories
  }

  function checkWords(pack: JsonDocument, reached: Reached, stories: StoryCheck): void {
    const styles = Object.fromEntries(keysAt(pack.data, 'styles.*').map((name) => [name, {}]))
    const cast = { speakers: keysAt(pack.data, 'speakers.*'), moods: moodsOf(pack, graph), styles }
    for (const outline of stories.outlines.values()) graph.report([], slipsIn(outline, cast))
    const hasLanguage = countValues(pack.data, 'languages.*') > 0
    // Reading a story's lines compiles it again, which only ids and languages call for.
    const read =
      hasLanguage || stories.ids.length > 0
        ? stories.stories.filter((file) => !endsWithAny(file, options.storyKinds ?? []))
        : []
    const strings = gatherStrings({ pack, ...reached, stories: read }, graph, source, options.readTexts)
    graph.report([], strings.slips)
    if (hasLanguage) graph.report([], [...untagged(strings.texts), ...untaggable(strings.texts)])
    checkLanguages({ pack, ...reached, stories, strings, styles }, graph)
  }

  function checkDirections(pack: JsonDocument, { outlines }: StoryCheck): void {
    const { directions } = options
    for (const [file, outline] of outlines) {
      const soundFaults = (written: string): readonly string[] => graph.check({ file }, written, 'sound').causes
      if (directions) graph.report(directionFaults(outline, { directions, pack, soundFaults }))
    }
  }

  function checkPack(pack: JsonDocument): void {
    const reached = sequencesOf(pack, graph)
    for (const sequence of reached.sequences) inPacks.add(sequence)
    const stories = addStories(pack, reached.sequences)
    graph.report(packFaults(pack), packWarnings(pack.data).map(pack.locate))
    graph.report(proxyClipFaults(pack, reached, graph))
    checkWords(pack, reached, stories)
    checkDirections(pack, stories)
    graph.report(backgroundFaults(pack, (written) => sequences.compile(graph.follow(pack, written)?.file)))
  }

  const accepted = [...graph.accepted.values()]
  for (const { kind, document } of accepted) {
    if (kind === 'language') graph.report(languageFileFaults(document))
    if (kind !== 'sequence') continue
    sequences.check(document.file)
    graph.report(propClipFaults(document, graph), sequenceWarnings(document.data).map(document.locate))
  }
  sequences.checkSubtitleFiles()
  for (const { kind, document } of accepted) if (kind === 'pack') checkPack(document)
  const lone = accepted.filter(({ kind, document }) => kind === 'sequence' && !inPacks.has(document))
  addStories(
    undefined,
    lone.map(({ document }) => document),
  )

  const files = [...graph.opened]
  return { files, faults: inOrder(graph.faults, files), warnings: inOrder(graph.warnings, files) }
}

export function engineFor({ storyEngine, storyKinds = [] }: ValidateOptions): StoryEngine {
  return {
    includesOf: () => [],
    compile(path, readText) {
      if (storyEngine && !endsWithAny(path, storyKinds)) return storyEngine.compile(path, readText)
      readText(path)
      return {
        hasKnot: () => true,
        createStory: () => {
          throw new Error(`${path} was not compiled`)
        },
      }
    },
  }
}

/** Each fault once, file by file and from top to bottom. */
function inOrder(faults: readonly Fault[], files: readonly string[]): Fault[] {
  const ranks = new Map(files.map((file, rank) => [file, rank]))
  const rankOf = ({ file }: Fault): number => ranks.get(file) ?? files.length
  const distinct = new Map(faults.map((fault) => [formatFault(fault), fault]))
  return [...distinct.values()].sort((a, b) => rankOf(a) - rankOf(b) || byPosition(a, b))
}
