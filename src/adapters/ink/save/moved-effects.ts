import type { StoryPatch } from '../../../assets/story/port.js'
import { fingerprint } from '../../../assets/strings/fingerprint.js'
import type { Effect } from '../map/part.js'
import type { StoryMap } from '../map/story-map.js'
import type { OldEffect } from './effect-list.js'
import type { Ground } from './ground.js'
import { groupBy } from './match-parts.js'
import type { Progress } from './progress.js'

// An effect is known by what it does. Where a patch has moved one, the save tells whether the player has had it, and
// whether they have passed its new place. If those differ it is made up for, or left out. If either is unknown, it is named.

/** Settles in `progress` the effects that have moved. Gives those that it cannot, and those that are new. */
export function settleEffects(
  before: readonly OldEffect[],
  now: readonly Effect[],
  ground: Ground,
  progress: Progress,
  { stages, vanished }: StoryPatch,
): { unsettled: Effect[]; added: ReadonlySet<Effect> } {
  const [olds, news] = [new Set(before), new Set(now)]
  const unsettled: Effect[] = []

  function keepInPlace(key: 'deed' | 'verb'): void {
    const waiting = groupBy(olds, (old) => old[key] + old.home)
    for (const effect of news) {
      const { section, ref } = effect.part
      const old =
        (ground.stays(effect.part) && waiting.get(effect[key] + ref)?.shift()) ||
        (!ground.hasEntered(section) && waiting.get(effect[key] + fingerprint(section.name))?.shift())
      if (!old) continue
      olds.delete(old)
      news.delete(effect)
      if (old.debt) progress[old.debt].add(effect)
      // Its lines have been split off from just behind the player, to a knot that may come before or after.
      if (old.behind && ground.isUntrodden(section)) unsettled.push(effect)
    }
  }

  /** `sources` are the old effects that it may be. */
  function settle(effect: Effect, sources: readonly OldEffect[], isSure: boolean): void {
    const { part } = effect
    const passed = ground.isPassed(part)
    // A knot may have been played before, so along a thread's way only this visit counts.
    const hads = sources.map(({ behind, had }) => (ground.isOnTheWay(part) ? (behind ?? had) : had))
    const matters = ground.hasEntered(part.section) || sources.some(({ entered }) => entered)
    if (matters && (passed === undefined || hads.some((had) => had !== passed))) {
      if (isSure && hads[0] !== undefined && passed !== undefined) progress[passed ? 'owed' : 'spent'].add(effect)
      else unsettled.push(effect)
    }
    if (!ground.stays(part)) progress.mark(part, passed ?? hads[0])
  }

  function follow(key: 'deed' | 'verb'): void {
    const groups = groupBy(olds, (old) => old[key])
    for (const [name, effects] of groupBy(news, (effect) => effect[key])) {
      const sources = groups.get(name) ?? []
      const isOnly = sources.length === 1 && effects.length === 1
      const isSame = isOnly && key === 'deed'
      // Staging belongs to the place where it is written, and much of it is alike.
      const isStaging = stages?.(effects[0].direction ?? '') === true
      if (sources.length === 0 || !(isStaging ? isSame : isOnly || key === 'deed')) continue
      for (const effect of effects) {
        settle(effect, sources, isSame && !isStaging && effect.apart && sources[0].apart)
        news.delete(effect)
      }
      for (const old of sources) olds.delete(old)
    }
  }

  for (const key of ['deed', 'verb'] as const) {
    keepInPlace(key)
    follow(key)
  }
  // One that has gone with its knot is named with that, or follows it.
  for (const { deed, had, lostItsKnot } of olds) if (!lostItsKnot) vanished?.(deed, had !== false)
  return { unsettled, added: news }
}

export function nameEffects(effects: readonly Effect[], map: StoryMap, { displaced }: StoryPatch): void {
  for (const part of new Set(effects.map(({ part }) => part)))
    displaced?.(map.positionOf(part.container.content[part.from]))
}
