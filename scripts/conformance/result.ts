import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'

/** One comparison with a reference. */
export interface Result {
  readonly passed: boolean
  readonly line: string
}

/** What each `NAME.check.ts` exports. It gives no results where the folder holds none of its files. */
export type Check = (folder: string) => Result[] | Promise<Result[]>

/** The matching files of a folder that need not exist, in order. */
export function filesIn(folder: string, pattern: RegExp): string[] {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => pattern.test(name)) : []
  return names.sort().map((name) => join(folder, name))
}
