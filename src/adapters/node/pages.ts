import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { isFile } from './folder.js'
import { CommandError } from './usage.js'

const FOLDERS = { game: 'dist', player: 'lib/pages/player', editor: 'lib/pages/editor' } as const

/** The folder of a built page. The package's root is three levels up from the source and the build alike. */
export function builtPage(page: keyof typeof FOLDERS): string {
  const folder = fileURLToPath(new URL(`../../../${FOLDERS[page]}/`, import.meta.url))
  if (isFile(join(folder, 'index.html'))) return folder
  throw new CommandError(`the ${page} is not built. In a checkout, run: npm run build:site -- ${page}`)
}

/** A pack's folder stands for the `content.json` in it. */
export function packFile(argument: string): string {
  const inside = join(argument, 'content.json')
  return isFile(inside) ? inside : argument
}
