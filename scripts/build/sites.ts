import { join } from 'node:path'
import { build, type InlineConfig } from 'vite'
import { ROOT } from '../root.js'

function toolPage(name: string): InlineConfig {
  return {
    root: join(ROOT, 'src/apps', name),
    mode: 'sources',
    publicDir: false,
    build: { outDir: join(ROOT, 'lib/pages', name), emptyOutDir: true },
  }
}

/** The three sites that the package carries: the game, and the pages of `cradl play PACK` and `cradl edit`. */
export const SITES = {
  game: { root: ROOT },
  player: toolPage('player'),
  editor: toolPage('editor'),
} satisfies Record<string, InlineConfig>

export type Site = keyof typeof SITES

export async function buildSite(site: Site): Promise<void> {
  await build({ configFile: join(ROOT, 'vite.config.ts'), logLevel: 'warn', ...SITES[site] })
}
