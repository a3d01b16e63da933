import { Compiler } from 'inkjs/full'

/** A line, or a choice on offer, as inkjs alone gives it. */
export interface Shown {
  readonly text: string
  readonly ids: readonly string[]
}

const MOST_SHOWN = 2000

/** Seeded readings of a story, each to its end or to an error of its own. */
export function readingsOf(source: string, count: number): Shown[][] {
  const story = new Compiler(source.replace(/^\uFEFF/, '')).Compile()
  return Array.from({ length: count }, (_, seed) => {
    const shown: Shown[] = []
    const show = (text: string, tags: readonly string[] | null): void => {
      const ids = (tags ?? []).filter((tag) => tag.startsWith('id:')).map((tag) => tag.slice(3).trim())
      if (text.trim() !== '' || ids.length > 0) shown.push({ text: text.trim(), ids })
    }
    let state = Math.imul(seed + 1, 0x9e3779b1)
    story.ResetState()
    story.state.storySeed = seed
    try {
      while (shown.length < MOST_SHOWN && (story.canContinue || story.currentChoices.length > 0)) {
        if (story.canContinue) {
          show(story.Continue(), story.currentTags)
          continue
        }
        for (const { text, tags } of story.currentChoices) show(text, tags)
        state = (Math.imul(state, 1664525) + 1013904223) >>> 0
        story.ChooseChoiceIndex(Math.floor((state / 2 ** 32) * story.currentChoices.length))
      }
    } catch {
      shown.push({ text: '(an error)', ids: [] })
    }
    return shown
  })
}

/** What was read under an id, but is not the text that is exported for it. Its translation would lose or gain words. */
export function misreadings(readings: readonly Shown[][], entries: ReadonlyMap<string, { source: string }>): Shown[] {
  const fits = ({ text, ids }: Shown): boolean => {
    const runs = (entries.get(ids[0])?.source ?? '').split(/\{\w+\}/)
    const pattern = runs.map((run) => run.replace(/[^\w\s]/g, '\\$&').replace(/ /g, ' *')).join('.*')
    return ids.length === 1 && new RegExp(`^${pattern}$`).test(text)
  }
  return readings.flat().filter((shown) => shown.ids.length > 0 && !fits(shown))
}
