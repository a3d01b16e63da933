import { dirname } from 'node:path'
import type { Connect, Plugin } from 'vite'
import { EDITOR_ROUTE, SAVED_ROUTE } from '../../adapters/editor/protocol.js'
import { editMiddleware } from '../../adapters/node/edit/middleware.js'
import type { EditorOptions } from '../../adapters/node/edit/server.js'
import { isFile } from '../../adapters/node/folder.js'
import { guarded } from '../../adapters/node/loopback.js'
import { serveNewFiles } from './new-files.js'
import { SavedFileStream } from './saved-files.js'

export interface DevOptions extends EditorOptions {
  /** The pack's file, for Vite's root. */
  packOf(root: string): string
  /** The folder of the editor's built page. */
  page(): string
}

/** Serves the editor beside the game, and reports saved files to it. */
export function devPlugin({ packOf, page, ...kinds }: DevOptions): Plugin {
  return {
    name: 'cradl:editor',
    apply: 'serve',
    configureServer({ config, middlewares, watcher }) {
      const pack = packOf(config.root)
      const saved = new SavedFileStream(pack, (message) => config.logger.warn(message))
      const subscribe = guarded((_request, response) => saved.subscribe(response), 'DENY')
      watcher.add(dirname(pack))
      for (const event of ['add', 'change', 'unlink'] as const) watcher.on(event, (file) => saved.changed(file))
      if (!isFile(pack)) config.logger.warn(`cradl/vite: ${pack} does not exist. Name the pack with cradl({ pack }).`)
      let editor: Connect.NextHandleFunction | undefined
      middlewares.use((request, response, next) => {
        if (!request.url?.startsWith(EDITOR_ROUTE)) return next()
        if (request.url === SAVED_ROUTE) return void subscribe(request, response)
        try {
          // Made when it is first opened, so that a pack that is missing or unreadable does not keep the game from running.
          editor ??= editMiddleware(pack, { page: page(), prefix: EDITOR_ROUTE, ...kinds })
          editor(request, response, next)
        } catch (error) {
          void guarded(() => Promise.reject(error), 'SAMEORIGIN')(request, response)
        }
      })
      return () => void middlewares.use(serveNewFiles(config, dirname(pack)))
    },
  }
}

const ENTRY = 'cradl/editor'
const STUB = '\0cradl-without-editor'

/** Keeps the editor out of a build, even where the host's line has no condition round it. */
export function withoutEditorPlugin(): Plugin {
  return {
    name: 'cradl:without-editor',
    apply: 'build',
    enforce: 'pre',
    resolveId: (id) => (id === ENTRY ? STUB : undefined),
    load: (id) => (id === STUB ? 'export const attachEditor = () => ({ open: false, dispose() {} })' : undefined),
  }
}
