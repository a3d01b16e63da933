import { defineConfig } from 'vite'
import { sourceAliases } from './source-aliases.ts'

export default defineConfig({
  // Relative URLs let the built site work from any sub-path.
  base: './',
  resolve: { alias: sourceAliases },
  build: { chunkSizeWarningLimit: 1000 },
})
