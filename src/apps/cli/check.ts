import { parseArgs } from 'node:util'
import { UsageError } from '../../adapters/node/usage.js'
import { ContentError } from '../../assets/fault.js'
import { count } from '../../common/count.js'
import { reportOfUnreadable } from '../../testing/check/pack/report.js'
import { refuseOtherFile, writePage, writeScenarios } from './check-output.js'
import { formatFindings, verdictOf } from './check-report.js'
import { type RunOptions, runCheck } from './check-run.js'

const STAGES = { search: 'Searching', disturb: 'Skipping, reloading and leaving', patch: 'Restoring old saves' }
const CLEAR_LINE = '\r\x1b[K'
/** Milliseconds between two reports of progress: in place on a terminal, or a line each in a log. */
const PROGRESS_EVERY = process.stderr.isTTY ? 100 : 5000

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      json: { type: 'boolean' },
      against: { type: 'string' },
      html: { type: 'string' },
      scenarios: { type: 'string' },
      scene: { type: 'string', multiple: true },
      budget: { type: 'string' },
    },
  })
  if (positionals.length !== 1) throw new UsageError('name one pack')
  if (values.budget !== undefined && !/^[1-9]\d*$/.test(values.budget))
    throw new UsageError(`--budget takes a whole number of steps above 0, not "${values.budget}"`)
  if (values.html !== undefined) refuseOtherFile(values.html)

  const budget = values.budget === undefined ? undefined : Number(values.budget)
  const options = { against: values.against, scenes: values.scene, budget, onProgress: showProgress() }
  const result = await runCheck(positionals[0], options).catch((error) => {
    if (values.json && error instanceof ContentError) console.log(JSON.stringify(reportOfUnreadable(error), null, 2))
    throw error
  })
  const { pack, old, report } = result
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE)

  if (values.json) console.log(JSON.stringify(report, null, 2))
  else {
    for (const line of formatFindings(report, pack, old)) console.error(line)
    console.log([...report.summary, verdictOf(report)].join('\n'))
  }
  if (values.scenarios !== undefined) await writeScenarios(values.scenarios, result)
  if (values.html !== undefined) await writePage(values.html, result)
  return report.faults.length > 0 ? 1 : 0
}

function showProgress(): RunOptions['onProgress'] {
  let due = performance.now() + PROGRESS_EVERY
  return ({ stage, steps, budget, lines, faults }, total) => {
    if (performance.now() < due) return
    due = performance.now() + PROGRESS_EVERY
    const reached = stage === 'patch' ? count(lines, 'save') : `${lines} of ${count(total, 'line')}`
    const text = `${STAGES[stage]}, ${Math.floor((100 * steps) / budget)}%: ${reached}, ${count(faults, 'fault')}`
    process.stderr.write(process.stderr.isTTY ? `${CLEAR_LINE}${text}` : `${text}\n`)
  }
}
