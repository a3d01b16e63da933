import { existsSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { writeFileSync } from 'atomically'
import { toPosix } from '../../adapters/node/disk.js'
import { CommandError } from '../../adapters/node/usage.js'
import { fingerprint } from '../../assets/strings/fingerprint.js'
import { formatScenario, type Scenario } from '../../testing/scenario.js'
import { GENERATOR } from './check-page/html.js'
import type { Run } from './check-run.js'
import { scenarioOf } from './check-scenario.js'

/** Comes before the check, which may take minutes. */
export function refuseOtherFile(page: string): void {
  if (existsSync(page) && !readFileSync(page, 'utf8').includes(GENERATOR.markup))
    throw new CommandError(`this would overwrite ${page}, which no check wrote. Choose another --html`)
}

export async function writePage(page: string, run: Run): Promise<void> {
  const { pageOf } = await import('./check-page/page.js')
  write(page, pageOf(run))
}

/** A scenario that someone has written or edited keeps its name, and the next number is taken. */
export async function writeScenarios(folder: string, { pack, checked }: Run): Promise<void> {
  let number = 0
  for (const { finding, replay } of checked.faults) {
    let path: string
    do path = join(folder, `fault-${++number}.scenario.json`)
    while (existsSync(path) && !isAsWritten(path))
    write(path, textOf(scenarioOf(pack, toPosix(relative(folder, pack.path)), await replay(), finding)))
  }
}

/** With a digest of itself in its `meta`. */
function textOf(scenario: Scenario): string {
  const withDigest = (digest?: string): string =>
    formatScenario({ ...scenario, meta: { ...(scenario.meta as object), digest } })
  return withDigest(fingerprint(withDigest()))
}

function isAsWritten(path: string): boolean {
  try {
    const text = readFileSync(path, 'utf8').replaceAll('\r\n', '\n')
    return text === textOf(JSON.parse(text))
  } catch {
    return false
  }
}

function write(path: string, text: string): void {
  writeFileSync(path, text)
  console.error(`Wrote ${path}`)
}
