import { dirname, join } from 'node:path'
import { count } from '../../common/count.js'
import type { Finding } from '../../testing/check/game.js'
import { gathered, type Report } from '../../testing/check/pack/report.js'
import type { PackOnDisk } from './check-pack.js'

function wayTo({ cutscene, choices, after, seed }: Finding): string[] {
  const through = (id: string, texts: readonly string[]): string =>
    `${id}${texts.length > 0 ? `: ${texts.join(' → ')}` : ''}`
  if (cutscene === null) return []
  return [
    ...(seed ? [`  with storySeed ${seed}`] : []),
    ...after.map((before) => `  after ${through(before.cutscene, before.choices)}`),
    `  in ${through(cutscene, choices)}`,
  ]
}

/** As a compiler would put it, with the faults last, where they are seen. Files are named from the working folder. */
export function formatFindings({ faults, warnings, notes }: Report, pack: PackOnDisk, old?: PackOnDisk): string[] {
  const heading = ({ file, line, cause }: Finding, kind: string, { path } = pack): string =>
    `${join(dirname(path), file)}${line === null ? '' : `:${line}`}: ${kind}${cause}`
  return [
    ...gathered(pack, warnings).map((warning) => heading(warning, 'warning: ')),
    ...notes.flatMap((note) => [heading(note, 'note: '), ...wayTo(note)]),
    ...faults.flatMap((fault) => [heading(fault, '', fault.old && old), ...wayTo(fault)]),
  ]
}

export const verdictOf = ({ faults, warnings }: Report): string =>
  `Found ${count(faults.length, 'fault')} and ${count(warnings.length, 'warning')}.`
