import { parseArgs } from 'node:util'
import { diskSource, toPosix } from '../../adapters/node/disk.js'
import { packFile } from '../../adapters/node/pages.js'
import { UsageError } from '../../adapters/node/usage.js'
import { formatFault } from '../../assets/fault.js'
import { type Report, validateFiles } from '../../assets/validate/index.js'

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { json: { type: 'boolean' }, 'rig-kind': { type: 'string', multiple: true } },
  })
  if (positionals.length === 0) throw new UsageError('name at least one pack, sequence or rig')
  const report = validateFiles(positionals.map(packFile).map(toPosix), diskSource(), { rigKinds: values['rig-kind'] })
  const valid = report.faults.length === 0
  if (values.json) console.log(JSON.stringify({ valid, ...report }, null, 2))
  else {
    printFindings(report)
    console.log(summarise(report))
  }
  return valid ? 0 : 1
}

export function printFindings({ faults, warnings }: Report): void {
  const lines = [...faults, ...warnings.map((warning) => ({ ...warning, cause: `warning: ${warning.cause}` }))]
  if (lines.length > 0) console.error(lines.map(formatFault).join('\n'))
}

function summarise({ files, faults, warnings }: Report): string {
  const also = warnings.length > 0 ? ` and ${count(warnings.length, 'warning')}` : ''
  return `Checked ${count(files.length, 'file')}: ${count(faults.length, 'fault')}${also}.`
}

function count(amount: number, noun: string): string {
  return `${amount || 'no'} ${noun}${amount === 1 ? '' : 's'}`
}
