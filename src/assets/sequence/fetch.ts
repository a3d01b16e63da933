import type { CompiledSequence } from '../../sequence/compile.js'
import type { LanguageFiles } from '../../sequence/load.js'
import { Library } from './library.js'
import { reportOn, sequenceIn } from './report.js'

/**
 * As `readSequence`, for files that arrive later. Those of one level of nesting are asked for together, and the
 * subtitle parser only once a file needs it.
 */
export async function fetchSequence(
  path: string,
  readText: (path: string) => Promise<string>,
  files?: LanguageFiles,
): Promise<CompiledSequence> {
  const library = new Library(path, files)
  for (let wanted = library.takeWanted(); wanted.length > 0; wanted = library.takeWanted()) {
    const [results, parser] = await Promise.all([
      Promise.allSettled(wanted.map(async (file) => readText(file.path))),
      wanted.some(({ isSubtitles }) => isSubtitles) ? import('../subtitles/parse.js') : undefined,
    ])
    results.forEach((result, index) => {
      const read = (): string => {
        if (result.status === 'rejected') throw result.reason
        return result.value
      }
      library.add(wanted[index], read, parser?.parseSubtitles)
    })
  }
  return sequenceIn(reportOn(library))
}
