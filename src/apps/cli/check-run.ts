import { UsageError } from '../../adapters/node/usage.js'
import { didYouMean } from '../../assets/nearest.js'
import { checkPatch, type Patched } from '../../testing/check/against.js'
import { type Checked, check } from '../../testing/check/check.js'
import type { CheckProgress, Subject } from '../../testing/check/game.js'
import { linesOf, type Report, reportOf } from '../../testing/check/pack/report.js'
import { standInFor } from '../../testing/check/pack/stand-in.js'
import { scenesIn } from '../../testing/check/scenes.js'
import { openPack, type PackOnDisk } from './check-pack.js'

const ADVICE = { budget: 'Give a larger --budget to go on.', patience: 'Give a --budget to go on.' }

export interface RunOptions {
  readonly against?: string
  readonly scenes?: readonly string[]
  readonly budget?: number
  /** `total` is the number of lines in the pack that is being played. */
  onProgress?(progress: CheckProgress, total: number): void
}

export interface Run {
  readonly pack: PackOnDisk
  readonly old?: PackOnDisk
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

  function subjectOf(opened: PackOnDisk): Subject {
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
  return { pack, old, checked, report: reportOf(pack, checked, ADVICE, old && (await patch(subjectOf(old)))) }
}
