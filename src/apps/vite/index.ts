import { resolve } from 'node:path'
import type { Plugin } from 'vite'
import { builtPage, packFile } from '../../adapters/node/pages.js'
import { buildPlugins, withoutTrashPlugin } from './build.js'
import { devPlugin, withoutEditorPlugin } from './dev.js'

export interface CradlPluginOptions {
  /** The pack's file or its folder, from Vite's root. Default: `public/content/content.json`. */
  readonly pack?: string
  /** The endings of the game's own kinds of rig, such as `.skel`. Such a file is only checked to exist. */
  readonly rigKinds?: readonly string[]
  /** The endings of stories for the game's own engine, such as `.yarn`. Such a file is only checked to exist. */
  readonly storyKinds?: readonly string[]
  /** Whether a production build checks and compiles the pack, and swaps in the loader for it. Default: true. */
  readonly build?: boolean
}

/** In development, serves the editor that `cradl/editor` opens over the game. In a build, compiles the pack instead. */
export function cradl(options: CradlPluginOptions = {}): Plugin[] {
  const { pack = 'public/content/content.json', rigKinds, storyKinds, build = true } = options
  const packOf = (root: string): string => packFile(resolve(root, pack))
  return [
    devPlugin({ packOf, page: () => builtPage('editor'), rigKinds }),
    withoutEditorPlugin(),
    withoutTrashPlugin(packOf),
    ...(build ? buildPlugins({ pack, rigKinds, storyKinds }) : []),
  ]
}

export default cradl
