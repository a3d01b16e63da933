import { readFileSync, rmSync } from 'node:fs'
import { basename, dirname, isAbsolute, join, posix, relative, resolve } from 'node:path'
import type { Plugin, ResolvedConfig } from 'vite'
import { buildPack, type PackBuild } from '../../adapters/node/build/build-pack.js'
import { toPosix } from '../../adapters/node/disk.js'
import { TRASH_FOLDER } from '../../adapters/node/edit/protocol.js'
import { packFile } from '../../adapters/node/pages.js'
import { formatWarning } from '../../adapters/node/validate.js'
import { ContentError } from '../../assets/fault.js'
import { builtModules } from './build-modules.js'

export interface BuildPluginOptions {
  /** The pack, relative to Vite's root. */
  readonly pack: string
  /** The endings of a host's own kinds of rig, such as `.glb`. */
  readonly rigKinds?: readonly string[]
  /** The endings of stories for a host's own engine, such as `.yarn`. */
  readonly storyKinds?: readonly string[]
}

function pathWithin(parent: string, folder: string): string | undefined {
  const path = parent === '' ? '..' : toPosix(relative(parent, folder))
  return path.split('/')[0] === '..' || isAbsolute(path) ? undefined : path
}

/** Builds the pack with the game, and puts the loader for built packs in the place of the one for sources. */
function production({ pack, rigKinds, storyKinds }: BuildPluginOptions): Plugin {
  let config: ResolvedConfig
  let file: string
  let build: PackBuild
  let modules: ReadonlyMap<string, string>
  return {
    name: 'cradl:build',
    enforce: 'pre',
    apply: (_, { command, isSsrBuild }) => command === 'build' && !isSsrBuild,
    configResolved(resolved) {
      config = resolved
      file = packFile(resolve(config.root, pack))
    },
    async buildStart() {
      this.addWatchFile(file)
      try {
        const skipped = [resolve(config.root, config.build.outDir)]
        build = buildPack(relative('.', file), { rigKinds, storyKinds, skipped })
      } catch (error) {
        if (!(error instanceof ContentError)) throw error
        for (const fault of error.faults) this.addWatchFile(resolve(fault.file))
        // The author needs the faults, and no stack.
        this.error({ message: `The pack has faults:\n${error.message}`, stack: '' })
      }
      for (const source of build.sources) this.addWatchFile(join(dirname(file), source))
      for (const warning of build.warnings) this.warn(formatWarning(warning))
      // Under Rollup, `this.resolve` also loads the module and its imports, before their stand-ins are known.
      const entry = await config.createResolver()('cradl/content', join(config.root, 'index.html'))
      modules = entry ? builtModules(entry, build.uses) : new Map()
    },
    load: (id) => modules.get(id),
    generateBundle() {
      const folder = dirname(file)
      const inPublic = pathWithin(config.publicDir, folder)
      const to = inPublic ?? pathWithin(config.root, folder) ?? basename(folder)
      const emit = (path: string, source: string | Uint8Array): void => {
        this.emitFile({ type: 'asset', fileName: posix.join(to, path), source })
      }
      for (const [path, data] of build.written) emit(path, data)
      if (inPublic === undefined) for (const path of build.copied) emit(path, readFileSync(join(folder, path)))
    },
  }
}

/** Nothing is built in development, so `cradl/built` reads the sources there. */
const development: Plugin = {
  name: 'cradl:unbuilt',
  enforce: 'pre',
  apply: 'serve',
  resolveId(id, importer, options) {
    return id === 'cradl/built' ? this.resolve('cradl/content', importer, options) : null
  },
}

export function buildPlugins(options: BuildPluginOptions): Plugin[] {
  return [production(options), development]
}

/** Vite copies all of public/, and with it the files that were deleted in the editor. */
export function withoutTrashPlugin(packOf: (root: string) => string): Plugin {
  let config: ResolvedConfig
  return {
    name: 'cradl:without-trash',
    apply: 'build',
    configResolved(resolved) {
      config = resolved
    },
    writeBundle({ dir = '' }) {
      const inPublic = pathWithin(config.publicDir, dirname(packOf(config.root)))
      if (inPublic === undefined || resolve(config.root, dir) === resolve(config.publicDir)) return
      rmSync(resolve(config.root, dir, inPublic, TRASH_FOLDER), { recursive: true, force: true })
    },
  }
}
