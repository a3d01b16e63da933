import { lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { isFile } from '../../adapters/node/folder.js'
import { CommandError, UsageError } from '../../adapters/node/usage.js'
import { jsonSchemaText, PACK_FORMATS } from './json-schemas.js'

const STARTER = fileURLToPath(new URL('starter/', import.meta.url))

export async function run(args: string[]): Promise<void> {
  const { positionals } = parseArgs({ args, allowPositionals: true })
  const [folder] = positionals
  if (positionals.length !== 1 || folder === '') throw new UsageError('name one folder for the pack')
  const files = new Map([...starterFiles()].map(([name, bytes]) => [join(folder, name), bytes]))
  const obstacles = new Set([...files.keys()].flatMap(obstacleTo))
  if (obstacles.size > 0) {
    throw new CommandError(
      `nothing was written, since these already exist:\n  ${[...obstacles].join('\n  ')}\nChoose another folder.`,
    )
  }
  writeAll(files)

  const pack = join(folder, 'content.json')
  const typed = /^[\p{L}\p{N}_./\\:-]+$/u.test(pack) ? pack : `"${pack}"`
  console.log(pack)
  console.error(`\nNext:\n  npx cradl play ${typed}\n  npx cradl edit ${typed}\n  npx cradl validate ${typed}`)
}

function starterFiles(): Map<string, Uint8Array | string> {
  const names = readdirSync(STARTER, { recursive: true, encoding: 'utf8' }).filter((name) =>
    isFile(join(STARTER, name)),
  )
  return new Map<string, Uint8Array | string>([
    ...names.sort().map((name) => [name, readFileSync(join(STARTER, name))] as const),
    ...Object.entries(PACK_FORMATS).map(
      ([format, schema]) => [`.schemas/${format}.json`, jsonSchemaText(format, schema)] as const,
    ),
  ])
}

/** What stands where the file would go, or where one of its folders would. A link to nowhere counts. */
function obstacleTo(file: string): string[] {
  for (let path = file; path !== dirname(path); path = dirname(path)) {
    if (exists(path)) return path !== file && statSync(path, { throwIfNoEntry: false })?.isDirectory() ? [] : [path]
  }
  return []
}

function exists(path: string): boolean {
  try {
    lstatSync(path)
    return true
  } catch {
    return false
  }
}

/** Half a pack would stand in the way of the next try, so a failure takes back what was written. */
function writeAll(files: ReadonlyMap<string, Uint8Array | string>): void {
  const written: string[] = []
  try {
    for (const [path, bytes] of files) {
      mkdirSync(dirname(path), { recursive: true })
      writeFileSync(path, bytes, { flag: 'wx' })
      written.push(path)
    }
  } catch (error) {
    for (const path of written) rmSync(path)
    throw error
  }
}
