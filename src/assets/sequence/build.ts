import type { FlatSequence } from '../../sequence/flat.js'
import type { LanguageFiles } from '../../sequence/load.js'
import { replacementOf } from './library.js'
import { readSequence } from './read.js'

/**
 * Checks a sequence, and gives it as plain JSON for `loadSequence`, with the subtitles of every language in it.
 * Throws a `ContentError` with every fault.
 */
export function buildSequence(
  path: string,
  readText: (path: string) => string,
  languages: readonly LanguageFiles[] = [],
): FlatSequence {
  const { flat } = readSequence(path, readText).program
  const translations = languages
    .filter((files) => flat.subtitles.some(({ file }) => replacementOf(file, files)))
    .map((files) => ({ files, translated: readSequence(path, readText, files).program.flat.subtitles }))
  const subtitles = flat.subtitles.map((own, index) => ({
    ...own,
    replacements: translations.flatMap(({ files, translated }) => {
      const entry = replacementOf(own.file, files)
      return entry ? [[...entry, translated[index].lines] as const] : []
    }),
  }))
  const { times, values, eases } = flat.channels
  const channels = { ...flat.channels, times: Array.from(times), values: Array.from(values), eases: Array.from(eases) }
  return { ...flat, channels, subtitles }
}
