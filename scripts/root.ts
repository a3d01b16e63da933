import { execFileSync } from 'node:child_process'
import { join } from 'node:path'

/** The checkout's folder. */
export const ROOT = join(import.meta.dirname, '..')

/** Runs a program with its output shown, and throws if it fails. */
export function run(program: string, args: readonly string[], cwd: string = ROOT): void {
  execFileSync(program, args, { cwd, stdio: 'inherit' })
}

/** The path of a command that one of the checkout's packages installs. */
export function tool(name: string): string {
  return join(ROOT, 'node_modules/.bin', name)
}
