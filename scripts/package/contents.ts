import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { toPosix } from '../../src/adapters/node/disk.js'
import { isFile } from '../../src/adapters/node/folder.js'
import { run } from '../root.js'

/** The first that matches a file's path names its part. */
const PARTS: Readonly<Record<string, RegExp>> = {
  "the game's sounds": /^dist\/.*\.mp3$/,
  'the rest of the game': /^dist\//,
  "the editor's and the player's pages": /^lib\/pages\//,
  'the scripts for games with no bundler': /^lib\/browser\//,
  'the starter pack': /\/starter\//,
  'the library, command line, types and schemas': /./,
}

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(2)} MB`

/** Prints what the tarball's bytes are. Each part is gzipped alone, so the sum is close to the whole and not equal. */
export function printContents(tarball: string, scratch: string): void {
  run('tar', ['-xzf', tarball], scratch)
  const folder = join(scratch, 'package')
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) => isFile(join(folder, path)))
  const partOf = (path: string): string | undefined =>
    Object.keys(PARTS).find((part) => PARTS[part].test(toPosix(path)))
  console.log(`The tarball is ${megabytes(statSync(tarball).size)}:`)
  for (const part of Object.keys(PARTS)) {
    const files = paths.filter((path) => partOf(path) === part).map((path) => readFileSync(join(folder, path)))
    console.log(`  ${megabytes(gzipSync(Buffer.concat(files)).length)}  ${part}`)
  }
}
