import { defineConfig } from 'vitest/config'
import { sourceAliases } from '../../source-aliases.ts'

// Only the tests of the level flow, with their modules loaded once for each mutant and not once for each file.
export default defineConfig({
  resolve: { alias: sourceAliases },
  test: { include: ['test/flow/*.test.ts'], isolate: false, testTimeout: 60_000 },
})
