import { parseArgs } from 'node:util'
import { diskSource, toPosix } from '../../adapters/node/disk.js'
import { packFile } from '../../adapters/node/pages.js'
import { UsageError } from '../../adapters/node/usage.js'
import { formatWarning, validateOnDisk } from '../../adapters/node/validate.js'
import { formatFault } from '../../assets/fault.js'
import type { Report } from '../../assets/validate/index.js'
import { count } from '../../common/count.js'

/** The flags by which a host names its own kinds of file. */
export const KIND_OPTIONS = {
  'rig-kind': { type: 'string', multiple: true },
  'story-kind': { type: 'string', multiple: true },
} as const

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { json: { type: 'boolean' }, ...KIND_OPTIONS },
  })
  if (positionals.length === 0) throw new UsageError('name at least one pack, or another file')
  const report = validateOnDisk(positionals.map(packFile).map(toPosix), diskSource(), {
    rigKinds: values['rig-kind'],
    storyKinds: values['story-kind'],
  })
  const valid = report.faults.length === 0
  if (values.json) console.log(JSON.stringify({ valid, ...report }, null, 2))
  else {
    printFindings(report)
    console.log(summarise(report))
  }
  return valid ? 0 : 1
}

export function printFindings({ faults, warnings }: Report): void {
  const lines = [...faults.map(formatFault), ...warnings.map(formatWarning)]
  if (lines.length > 0) console.error(lines.join('\n'))
}

function summarise({ files, faults, warnings }: Report): string {
  const also = warnings.length > 0 ? ` and ${count(warnings.length, 'warning')}` : ''
  return `Checked ${count(files.length, 'file')}: ${count(faults.length, 'fault')}${also}.`
}
