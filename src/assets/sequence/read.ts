import type { CompiledSequence } from '../../sequence/compile.js'
import type { LanguageFiles } from '../../sequence/load.js'
import { parseSubtitles } from '../subtitles/parse.js'
import { Library } from './library.js'
import { reportOn, type SequenceReport, sequenceIn } from './report.js'

export type { SequenceReport }

/** Reads a sequence with its nested and subtitle files, and reports bad content without throwing. */
export function inspectSequence(
  path: string,
  readText: (path: string) => string,
  files?: LanguageFiles,
): SequenceReport {
  const library = new Library(path, files)
  for (let wanted = library.takeWanted(); wanted.length > 0; wanted = library.takeWanted()) {
    for (const file of wanted) library.add(file, () => readText(file.path), parseSubtitles)
  }
  return reportOn(library)
}

/** Reads and compiles a sequence. Throws a `ContentError` with every fault. */
export function readSequence(
  path: string,
  readText: (path: string) => string,
  files?: LanguageFiles,
): CompiledSequence {
  return sequenceIn(inspectSequence(path, readText, files))
}
