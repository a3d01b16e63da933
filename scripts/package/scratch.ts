import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import manifest from '../../package.json' with { type: 'json' }
import { run } from '../root.js'

/** Runs the work in an empty folder outside the checkout, which is kept only if the work fails. */
export async function inScratch(work: (folder: string) => Promise<void> | void): Promise<void> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'cradl-')))
  try {
    await work(folder)
  } catch (error) {
    console.error(`The files are in ${folder}`)
    throw error
  }
  rmSync(folder, { recursive: true })
}

/** Builds and packs the checkout, and returns the tarball's path. */
export function pack(folder: string): string {
  run('npm', ['pack', '--loglevel=warn', '--pack-destination', folder])
  return join(folder, `${manifest.name}-${manifest.version}.tgz`)
}

export function install(project: string, ...packages: string[]): void {
  run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', ...packages], project)
}
