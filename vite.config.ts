import { defineConfig, type Plugin } from 'vite'
import { buildSite } from './scripts/build/sites.ts'
import { sourceAliases } from './source-aliases.ts'
import { EDITOR_ROUTE } from './src/adapters/editor/protocol.ts'
import { cradl } from './src/apps/vite/index.ts'

/** The package ships the editor built. A checkout builds it when the game first opens it. */
function editorFromSource(): Plugin {
  let built: Promise<void> | undefined
  return {
    name: 'editor-from-source',
    apply: 'serve',
    configureServer({ middlewares }) {
      middlewares.use((request, _response, next) => {
        if (request.url !== EDITOR_ROUTE) return next()
        built ??= buildSite('editor')
        built.then(() => next(), next)
      })
    },
  }
}

// The plugin finds a game's sounds in its code, but takes all of this checkout's src for CRADL's own.
const NAMED_IN_CODE = ['sounds/hum-jammer.mp3', 'sounds/music-boss.mp3']

export default defineConfig(({ mode }) => ({
  // Relative URLs let the built site work from any sub-path.
  base: './',
  resolve: { alias: sourceAliases },
  build: { chunkSizeWarningLimit: 2000 },
  // This file also builds pages that read any pack's sources, such as the tools'.
  plugins: [editorFromSource(), cradl({ build: mode !== 'sources', include: NAMED_IN_CODE })],
}))
