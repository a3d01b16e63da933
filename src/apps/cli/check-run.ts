import { UsageError } from '../../adapters/node/usage.js'
import { didYouMean } from '../../assets/nearest.js'
import { checkPatch, type Patched } from '../../testing/check/against.js'
import { type Checked, check } from '../../testing/check/check.js'
import type { CheckProgress, Subject } from '../../testing/check/game.js'
import { scenesIn } from '../../testing/check/scenes.js'
import { standInFor } from './check-game.js'
import { type OpenPack, openPack } from './check-pack.js'
import { linesOf, type Report, reportOf } from './check-report.js'

export interface RunOptions {
  readonly against?: string
  readonly scenes?: readonly string[]
  readonly budget?: number
  /** `total` is the number of lines in the pack that is being played. */
  onProgress?(progress: CheckProgress, total: number): void
}

export interface Run {
  readonly pack: OpenPack
  readonly old?: OpenPack
  readonly checked: Checked
  readonly report: Report
}

/** All that `cradl check` finds. Throws a `ContentError` for a pack that cannot be read. */
export async function runCheck(path: string, { against, scenes, budget, onProgress }: RunOptions = {}): Promise<Run> {
  const pack = await openPack(path)
  const old = against === undefined ? undefined : await openPack(against)
  const ids = scenesIn(pack.content).map(({ id }) => id)
  const unknown = scenes?.find((id) => !ids.includes(id))
  if (unknown !== undefined) throw new UsageError(`the pack has no scene "${unknown}"${didYouMean(unknown, ids)}`)

  function subjectOf(opened: OpenPack): Subject {
    const total = linesOf(opened).length
    return { ...standInFor(opened), budget, onProgress: (progress) => onProgress?.(progress, total) }
  }

  async function patch(from: Subject): Promise<Patched> {
    const { atlas } = await check(from, { searchesOnly: true })
    return checkPatch(
      atlas.plays.filter(({ scene }) => scenes?.includes(scene.id) ?? true),
      from,
      subjectOf(pack),
    )
  }

  const checked = await check({ ...subjectOf(pack), scenes: scenes ?? ids })
  return { pack, old, checked, report: reportOf(pack, checked, old && (await patch(subjectOf(old)))) }
}
