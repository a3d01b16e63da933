import { existsSync, rmSync } from 'node:fs'
import { basename, join, posix, relative, resolve } from 'node:path'
import type { Plugin, ResolvedConfig } from 'vite'
import { buildPack } from '../../adapters/node/build/build-pack.js'
import { describeLeftOut } from '../../adapters/node/build/left-out.js'
import { mentionedBy } from '../../adapters/node/build/mentions.js'
import { PackFolder } from '../../adapters/node/build/pack-folder.js'
import { packFile } from '../../adapters/node/pages.js'
import { formatWarning } from '../../adapters/node/validate.js'
import { ContentError } from '../../assets/fault.js'
import { mediaKindNamed } from '../../assets/validate/media-kind.js'
import { builtModules } from './build-modules.js'
import { bundledTexts, publicTexts } from './game-texts.js'
import type { CradlPluginOptions } from './options.js'
import { pathWithin, prune, publishedCopyOf } from './public-folder.js'
import { isOutside, type Unwanted, unwantedIn } from './unwanted.js'

type Options = CradlPluginOptions & { readonly pack: string }

const OPTION_NAMES = { include: 'cradl({ include })', keepMeta: 'cradl({ keepMeta: true })' }

/** Builds the pack with the game, and puts the loader for built packs in the place of the one for sources. */
function production({ pack, rigKinds, storyKinds, include, keepMeta }: Options): Plugin {
  let config: ResolvedConfig
  let folder: PackFolder
  let library: string | undefined
  let modules: ReadonlyMap<string, string>
  let unwanted: Unwanted
  let report: string[]

  const isLibrary = (id: string): boolean => id.includes('/node_modules/') || (!!library && id.startsWith(library))

  return {
    name: 'cradl:build',
    enforce: 'pre',
    apply: (_, { command, isSsrBuild }) => command === 'build' && !isSsrBuild,
    configResolved(resolved) {
      config = resolved
    },
    async buildStart() {
      const file = packFile(resolve(config.root, pack))
      this.addWatchFile(file)
      try {
        const skipped = [resolve(config.root, config.build.outDir)]
        folder = new PackFolder(relative('.', file), { rigKinds, storyKinds, skipped })
      } catch (error) {
        if (!(error instanceof ContentError)) throw error
        for (const fault of error.faults) this.addWatchFile(resolve(fault.file))
        // The author needs the faults, and no stack.
        this.error({ message: `The pack has faults:\n${error.message}`, stack: '' })
      }
      for (const source of folder.named) this.addWatchFile(join(folder.root, source))
      for (const warning of folder.warnings) this.warn(formatWarning(warning))
      // Under Rollup, `this.resolve` also loads the module and its imports, before their stand-ins are known.
      const entry = await config.createResolver()('cradl/content', join(config.root, 'index.html'))
      library = entry && `${posix.dirname(posix.dirname(entry))}/`
      modules = entry ? builtModules(entry, folder) : new Map()
    },
    load: (id) => modules.get(id),
    generateBundle: {
      // By then the pages and styles are there too.
      order: 'post',
      handler(_options, bundle) {
        const inPublic = pathWithin(config.publicDir, folder.root)
        const inRoot = pathWithin(config.root, folder.root)
        const others = inPublic !== '' && existsSync(config.publicDir) ? publicTexts(config.publicDir, folder.root) : []
        const inGame = mentionedBy([...bundledTexts(this, bundle, isLibrary), ...others], folder.files)
        const to = inPublic ?? inRoot ?? basename(folder.root)
        // A pack in the project's own folder lies among code and settings, which the game also names.
        const mentioned = (path: string): boolean =>
          inGame(posix.join(to, path)) && (inRoot !== '' || mediaKindNamed(path) !== undefined)
        const build = buildPack(folder, { include, keepMeta, mentioned })
        for (const warning of build.warnings) this.warn(formatWarning(warning))

        const emit = (path: string, source: string | Uint8Array): void => {
          this.emitFile({ type: 'asset', fileName: posix.join(to, path), source })
        }
        for (const [path, data] of build.written) emit(path, data)
        for (const [path, source] of build.copied) emit(path, folder.read(source))
        if (inPublic === undefined) for (const path of build.own) emit(path, folder.read(path))

        const sourceLoader = `${library}assets/loader/create-loader.`
        const readsSources = Object.values(bundle).some(
          (file) => file.type === 'chunk' && file.moduleIds.some((id) => id.startsWith(sourceLoader)),
        )
        unwanted = unwantedIn(folder, build, { sharesPublic: inPublic === '', readsSources })
        report = describeLeftOut({ ...build, ...unwanted }, OPTION_NAMES)
      },
    },
    writeBundle({ dir }, bundle) {
      const copy = publishedCopyOf(folder.root, config, dir)
      const isBundled = (path: string): boolean =>
        posix.join(pathWithin(config.publicDir, folder.root) ?? '', path) in bundle
      if (copy) prune(folder.root, copy, (path) => unwanted.stays(path) || isBundled(path))
      for (const path of [...unwanted.compiled, ...unwanted.leftOut].filter(isOutside)) {
        const stray = publishedCopyOf(join(folder.root, path), config, dir)
        if (stray) rmSync(stray)
      }
      config.logger.info(report.join('\n'))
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

export function buildPlugins(options: Options): Plugin[] {
  return [production(options), development]
}
