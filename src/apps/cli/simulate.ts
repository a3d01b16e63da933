import { once } from 'node:events'
import { sep } from 'node:path'
import { parseArgs } from 'node:util'
import { inkSource } from '../../adapters/ink/source.js'
import { readText } from '../../adapters/node/files.js'
import { UsageError } from '../../adapters/node/usage.js'
import { ContentError, type Fault } from '../../assets/fault.js'
import { type OpenScenario, openScenario, playScenario } from '../../testing/run-scenario.js'
import { describeChanges } from '../../testing/timeline.js'

export async function run(args: string[]): Promise<void> {
  const { values, positionals: files } = parseArgs({
    args,
    options: { trace: { type: 'boolean' } },
    allowPositionals: true,
  })
  if (files.length === 0) throw new UsageError('name at least one scenario file')

  for (const [index, open] of openAll(files).entries()) {
    if (values.trace) {
      for (const line of playScenario(open)) await print(JSON.stringify(line))
    } else {
      await print(files[index])
      for (const change of describeChanges(playScenario(open))) await print(change)
    }
    for (const violation of open.host.invariants.violations) {
      process.stderr.write(`${files[index]}: CRADL broke an invariant on ${violation}\n`)
    }
  }
}

/** Every scenario is checked before any runs, so that a fault never leaves half a trace. */
function openAll(files: string[]): OpenScenario[] {
  const faults: Fault[] = []
  const opened = files.flatMap((file) => {
    try {
      // A sequence's faults call it as the pack does, so that a trace is the same from any folder.
      return [openScenario(file.replaceAll(sep, '/'), (path) => readText(path), readText, inkSource)]
    } catch (error) {
      if (!(error instanceof ContentError)) throw error
      faults.push(...error.faults)
      return []
    }
  })
  if (faults.length > 0) throw new ContentError(faults)
  return opened
}

async function print(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain')
}
