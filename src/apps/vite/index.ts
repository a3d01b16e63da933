import { dirname, resolve } from 'node:path'
import type { Plugin } from 'vite'
import { builtPage, packFile } from '../../adapters/node/pages.js'
import { buildPlugins } from './build.js'
import { devPlugin, withoutEditorPlugin } from './dev.js'
import type { CradlPluginOptions } from './options.js'
import { withoutTrashPlugin } from './public-folder.js'

export type { CradlPluginOptions }

/** In development, serves the editor that `cradl/editor` opens over the game. In a build, compiles the pack instead. */
export function cradl(options: CradlPluginOptions = {}): Plugin[] {
  const { pack = 'public/content/content.json', rigKinds, storyKinds, build = true } = options
  const packOf = (root: string): string => packFile(resolve(root, pack))
  return [
    devPlugin({ packOf, page: () => builtPage('editor'), rigKinds, storyKinds }),
    withoutEditorPlugin(),
    withoutTrashPlugin((root) => dirname(packOf(root))),
    ...(build ? buildPlugins({ ...options, pack }) : []),
  ]
}

export default cradl
