import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { Rollup } from 'vite'
import { filesUnder } from '../../adapters/node/build/files-under.js'
import { MAX_FILE_BYTES } from '../../assets/text.js'

/** Files in which a game may name others: pages, styles, scripts, maps, atlases and models. */
const NAMES_FILES = /\.(html?|css|m?js|json|webmanifest|xml|tm[jx]|ts[jx]|ldtk|atlas|fnt|gltf)$/i

/** The game's own code, pages and styles. `isLibrary` passes over modules that are not its own. */
export function bundledTexts(
  context: Rollup.PluginContext,
  bundle: Rollup.OutputBundle,
  isLibrary: (id: string) => boolean,
): string[] {
  return Object.values(bundle).flatMap((file) => {
    if (file.type === 'asset')
      return /\.(html|css|js)$/.test(file.fileName) ? [Buffer.from(file.source).toString()] : []
    return file.moduleIds.filter((id) => !isLibrary(id)).map((id) => context.getModuleInfo(id)?.code ?? '')
  })
}

/** The texts that Vite publishes from `publicDir`, but for those in the pack's folder. */
export function publicTexts(publicDir: string, packFolder: string): string[] {
  return filesUnder(publicDir, [packFolder])
    .map((path) => join(publicDir, path))
    .filter((file) => NAMES_FILES.test(file) && statSync(file).size <= MAX_FILE_BYTES)
    .map((file) => readFileSync(file, 'utf8'))
}
