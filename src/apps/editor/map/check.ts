import { inkSource } from '../../../adapters/ink/source.js'
import { ContentError } from '../../../assets/fault.js'
import { loadPack } from '../../../assets/index.js'
import { encodePath } from '../../../assets/paths.js'
import { ensure } from '../../../common/maps.js'
import { type Checked, check } from '../../../testing/check/check.js'
import type { CheckProgress, Finding } from '../../../testing/check/game.js'
import { openScenes } from '../../../testing/check/pack/open.js'
import { gathered, linesOf, reportOf, reportOfUnreadable, UNREACHED } from '../../../testing/check/pack/report.js'
import { standInFor } from '../../../testing/check/pack/stand-in.js'
import { RANK } from '../../../testing/check/play.js'

export interface Found extends Finding {
  readonly kind: 'fault' | 'warning' | 'unreached'
  /** The lines of the choices that lead to a fault, as `file:line`. */
  readonly way?: readonly string[]
}

export interface Way {
  readonly cutscene: string
  readonly choices: readonly string[]
}

/** What `cradl check` says of a pack. */
export interface Verdict {
  /** Faults first. Unreached lines that follow one another are one finding. */
  readonly found: readonly Found[]
  /** Every line with text, in the stories that a scene plays. */
  readonly lines: readonly { readonly file: string; readonly line: number; readonly reached: boolean }[]
  readonly summary: readonly string[]
  /** By `file:line`, a way from a new game to where that choice is offered. */
  readonly ways: ReadonlyMap<string, Way>
  /** Set if it stopped with more to try: the steps that it was allowed. */
  readonly outgrew?: number
}

export interface Progress extends CheckProgress {
  readonly total: number
}

const LONGER = 'Search longer to go on.'

function waysIn({ atlas }: Checked): Map<string, Way> {
  const ways = new Map<string, Way>()
  for (const { scene, picks, rank, start } of atlas.plays) {
    if (scene.kind !== 'cutscene' || rank !== RANK.newGame || start.seed > 0) continue
    const texts = picks.map(({ text }) => text)
    for (const [index, { among }] of picks.entries())
      for (const { key } of among) ensure(ways, key, () => ({ cutscene: scene.id, choices: texts.slice(0, index) }))
  }
  return ways
}

async function checkReadable(
  file: string,
  readText: (path: string) => string,
  budget: number | undefined,
  tell: (progress: Progress) => void,
): Promise<Verdict> {
  // Nothing is fetched: the address only gives the pack its name.
  const loaded = await loadPack(`file:///${encodePath(file)}`, { readText })
  const pack = await openScenes(loaded, {
    engine: inkSource,
    readText,
    pause: () => new Promise((go) => setTimeout(go)),
  })
  const lines = linesOf(pack)
  const checked = await check({
    ...standInFor(pack),
    budget,
    onProgress: (progress) => tell({ ...progress, total: lines.length }),
  })
  const { warnings, notes, summary } = reportOf(pack, checked, { budget: LONGER, patience: LONGER })
  const isUnreached = ({ cause }: Finding): boolean => cause.endsWith(UNREACHED)
  const { search, disturbing } = checked.undone
  return {
    found: [
      ...checked.faults.map(({ finding, way }): Found => ({ ...finding, kind: 'fault', way })),
      ...[...notes, ...warnings.filter((warning) => !isUnreached(warning))].map(
        (finding): Found => ({ ...finding, kind: 'warning' }),
      ),
      ...gathered(pack, warnings.filter(isUnreached)).map((finding): Found => ({ ...finding, kind: 'unreached' })),
    ],
    lines: lines.map(({ id, file, line = 0 }) => ({ file, line, reached: checked.atlas.lines.has(id) })),
    summary,
    ways: waysIn(checked),
    outgrew: search !== 'ideas' || disturbing ? checked.budget : undefined,
  }
}

/** Checks the pack in `file`, whose every file `readText` gives. */
export const checkTexts: typeof checkReadable = (...args) =>
  checkReadable(...args).catch((error) => {
    if (!(error instanceof ContentError)) throw error
    const found = reportOfUnreadable(error).faults.map((finding): Found => ({ ...finding, kind: 'fault' }))
    return { found, lines: [], summary: ['The pack cannot be read, so no scene was played.'], ways: new Map() }
  })
