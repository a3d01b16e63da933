import type { ContentPack, SoundFiles } from '../../../assets/pack.js'
import { isOfScript } from '../../../assets/story/check.js'
import { tagValue } from '../../../assets/story/tags.js'
import { inkSource } from '../../ink/source.js'

export type Voices = Readonly<Record<string, SoundFiles>>

/** Shares a pack's own voices out among the ink stories, given compiled, that may speak them. The rest stay in the pack. */
export function splitVoices(
  { voices = {} }: ContentPack,
  stories: Iterable<readonly [path: string, json: string]>,
): { byStory: Map<string, Voices>; rest: Voices } {
  const all = Object.entries(voices).filter(([id]) => !isOfScript(id))
  const byStory = new Map<string, Voices>()
  const rest = new Map(Object.entries(voices))
  for (const [path, json] of all.length > 0 ? stories : []) {
    const tags = inkSource.compile(path, () => json).outline?.().tags ?? []
    const idsOf = (computed: boolean): string[] =>
      tags.flatMap((tag) => (tag.computed === computed ? (tagValue(tag.text, 'id') ?? []) : []))
    const [ids, starts] = [new Set(idsOf(false)), [...new Set(idsOf(true))]]
    const own = all.filter(([id]) => ids.has(id) || starts.some((start) => id.startsWith(start)))
    if (own.length > 0) byStory.set(path, Object.fromEntries(own))
    for (const [id] of own) rest.delete(id)
  }
  return { byStory, rest: Object.fromEntries(rest) }
}
