import type { ContentError } from '../../../assets/fault.js'
import type { SourceLine } from '../../../assets/story/trace.js'
import { count } from '../../../common/count.js'
import type { Patched } from '../against.js'
import type { Checked } from '../check.js'
import { byPlace, cuesIn } from '../findings.js'
import type { Finding } from '../game.js'
import type { OpenPack } from './open.js'

export const UNREACHED = 'was never reached'
const MOST_NAMES = 5
const NOWHERE = { cutscene: null, choices: [], after: [] }

/** What `--json` prints. */
export interface Report {
  /** One that a save from the old pack shows has `old: true`, and stands in that pack's files. */
  readonly faults: readonly (Finding & { readonly old?: true })[]
  readonly warnings: readonly Finding[]
  readonly notes: readonly Finding[]
  readonly lines: { readonly reached: number; readonly total: number }
  /** What was done and what was not, in sentences. */
  readonly summary: readonly string[]
}

/** How to have a search go on, after its steps ran out and after it gave up. */
export type Advice = Readonly<Record<'budget' | 'patience', string>>

export function linesOf({ charts }: OpenPack): SourceLine[] {
  const lines = [...charts.values()].flatMap(({ sections }) => sections.flatMap((section) => section.lines))
  return [...new Map(lines.map((line) => [line.id, line])).values()]
}

function unreached(pack: OpenPack, { atlas }: Checked): Finding[] {
  const choices = new Set(
    [...pack.charts.values()].flatMap(({ sections }) =>
      sections.flatMap((section) => section.choices.map(({ id }) => id)),
    ),
  )
  return linesOf(pack)
    .filter(({ id }) => !atlas.lines.has(id))
    .map(({ id, file, line = null }) => {
      const cause = `this ${choices.has(id) ? 'choice' : 'line'} ${UNREACHED}`
      return { file, line, cause, ...NOWHERE }
    })
}

function droppedCues(pack: OpenPack, { scenes }: Checked): Finding[] {
  const found = scenes.flatMap(({ id, file }) => {
    const cues = pack.sequences.get(file)?.value?.cues.filter(({ onSkip }) => onSkip === 'drop') ?? []
    const written =
      cues.length > 0 && pack.readText
        ? cuesIn(pack, file).filter(({ name, onSkip }) => onSkip !== 'fire' && cues.some((cue) => cue.name === name))
        : undefined
    return (written ?? cues.map(({ name }) => ({ name, file, line: null }))).map(({ name, file, line }) => {
      const cause = `a skip drops the cue "${name}", so nothing but looks or sound may depend on it`
      return { file, line, cause, ...NOWHERE, cutscene: id }
    })
  })
  return [...new Map(found.map((finding) => [`${finding.file} ${finding.line} ${finding.cause}`, finding])).values()]
}

/** The variables that keep a branch shut, and that only the game could change. */
function unsetVariables({ charts }: OpenPack, { atlas }: Checked): string[] {
  const shut = atlas.plays.flatMap(({ progress }) =>
    [...progress.nearest.values()].filter(({ branch }) => !atlas.hasSeen(branch.id, !branch.holds)),
  )
  const cells = shut
    .flatMap(({ branch }) => branch.reads)
    .filter(({ id }) => ![...charts.values()].some(({ writes }) => writes.has(id)))
  return [...new Set(cells.flatMap(({ variable }) => variable?.name ?? []))]
}

function summaryOf(
  pack: OpenPack,
  checked: Checked,
  { reached, total }: Report['lines'],
  advice: Advice,
  patched?: Patched,
): string[] {
  const { scenes, plays, budget, undone } = checked
  const share =
    total > 0 ? `, and reached ${reached} of ${count(total, 'line')} (${Math.floor((100 * reached) / total)}%)` : ''
  const unset = reached < total ? unsetVariables(pack, checked) : []
  const names = [
    ...unset.slice(0, MOST_NAMES).map((name) => `"${name}"`),
    ...(unset.length > MOST_NAMES ? ['others'] : []),
  ]
  const left = [
    undone.unplayed > 0 && `${count(undone.unplayed, 'scene')} not played`,
    undone.choices > 0 && `${count(undone.choices, 'choice')} on offer not taken`,
    undone.search === 'budget' && 'more combinations of choices to try',
    undone.disturbing && 'more places at which to skip, reload or leave',
  ].filter((item) => item !== false)
  const list = (items: string[], type: 'conjunction' | 'disjunction'): string =>
    new Intl.ListFormat('en-GB', { type }).format(items)
  return [
    `Played ${count(scenes.length - undone.unplayed, 'scene')} in ${count(plays, 'play')}${share}.`,
    left.length > 0 &&
      `The budget of ${count(budget, 'step')} ran out, with ${list(left, 'conjunction')}. ${advice.budget}`,
    undone.search === 'patience' && `The search ended when it no longer found anything new. ${advice.patience}`,
    names.length > 0 && `No scene sets ${list(names, 'disjunction')}, so what the game may put there was not tried.`,
    patched && `Restored ${count(patched.saves, 'save')} from the old pack.`,
    patched?.uncompared &&
      `After ${patched.uncompared} of them the choices are no longer the same, so only problems were looked for.`,
  ].filter((sentence) => typeof sentence === 'string')
}

export function reportOf(pack: OpenPack, checked: Checked, advice: Advice, patched?: Patched): Report {
  const missed = unreached(pack, checked)
  const total = linesOf(pack).length
  const lines = { reached: total - missed.length, total }
  return {
    faults: [
      ...checked.faults.map(({ finding }) => finding),
      ...(patched?.faults ?? []).map((fault) => ({ ...fault, old: true as const })),
    ],
    warnings: [...missed, ...droppedCues(pack, checked)].sort(byPlace),
    notes: checked.notes,
    lines,
    summary: summaryOf(pack, checked, lines, advice, patched),
  }
}

export function reportOfUnreadable({ faults }: ContentError): Report {
  const findings = faults.map(({ file, line = null, place, cause }) => ({
    file,
    line,
    cause: place ? `${place}: ${cause}` : cause,
    ...NOWHERE,
  }))
  return { faults: findings, warnings: [], notes: [], lines: { reached: 0, total: 0 }, summary: [] }
}

/** Lines that were never reached, with no reached one between them, make one warning. */
export function gathered(pack: OpenPack, warnings: readonly Finding[]): Finding[] {
  const order = linesOf(pack)
    .map(({ file, line = null }) => ({ file, line }))
    .sort(byPlace)
  const ranks = new Map(order.map(({ file, line }, rank) => [`${file}:${line}`, rank]))
  const rankOf = ({ file, line, cause }: Finding): number =>
    cause.endsWith(UNREACHED) ? (ranks.get(`${file}:${line}`) as number) : Number.NaN
  const runs: Finding[][] = []
  for (const warning of warnings) {
    const last = runs.at(-1)?.at(-1)
    if (last?.file === warning.file && rankOf(warning) - rankOf(last) <= 1) runs[runs.length - 1].push(warning)
    else runs.push([warning])
  }
  return runs.map(([first, ...rest]) => {
    const end = rest.at(-1)?.line
    return rest.length > 0
      ? { ...first, cause: `${first.cause}, nor ${count(rest.length, 'more line')}${end ? `, up to line ${end}` : ''}` }
      : first
  })
}
