import { parseSubtitles } from '../../../assets/subtitles/parse.js'
import type { SubtitleData } from '../../../sequence/data.js'
import { documentAt } from './pack.js'

const parsed = new Map<string, { readonly text: string; readonly lines: readonly SubtitleData[] }>()

/** The lines of a subtitle file. There are none while it has a fault, which validation reports. */
export function subtitlesOf(path: string): readonly SubtitleData[] {
  const text = documentAt(path)?.text.value ?? ''
  const cached = parsed.get(path)
  if (cached?.text === text) return cached.lines
  let lines: SubtitleData[] = []
  try {
    lines = parseSubtitles(text, path)
  } catch {
    // Shown as empty.
  }
  parsed.set(path, { text, lines })
  return lines
}
