import { fileURLToPath } from 'node:url'
import tsconfig from './tsconfig.json' with { type: 'json' }

/** Resolves the package's public entries to their source, so the game and the tests import them as a host would. */
export const sourceAliases = Object.entries(tsconfig.compilerOptions.paths).map(([entry, [file]]) => ({
  find: new RegExp(`^${entry}$`),
  replacement: fileURLToPath(new URL(file, import.meta.url)),
}))
